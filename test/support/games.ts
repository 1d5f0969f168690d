import { orThrow } from '../../src/core/checked.js';
import { Session } from '../../src/core/session.js';
import { dispersal } from '../../src/games/dispersal/rules/rules.js';
import { DISPERSAL_SETUP } from '../../src/games/dispersal/setup-schema.js';
import { lunar } from '../../src/games/lunar/rules/rules.js';
import { LUNAR_SETUP } from '../../src/games/lunar/setup-schema.js';

export function playAll(session, commands) {
  return [...commands].reduce((now, text) => orThrow(now.play(now.game.parse(text))), session);
}

/** Lands at `[row, col]` and drives a route such as "ddsw". */
export function drive(cells, [row, col], route = '', options = {}) {
  return playAll(Session.start(lunar, { board: { name: 'test', cells }, from: { row, col }, ...options }), route);
}

/** Starts from the positions and makes moves such as "1N 2E". */
export function disperse(start, moves = '') {
  return playAll(Session.start(dispersal, { start }), moves.split(' ').filter(Boolean));
}

export const viewsOf = (session) => session.history.map(({ state }) => session.game.view(state));

/** Runs background jobs on the spot. */
export const inThread = (jobs) => async (name, args) => jobs[name](...args);

export const LUNAR_SAVE_SCHEMA = { game: lunar, setup: LUNAR_SETUP };
export const DISPERSAL_SAVE_SCHEMA = { game: dispersal, setup: DISPERSAL_SETUP };
