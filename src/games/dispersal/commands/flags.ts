import { InputError } from '../../../core/checked.js';
import { type Flag, SEED_FLAG } from '../../../core/flags.js';
import type { Seeded } from '../../../core/random.js';
import { LEVELS, parseLevel, parseStart } from '../rules/setup.js';
import type { DispersalStart } from '../start.js';

export type DispersalFlags = Partial<DispersalStart>;

export function levelFlag(help: string): Flag {
  return { syntax: '--level <N>', help, parse: parseLevel };
}

export const SETUP_FLAGS: readonly Flag[] = [
  levelFlag(`the number of satellites, ${LEVELS.min} to ${LEVELS.max}`),
  SEED_FLAG,
  { syntax: '--no-timer', help: 'play without the clock (a script never has one)' },
  { syntax: '--start <positions>', help: 'start from "lat,lon;lat,lon;...", which sets the level', parse: parseStart },
];

export function startOf(flags: DispersalFlags & Seeded): DispersalStart {
  const { level, start } = flags;
  if (start && level !== undefined && level !== start.length)
    throw new InputError(
      `--level ${level} disagrees with the ${start.length} positions of --start. Leave --level out.`,
    );
  return { timer: true, ...flags, level: start?.length ?? level };
}
