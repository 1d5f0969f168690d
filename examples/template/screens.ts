// The game's screens. Without this module it is played line by line, in a terminal too.

import { keyTable } from '../../src/play/controls.js';
import { plainScreens } from '../../src/terminal/plain-screens.js';
import type { Doubling } from './game.js';

export const DOUBLING_SCREENS = plainScreens<Doubling>({
  controls: keyTable({ a: 'add', d: 'double' }, ['A D', 'add one, double']),
  help: 'Start at 1 and reach the goal exactly. Each move adds one or doubles. Fewer moves score more.',
});
