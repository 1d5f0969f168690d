// The entry point of a worker. It loads the jobs of the game in play, and another game's only for that game's code.

import type { Jobs } from '../core/platform.js';
import { GAMES } from './games.js';
import type { JobAnswer, JobRequest } from './machine/workers.js';

async function run([game, name, args]: JobRequest): Promise<unknown> {
  const first: Jobs = game === 'lunar' ? await import('./lunar/first-jobs.js') : {};
  if (first[name]) return first[name](...(args as never[]));
  for (const owner of [game, ...Object.keys(GAMES)]) {
    const job = (await (await GAMES[owner]?.definition())?.loadJobs?.())?.[name];
    if (job) return job(...(args as never[]));
  }
  throw new Error(`There is no job ${name}`);
}

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  run(data).then(
    (result) => postMessage({ result } satisfies JobAnswer<unknown>),
    (error) => postMessage({ fault: String(error) } satisfies JobAnswer<unknown>),
  );
});
