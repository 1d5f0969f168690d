// How a game of Personal Space begins: from flags, from a save or from a mission.

import type { Mission } from '../../core/campaign.js';
import { readShippedJson } from '../../core/files.js';
import type { Files } from '../../core/platform.js';
import { type Seeded, seedOfRound } from '../../core/random.js';
import { Session } from '../../core/session.js';
import type { Coordinates } from './rules/constellation.js';
import { type Dispersal, dispersal } from './rules/rules.js';
import { type DispersalSetup, type MissionRules, randomSetup } from './rules/setup.js';

export const VIEWS = ['mercator', 'polar', 'globe'] as const;
export type ViewName = (typeof VIEWS)[number];

/** What the command line has settled about a run of Personal Space, by keys or by script. */
export interface DispersalStart extends Seeded {
  /** Known whenever `start` is. */
  readonly level?: number;
  readonly start?: readonly Coordinates[];
  readonly initials?: string;
  readonly view?: ViewName;
  readonly timer?: boolean;
}

export function startDispersal(
  { start, seed, timer }: DispersalStart,
  level: number,
  round: number,
): Session<Dispersal> {
  const setup = start ? { start } : randomSetup(level, seedOfRound(seed, round));
  return Session.start(dispersal, timer ? { ...setup, timed: true } : setup);
}

/** A game by script like one that was saved, from a seed derived from its own if it has one. */
export function restartDispersal({ start, seed, mission }: DispersalSetup, round: number): Session<Dispersal> {
  if (mission) return Session.start(dispersal, { start, mission });
  return Session.start(dispersal, seed === undefined ? { start } : randomSetup(start.length, seedOfRound(seed, round)));
}

/** An entry of the data file. */
interface Entry extends Omit<MissionRules, 'number'> {
  readonly briefing: readonly [string, string];
  readonly satellites: readonly Coordinates[];
}

export function readCampaign(files: Files): Mission<Dispersal>[] {
  return readShippedJson<Entry[]>(files, 'boards/missions/dispersal.json').map(
    ({ briefing, satellites, ...rules }, index) => {
      const mission = { ...rules, number: index + 1 };
      return { ...mission, briefing, start: () => Session.start(dispersal, { start: satellites, mission }) };
    },
  );
}
