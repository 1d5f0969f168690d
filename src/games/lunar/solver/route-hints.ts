// The hints that one press after another gives of a winning route: its next idea, and then a few moves at a time.

import type { Hint, Landmark } from '../../../core/advice.js';
import { counted } from '../../../core/text.js';
import { type Direction, distance, HEADINGS, type Position } from '../rules/geometry.js';
import type { Lunar, LunarCommand } from '../rules/state.js';
import type { Idea } from './ideas.js';

export function drivesOf(route: string): LunarCommand[] {
  return ([...route] as Direction[]).map((direction) => ({ kind: 'drive', direction }));
}

/** A hint gives up to three straight runs. */
const STRETCH = /(?:([wasd])\1*){1,3}/g;
const RUN = /([wasd])\1*/g;
/** No one presses more often than this without moving. */
const MOST_STRETCHES = 30;
const SKETCH_ON = ' Sketch as far as you can in pencil: the next hint starts from its end.';

function stretchInWords(stretch: string): string {
  const runs = stretch.match(RUN) ?? [];
  return runs.map((run) => `${HEADINGS[run[0] as Direction].name} ${run.length}`).join(', ');
}

/** The moves that the first hint of a route gives, in words. */
export function openingInWords(win: Win): string {
  return stretchInWords(stretchesOf(win, 0)[0] ?? '');
}

export function landmarkAt(place: Position): Landmark<Lunar> {
  return { place, isReached: ({ rover }) => rover !== undefined && distance(rover.position, place) === 0 };
}

/** A winning route, and what is known of it. */
export interface Win {
  readonly route: string;
  readonly isShortest: boolean;
  /** By the number of moves that are made, the idea that comes next. */
  readonly ideas: readonly Idea[];
}

export function lengthInWords({ route, isShortest }: Win, made: number): string {
  return `${isShortest ? 'The shortest' : 'A'} win takes ${counted(route.length - made, 'more move')}.`;
}

/** What is left of the route once `made` moves are made. A stretch ends where the idea is carried out. */
function stretchesOf({ route, ideas }: Win, made: number): string[] {
  const idea = ideas[made];
  const legs = [route.slice(made, idea?.moves), idea ? route.slice(idea.moves) : ''];
  return legs.flatMap((leg) => leg.match(STRETCH) ?? []).slice(0, MOST_STRETCHES);
}

/** The hints once `made` moves of the route are made. */
export function routeHints(win: Win, made: number): Hint<Lunar>[] {
  const idea = win.ideas[made];
  const landmark = idea && landmarkAt(idea.place);
  const stretches = stretchesOf(win, made);
  const rest = (index: number): string => lengthInWords(win, made) + (index < stretches.length - 1 ? SKETCH_ON : '');
  const moves = stretches.map((stretch, index) => ({
    text: `Hint: ${index === 0 ? 'drive' : 'then'} ${stretchInWords(stretch)}. ${rest(index)}`,
    commands: drivesOf(stretches.slice(0, index + 1).join('')),
    landmark,
  }));
  return idea ? [{ text: `Hint: ${idea.text}`, commands: [], landmark }, ...moves] : moves;
}
