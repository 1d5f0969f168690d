// The entry point of dist/worker.js, a background thread. It answers each job that it is sent.

import { parentPort } from 'node:worker_threads';
import { loadAllJobs } from '../../games/games.js';

const jobs = await loadAllJobs();

parentPort?.on('message', ([name, args]: [string, never[]]) => {
  parentPort?.postMessage(jobs[name]?.(...args));
});
