import { DIRECTIONS, neighbour } from '../../src/games/lunar/rules/geometry.js';
import { lunar } from '../../src/games/lunar/rules/rules.js';

/** Moves to a target by walls alone, by `row,col`. Rock is no wall where meteors fall. */
function distancesOf({ surface, setup }) {
  const distances = new Map(surface.targets.map((target) => [`${target.row},${target.col}`, [target, 0]]));
  for (const [place, moves] of distances.values()) {
    for (const next of DIRECTIONS.map((direction) => neighbour(place, direction))) {
      const isOpen = surface.at(next) !== undefined && (setup.dynamic || surface.at(next) !== 'X');
      if (isOpen && !distances.has(`${next.row},${next.col}`))
        distances.set(`${next.row},${next.col}`, [next, moves + 1]);
    }
  }
  return ({ position, fate }) => (fate ? undefined : distances.get(`${position.row},${position.col}`)?.[1]) ?? Infinity;
}

function keyOf({ rovers, aliens, meteors, surface }) {
  const gauges = rovers.map(({ position, fuel, damage, fate }) => fate ?? [position.row, position.col, fuel, damage]);
  return JSON.stringify([gauges, aliens, meteors, surface.toRows()]);
}

function* movesFrom(state) {
  for (const [index, { fate }] of state.rovers.entries()) {
    for (const direction of fate ? [] : DIRECTIONS) {
      const next = lunar.step({ ...state, active: index }, { kind: 'drive', direction }).value.state;
      yield { next, index, text: `${index === state.active ? '' : index + 1}${direction}` };
    }
  }
}

/**
 * The keys of a shortest win within `most` moves, by trying every move of every rover. It shares no code with the solver.
 * `allows(before, after, index)` can forbid a move of the rover at `index`.
 */
export function shortestPlay(start, most, allows = () => true) {
  const distanceOf = distancesOf(start);
  let layer = new Map([['', { state: start, keys: '' }]]);
  for (let moves = 1; moves <= most; moves++) {
    const longer = new Map();
    for (const { state, keys } of layer.values()) {
      for (const { next, index, text } of movesFrom(state)) {
        if (next.outcome === 'won') return keys + text;
        if (moves + Math.min(...next.rovers.map(distanceOf)) > most || !allows(state, next, index)) continue;
        longer.set(keyOf(next), { state: next, keys: keys + text });
      }
    }
    layer = longer;
  }
}
