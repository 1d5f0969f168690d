import type { Position } from '../rules/geometry.js';
import { ROCK } from '../rules/terrain.js';
import { STATUSES } from './site-records.js';
import { type Solution, Solver, WORK } from './solver.js';
import { Surveyor } from './surveyor.js';

/** Every landing site of a board, row by row, in arrays that pass cheaply between threads. */
export interface Survey {
  readonly cells: readonly string[];
  readonly statuses: Uint8Array;
  readonly moves: Int32Array;
}

export interface Site {
  readonly from: Position;
  readonly status: Solution['status'];
  readonly moves: number | null;
}

function* passable(cells: readonly string[]): Generator<Position> {
  for (const [row, text] of cells.entries()) {
    for (let col = 0; col < text.length; col++) if (text[col] !== ROCK) yield { row, col };
  }
}

function indexOf({ cells }: Survey, { row, col }: Position): number {
  return row * (cells[0]?.length ?? 0) + col;
}

/** Solves every site within one budget. `onProgress` hears the share that is done. */
export function surveyBoard(
  cells: readonly string[],
  onProgress?: (share: number) => void,
  solver: Solver = new Solver(cells),
): Survey {
  return { cells, ...new Surveyor(solver, WORK, onProgress).run().arrays };
}

export function siteAt(survey: Survey, from: Position): Site {
  const index = indexOf(survey, from);
  const moves = survey.moves[index] ?? -1;
  return { from, status: STATUSES[survey.statuses[index] ?? 0] ?? 'unknown', moves: moves < 0 ? null : moves };
}

export function* sitesOf(survey: Survey): Generator<Site> {
  for (const position of passable(survey.cells)) yield siteAt(survey, position);
}

export interface SurveySummary {
  readonly sites: number;
  readonly winnable: number;
  /** Sites with no known route, and no proof that there is none. */
  readonly unknown: number;
  /** Every site's status is proved. */
  readonly isProved: boolean;
  /** The site whose shortest win is longest, the first in reading order on a tie. */
  readonly hardest: Site;
}

export function summariseSurvey(survey: Survey): SurveySummary {
  const counts = { unknown: 0, optimal: 0, feasible: 0, unwinnable: 0 };
  let hardest: Site = { from: { row: 0, col: 0 }, status: 'unknown', moves: null };
  for (const site of sitesOf(survey)) {
    counts[site.status]++;
    if ((site.moves ?? -1) > (hardest.moves ?? -1)) hardest = site;
  }
  const { unknown, optimal, feasible, unwinnable } = counts;
  const winnable = optimal + feasible;
  return { sites: winnable + unknown + unwinnable, winnable, unknown, isProved: unknown + feasible === 0, hardest };
}
