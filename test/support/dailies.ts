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

/** The first play of a day's Personal Space, in the order of the satellites, whose result passes the test. */
export function movesThatEnd(day, isWanted, session = DISPERSAL.daily.start(day)) {
  if (session.isOver) return isWanted(session.result) ? [] : undefined;
  for (let satellite = 1; satellite <= session.setup.start.length; satellite++) {
    for (const direction of 'NSEW') {
      const next = session.play({ kind: 'move', satellite, direction });
      const rest = next.ok && movesThatEnd(day, isWanted, next.value);
      if (rest) return [`${satellite}${direction.toLowerCase()}`, ...rest];
    }
  }
  return undefined;
}
