import { type Seeded, seedOfRound } from '../core/seed.js';
import { Session } from '../core/session.js';
import { type Dispersal, dispersal, randomSetup } from './rules/game.js';
import type { Coordinates } from './rules/satellite.js';

/** What the command line has settled about a run of Personal Space, by keys or by script. */
export interface DispersalLaunch extends Seeded {
  /** Known whenever `start` is. */
  readonly level?: number;
  readonly start?: readonly Coordinates[];
  readonly initials?: string;
}

export function startDispersal({ start, seed }: DispersalLaunch, level: number, round: number): Session<Dispersal> {
  return Session.start(dispersal, start ? { start } : randomSetup(level, seedOfRound(seed, round)));
}
