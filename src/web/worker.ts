// The entry point of a worker. It loads the jobs of only the game that it is asked about.

import { GAMES } from './games.js';
import type { JobAnswer, JobRequest } from './machine/workers.js';

async function answer([game, name, args]: JobRequest): Promise<JobAnswer<unknown>> {
  try {
    const jobs = await (await GAMES[game]?.definition())?.loadJobs?.();
    return { result: await jobs?.[name]?.(...(args as never[])) };
  } catch (error) {
    return { fault: String(error) };
  }
}

addEventListener('message', async ({ data }: MessageEvent<JobRequest>) => postMessage(await answer(data)));
