import { DISPERSAL } from '../../src/games/dispersal/game.js';
import { positionOf, solvePosition } from '../../src/games/dispersal/solver/puzzles/wins.js';
import { LUNAR } from '../../src/games/lunar/game.js';
import { run } from './cli.js';
import { MemoryFiles } from './memory-files.js';

/** The moves that win a day's game at par, each as keys that a script reads too. */
export async function winningMoves(name, day) {
  if (name === 'dispersal') {
    const { state, setup } = DISPERSAL.daily.start(day);
    const moves = solvePosition(positionOf(state), setup.puzzle.aim);
    return moves.map(({ satellite, direction }) => `${satellite}${direction.toLowerCase()}`);
  }
  const command = `lunar solve --puzzle ${LUNAR.daily.kindOf(day)} --seed daily-${day} --json`;
  return [...(await run(command, '', new MemoryFiles())).json.route];
}

/** Moves that lose a day's game of Personal Space: at each step, the first that is allowed and does not win. */
export function losingMoves(day) {
  const moves = [];
  for (let session = DISPERSAL.daily.start(day); !session.isOver; ) {
    const choices = session.setup.start.flatMap((_, index) =>
      [...'NSEW'].map((direction) => ({ kind: 'move', satellite: index + 1, direction })),
    );
    const move = choices.find(
      (choice) => session.play(choice).ok && session.play(choice).value.result.outcome !== 'won',
    );
    moves.push(`${move.satellite}${move.direction.toLowerCase()}`);
    session = session.play(move).value;
  }
  return moves;
}
