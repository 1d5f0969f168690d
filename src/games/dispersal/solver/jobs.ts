import { planMoves } from './planner.js';

/** The work that the screens hand to a background thread. */
export const DISPERSAL_JOBS = { planMoves };

export type DispersalJobs = typeof DISPERSAL_JOBS;
