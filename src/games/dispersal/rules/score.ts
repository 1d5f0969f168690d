import type { EarnedScore } from '../../../core/score-table.js';
import type { Session } from '../../../core/session.js';
import { ceilingOf } from './levels.js';
import { starScores } from './mission.js';
import type { Dispersal, DispersalSetup } from './rules.js';

/** The name of a level's score table, or of the overall one. */
export function tableOf(level?: number): string {
  return level === undefined ? 'overall' : `level-${level}`;
}

/** The score to measure a game against: the ceiling, or in a mission what earns three stars. */
export function goalOf({ start, mission }: DispersalSetup): number {
  return mission ? Math.max(...starScores(mission)) : ceilingOf(start.length);
}

export function earnedScoreOf({ state, tally }: Session<Dispersal>): EarnedScore | undefined {
  const { setup, constellation, moves, outcome } = state;
  if (outcome === 'unfinished' || setup.mission) return undefined;
  const { size: level, score } = constellation;
  const marks = [
    ...(setup.timed && !tally.scripted ? [] : ['untimed']),
    ...(setup.seed === undefined ? ['set start'] : []),
  ];
  return { tables: [tableOf(), tableOf(level)], score, moves, level, marks };
}
