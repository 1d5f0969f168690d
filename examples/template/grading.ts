// The game's grading. It gives `grade`, and lets an assignment set scripts, solvers and bots on the game.

import { Session } from '../../src/core/session.js';
import { defineGrading } from '../../src/grading/game-grading.js';
import { DOUBLING, type Doubling } from './game.js';

/** Working back from the goal, halve an even number, and take one from an odd one. */
function fewestMoves(goal: number): number {
  return goal === 1 ? 0 : 1 + fewestMoves(goal % 2 === 0 ? goal / 2 : goal - 1);
}

export const DOUBLING_GRADING = defineGrading<Doubling>({
  name: DOUBLING.rules.name,
  prepareTask({ flags, requireSeed }) {
    requireSeed();
    return {
      protocol: DOUBLING.protocol,
      session: Session.start(DOUBLING.rules, { seed: flags.seed }),
      passingOutcome: 'won',
      // The share of full marks that a win earns, from 0 to 1.
      assess: ({ state }) => ({ share: fewestMoves(state.goal) / state.moves }),
    };
  },
});
