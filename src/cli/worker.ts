// The entry point of a background thread: it answers each job that it is sent.

import { parentPort } from 'node:worker_threads';
import { DISPERSAL_JOBS } from '../dispersal/planner/jobs.js';
import { LUNAR_JOBS } from '../lunar/solver/jobs.js';

const JOBS = { ...LUNAR_JOBS, ...DISPERSAL_JOBS };

parentPort?.on('message', ([name, args]: [keyof typeof JOBS, unknown[]]) => {
  parentPort?.postMessage(Reflect.apply(JOBS[name], undefined, args));
});
