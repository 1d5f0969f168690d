import type { Binding, Key } from '../../../play/bindings.js';
import { DIRECTIONS, type Direction, HEADINGS } from '../rules/geometry.js';

const KEYS: readonly string[] = DIRECTIONS.flatMap((direction) => [direction, HEADINGS[direction].name]);

/** For the help. */
export const DIRECTION_LABEL = 'WASD ←↑→↓';

/** The direction of W, A, S, D or an arrow, with or without Shift. */
export function directionOf({ name }: Key): Direction {
  return DIRECTIONS.find((direction) => direction === name || name.endsWith(HEADINGS[direction].name)) as Direction;
}

export function directionBinding(go: (direction: Direction) => void, words: Pick<Binding, 'does' | 'help'>): Binding {
  return { keys: KEYS, label: 'WASD', ...words, run: (key) => go(directionOf(key)) };
}
