import { solveBoard } from '../../src/games/lunar/solver/solve-board.js';
import { Solver, stateOf } from '../../src/games/lunar/solver/solver.js';

/** Drives every shortest route in turn through the real rules, until aliens and meteors let one win. */
function winWithin(session, par) {
  if (session.isOver) return session.result.outcome === 'won' ? '' : undefined;
  const { surface, rovers, active, moves } = session.state;
  const { route } = new Solver(surface.toRows()).solve(stateOf(rovers[active]));
  if (route === null || moves + route.length > par) return undefined;
  for (const direction of new Set([route[0], ...'wasd'])) {
    const rest = winWithin(session.play({ kind: 'drive', direction }).value, par);
    if (rest !== undefined) return direction + rest;
  }
}

/** Plays at par of the missions that have a par of their own. A digit switches rover. */
const KNOWN_PLAYS = {
  13: 'dddddsddadadaddaddddddddssddddddddd',
  14: 'aawawaaaaasssssssssssaaaaaaaaaaaas',
  15: 'dddddddsdddwddddddddddddssssssaaaaaawwsddddddssssasaaaaaaaawaaaaaawaaaaaww',
  16: 'ddsddsdddddddwwawsdssdddddddddddddddddds',
  17: 'ddddsdsdsdsdddsdsddddddwdwdawawaaaaaasasaaasssdsddsddddsddddwdddddddwddwwwwww',
  18: 'dddwssdddddddwddddd',
  19: '2assds1ddddd2d1ddddddddddddddddddsd',
  20: 'awwwwwwdwwwwawwdsssssaddddddddddddwdddddddddssdssdddddddwdwwwwwddddddd',
};

/** Keys such as `2dd1d` as a script. */
export const scriptOf = (keys) => keys.replace(/\d/g, ' rover $& ');

/** The rover, from 1, and the keys that win a mission at par. */
export function routeAtPar(session) {
  const known = KNOWN_PLAYS[session.setup.mission];
  if (known) return { rover: 1, route: known };
  for (const [index, { site }] of session.state.rovers.entries()) {
    const route = winWithin(
      session.play({ kind: 'switch', number: index + 1 }).value,
      solveBoard(session.setup.board.cells, site).moves,
    );
    if (route) return { rover: index + 1, route };
  }
}
