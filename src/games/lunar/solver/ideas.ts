// The idea that a hint tells before any move: the next milestone of a winning route that a first try would miss.

import { counted } from '../../../core/text.js';
import { formatPosition, type Position } from '../rules/geometry.js';
import type { Alien } from '../rules/hazards.js';
import type { LunarState } from '../rules/state.js';
import { isAt, type Milestone, PlayedRoute } from './milestones.js';

export interface Idea {
  /** How many moves of the route it takes to carry it out. */
  readonly moves: number;
  readonly place: Position;
  readonly text: string;
}

function alienInWords(aliens: readonly Alien[], index: number): string {
  const alien = aliens[index] as Alien;
  const other = aliens[1 - index];
  if (aliens.length === 1) return 'the alien';
  if (aliens.length > 2 || !other || isAt(alien, other)) return `the alien at ${formatPosition(alien)}`;
  if (Math.abs(alien.row - other.row) >= Math.abs(alien.col - other.col))
    return alien.row < other.row ? 'the upper alien' : 'the lower alien';
  return alien.col < other.col ? 'the left alien' : 'the right alien';
}

/** What else the route needs after a pickup, such as " Then 2 more, 1 kit and a lure." */
function sequelOf({ kind }: Milestone, later: readonly Milestone[]): string {
  const countOf = (wanted: Milestone['kind']): number => later.filter((other) => other.kind === wanted).length;
  const other = kind === 'fuel' ? 'kit' : 'fuel';
  const needs = [
    countOf(kind) > 0 && `${countOf(kind)} more`,
    countOf(other) > 0 && counted(countOf(other), other === 'kit' ? 'kit' : 'fuel cell'),
    countOf('lure') > 0 && 'a lure',
    countOf('dodge') > 0 && 'a dodge',
  ].filter(Boolean);
  return needs.length > 0 ? ` Then ${needs.join(', ').replace(/, ([^,]*)$/, ' and $1')}.` : '';
}

/** The most that fits on a line after "Hint: ". */
const MOST_CHARACTERS = 72;

/** A milestone, as it stands once `made` moves of the route are made. */
interface Telling {
  readonly route: PlayedRoute;
  readonly made: number;
  readonly site: string;
  readonly later: readonly Milestone[];
}

function pickupInWords(milestone: Milestone, { route, made, site, later }: Telling): string {
  const before = route.pickups.filter((index) => index >= made && index < milestone.index).length;
  const when = before > 0 ? `after ${counted(before, 'other pickup')}, ` : '';
  const text = `${when}fetch the ${milestone.kind === 'fuel' ? 'fuel cell' : 'repair kit'} at ${site}.`;
  const whole = text + sequelOf(milestone, later);
  return whole.length <= MOST_CHARACTERS ? whole : text;
}

function inWords(milestone: Milestone, telling: Telling): string {
  const { route, made, site } = telling;
  const aliens = route.aliens[made] ?? [];
  const when = `${counted(milestone.index + 1 - made, 'move')} from now`;
  const alien = aliens.length > 1 ? 'an alien' : 'the alien';
  if (milestone.kind === 'lure') return `let ${alienInWords(aliens, milestone.alien)} see you at ${site}, ${when}.`;
  if (milestone.kind === 'detour') return `the direct way fails. Go round by ${site}.`;
  if (milestone.kind !== 'dodge') return pickupInWords(milestone, telling);
  if (milestone.moves === 2) return `to dodge ${alien}, turn back at ${site}, ${when}.`;
  return `to dodge ${alien}, spend ${milestone.moves} moves near ${site}, ${when}.`;
}

/** Anyone tries the nearest pickup, so that is told only when nothing more surprising is left. */
function isSurprising(milestone: Milestone): boolean {
  return 'isNearest' in milestone ? !milestone.isNearest : milestone.kind !== 'detour';
}

/** By the number of the route's moves that are made, the idea to tell. The active rover wins by the route. */
export function ideasOf(start: LunarState, moves: string, isShortest: boolean): Idea[] {
  const route = new PlayedRoute(start, moves);
  const milestones = route.milestones(isShortest);
  return route.aliens.flatMap((_, made) => {
    const left = milestones.filter(({ index }) => index >= made);
    const [milestone, ...later] = left.slice(Math.max(0, left.findIndex(isSurprising)));
    const place = milestone && route.path[milestone.index];
    if (!milestone || !place) return [];
    const text = inWords(milestone, { route, made, site: formatPosition(place), later });
    return [{ moves: milestone.index + 1, place, text }];
  });
}
