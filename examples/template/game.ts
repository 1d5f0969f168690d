// A whole game, to copy when you add one: reach the goal number from 1, by adding one and by doubling.
// This module has its rules and its text. docs/design.md says where to list it.

import { accept } from '../../src/core/checked.js';
import { dailyBySeed } from '../../src/core/daily.js';
import { defineGame, type SeedSetup } from '../../src/core/definition.js';
import type { Game, GameResult } from '../../src/core/game.js';
import { Random } from '../../src/core/random.js';

const MAX_MOVES = 15;
/** The first counts as success. */
const OUTCOMES = ['won', 'lost', 'unfinished'] as const;
const COMMANDS = ['add', 'double'] as const;

interface State {
  readonly goal: number;
  readonly number: number;
  readonly moves: number;
}

/** The game's types. A view is what the player may know, which here is everything. */
export interface Doubling {
  readonly setup: SeedSetup;
  readonly state: State;
  readonly view: State;
  readonly command: (typeof COMMANDS)[number];
  readonly event: never;
  readonly result: GameResult & { readonly score: number };
}

function outcomeOf({ goal, number, moves }: State): (typeof OUTCOMES)[number] {
  if (number === goal) return 'won';
  return number > goal || moves === MAX_MOVES ? 'lost' : 'unfinished';
}

const rules: Game<Doubling> = {
  name: 'doubling',
  rulesVersion: 1,
  // All chance comes from the seed.
  start: ({ seed }) => ({ goal: 20 + new Random(seed, 'goal').below(80), number: 1, moves: 0 }),
  parse: (text) => COMMANDS.find((command) => command === text),
  format: (command) => command,
  // To forbid a move, return `refuse('why')`.
  step(state, command) {
    const number = command === 'add' ? state.number + 1 : 2 * state.number;
    return accept({ state: { ...state, number, moves: state.moves + 1 }, events: [] });
  },
  isMove: () => true,
  isOver: (state) => outcomeOf(state) !== 'unfinished',
  view: (state) => state,
  result(state) {
    const outcome = outcomeOf(state);
    const score = outcome === 'won' ? 10 * (MAX_MOVES + 1 - state.moves) : 0;
    return { game: rules.name, outcome, moves: state.moves, score };
  },
};

export const DOUBLING = defineGame<Doubling>({
  rules,
  title: 'Doubling',
  tagline: 'reach the goal by adding one and doubling',
  outcomes: OUTCOMES,
  protocol: {
    mapText: ({ goal, number, moves }) => `Goal:   ${goal}\nNumber: ${number}\nMoves:  ${moves} of ${MAX_MOVES}`,
    traceFields: ({ goal, number }) => ({ goal, number }),
  },
  daily: dailyBySeed(rules),
});
