import type { Standing } from '../../core/score-table.js';
import type { DispersalState } from './game.js';

/** The name of a level's score table, or of the overall one. */
export function tableOf(level?: number): string {
  return level === undefined ? 'overall' : `level-${level}`;
}

export function standingOf({ setup, constellation, moves, outcome }: DispersalState): Standing | undefined {
  if (outcome === 'unfinished') return undefined;
  const { size: level, score } = constellation;
  const marks = [...(setup.timed ? [] : ['untimed']), ...(setup.seed === undefined ? ['set start'] : [])];
  return { tables: [tableOf(), tableOf(level)], score, moves, level, marks };
}
