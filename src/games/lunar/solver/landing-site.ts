import { cellsIn, distance, MAX_SIDE, type Position } from '../rules/geometry.js';
import { ALIEN_SIGHT } from '../rules/setup.js';
import { ROCK, TARGET } from '../rules/terrain.js';
import { UNREACHABLE } from './bound-table.js';
import { siteAt, summariseSurvey, surveyBoard } from './survey.js';

/** Moves are kept in hand for surprises: the par of a cautious site is about this share of the highest. */
const CAUTION = 0.6;

/** A site clear of aliens: a fair way from a target that shows, or else near the middle. */
export function cautiousSite(cells: readonly string[], aliens: readonly Position[]): Position {
  const board = { row: 0, col: 0, rows: cells.length, cols: cells[0]?.length ?? 0 };
  const survey = cells.some((row) => row.includes(TARGET)) ? surveyBoard(cells) : undefined;
  const par = survey ? CAUTION * (summariseSurvey(survey).hardest.moves ?? 0) : 0;
  const middle = { row: board.rows >> 1, col: board.cols >> 1 };
  let best = { site: middle, cost: Number.POSITIVE_INFINITY };
  for (const site of cellsIn(board)) {
    const off = survey ? Math.abs((siteAt(survey, site).moves ?? UNREACHABLE) - par) : distance(site, middle);
    if (off >= best.cost || cells[site.row]?.[site.col] === ROCK) continue;
    const cost = off + (aliens.some((alien) => distance(alien, site) <= ALIEN_SIGHT) ? 2 * MAX_SIDE : 0);
    if (cost < best.cost) best = { site, cost };
  }
  return best.site;
}
