// The entry point of a worker. It loads the jobs of only the game that it is asked about.

import type { Jobs } from '../core/platform.js';
import type { JobAnswer, JobRequest } from './machine/workers.js';

const JOBS: Readonly<Record<string, () => Promise<Jobs | undefined>>> = {
  lunar: async () => (await import('../games/lunar/game.js')).LUNAR.loadJobs?.(),
  dispersal: async () => (await import('../games/dispersal/game.js')).DISPERSAL.loadJobs?.(),
};

async function answer([game, name, args]: JobRequest): Promise<JobAnswer<unknown>> {
  try {
    const jobs = await JOBS[game]?.();
    return { result: await jobs?.[name]?.(...(args as never[])) };
  } catch (error) {
    return { fault: String(error) };
  }
}

addEventListener('message', async ({ data }: MessageEvent<JobRequest>) => postMessage(await answer(data)));
