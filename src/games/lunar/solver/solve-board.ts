import type { Position } from '../rules/geometry.js';
import { hasHazards, type LunarState } from '../rules/state.js';
import { FUEL, ROCK, TARGET } from '../rules/terrain.js';
import { Budget } from './budget.js';
import { HAZARD_WORK, solveUnderHazards } from './hazard-search.js';
import { HazardSurveyor } from './hazard-survey.js';
import { allLandedOn } from './par.js';
import type { SiteRecords } from './site-records.js';
import { landedAt, type Solution, Solver, WORK } from './solver.js';
import { summariseSurvey } from './survey.js';
import { SITE_WORK, Surveyor } from './surveyor.js';

export type BoardSolution = Solution & {
  readonly from: Position;
  /** When the site was chosen as the hardest: whether every other site was decided. */
  readonly isHardestProved?: boolean;
};

/** The board with fuel on every open cell. No gauge can end a drive on it, so its solutions go by walls alone. */
export function wallsAlone(cells: readonly string[]): string[] {
  return cells.map((row) => row.replace(new RegExp(`[^${ROCK}${TARGET}]`, 'g'), FUEL));
}

/** The survey has no route for a site that it looked up, and may have only a long one, so the site is solved again. */
export function solveHardest(
  cells: readonly string[],
  solveAt: (site: Position) => Solution,
  records: SiteRecords,
): BoardSolution {
  const { hardest, isProved } = summariseSurvey({ cells, ...records.arrays });
  const { from } = hardest;
  const index = from.row * (cells[0]?.length ?? 0) + from.col;
  return { ...records.betterOf(index, solveAt(from)), from, isHardestProved: isProved };
}

/** The shortest win from a site or, with none given, from the hardest site that can win. It knows of no hazards. */
export function solveBoard(
  cells: readonly string[],
  from?: Position,
  onProgress?: (share: number) => void,
): BoardSolution {
  const solver = new Solver(cells);
  if (from) return { ...solver.solve(landedAt(from), new Budget(WORK, (spent) => onProgress?.(spent / WORK))), from };
  const records = new Surveyor(solver, WORK, onProgress).run();
  return solveHardest(cells, (site) => solver.solve(landedAt(site), new Budget(SITE_WORK)), records);
}

/** As `solveBoard`, for a game in which no rover has moved, and under its own hazards. A fleet lands all on one site. */
export function solveGame(start: LunarState, onProgress?: (share: number) => void): BoardSolution {
  const { board, from } = start.setup;
  if (!hasHazards(start) || start.surface.targets.length === 0) return solveBoard(board.cells, from, onProgress);
  if (from) {
    const budget = new Budget(HAZARD_WORK, (spent) => onProgress?.(spent / HAZARD_WORK));
    return { ...solveUnderHazards(allLandedOn(start, from), budget), from };
  }
  const records = new HazardSurveyor(start, onProgress).run();
  return solveHardest(board.cells, (site) => solveUnderHazards(allLandedOn(start, site)), records);
}
