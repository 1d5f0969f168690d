import type { Range } from '../../core/numbers.js';

export const ROVERS: Range = { min: 1, max: 4 };
/** Every alien moves on every turn, so their number bounds what a move costs. */
export const ALIENS: Range = { min: 0, max: 1000 };

/** What makes a game an expedition. With none of them, the rules are the classic ones. */
export interface LunarOptions {
  /** Fuel and the target look like safe ground until every rover has landed. */
  readonly hide?: boolean;
  /** As `hide`, and after landing only what is near a rover shows. */
  readonly fog?: boolean;
  /** How many to add to those on the board. */
  readonly aliens?: number;
  /** Meteors change the surface. */
  readonly dynamic?: boolean;
  readonly rovers?: number;
}

/** Only those that are on, so that options which play alike are written alike. */
export function optionsOf({ hide, fog, aliens = 0, dynamic, rovers = 1 }: LunarOptions): LunarOptions {
  return {
    ...(hide && !fog && { hide }),
    ...(fog && { fog }),
    ...(aliens > 0 && { aliens }),
    ...(dynamic && { dynamic }),
    ...(rovers > 1 && { rovers }),
  };
}

/** As flags write them, less the dashes. Score tables are named by these, so they must not change. */
export function optionWords(options: LunarOptions): string[] {
  return Object.entries(optionsOf(options)).map(([name, value]) => (value === true ? name : `${name} ${value}`));
}

export function needsSeed({ aliens = 0, dynamic = false }: LunarOptions): boolean {
  return aliens > 0 || dynamic;
}
