import type { Notice } from '../../../play/notice.js';
import { formatPosition } from '../rules/geometry.js';
import type { Sketch } from '../rules/previews.js';
import type { Fate } from '../rules/rover.js';

const FAILURES: Readonly<Record<Exclude<Fate, 'won'>, string>> = {
  crashed: 'crashes into rock',
  'off-board': 'drives off the edge',
  destroyed: 'takes fatal damage',
  'out-of-fuel': 'runs out of fuel',
  caught: 'meets an alien',
};

export const DOUBTS: Readonly<Record<NonNullable<Sketch['doubt']>, string>> = {
  meteors: 'meteors may fall',
  fog: 'fog may hide more',
};

/** What the last move of a failing sketch does. */
export function causeOf({ rover: { fate }, failure }: Sketch): string {
  return fate && fate !== 'won' ? FAILURES[fate] : `loses rover ${failure?.otherLost}`;
}

export function failureText(sketch: Sketch): string {
  return `Move ${sketch.strokes.length} ${causeOf(sketch)} at ${formatPosition(sketch.failure ?? sketch.rover.position)}.`;
}

export function sketchStatus(sketch: Sketch): Notice {
  const { start, strokes, rover, doubt } = sketch;
  if (sketch.failure) return { text: `${failureText(sketch)} Backspace erases it.`, tone: 'bad' };
  if (strokes.length === 0) return { text: 'Pencil: sketch a route with the keys or a click. The rover stays put.' };
  if (rover.fate)
    return { text: `The sketch wins${doubt ? `, but ${DOUBTS[doubt]}` : ''}. Enter drives it.`, tone: 'good' };
  if (start.aliens.length + start.meteors.length > 0)
    return { text: 'Aliens and meteors show as they will be at the end of the sketch.' };
  return { text: `The sketch ends at ${formatPosition(rover.position)}. Enter drives it.` };
}
