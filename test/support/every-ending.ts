// Plays every line of a puzzle of Personal Space, as `dispersal generate --json` gives it. It shares no code with the
// game: it has its own moves, and its own formula for distances.

const vectorOf = ([lat, lon]) => {
  const [a, b] = [lat, lon].map((degrees) => (degrees * Math.PI) / 180);
  return [Math.cos(a) * Math.cos(b), Math.cos(a) * Math.sin(b), Math.sin(a)];
};

export function degreesBetween(one, other) {
  const [a, b] = [one, other].map(vectorOf);
  return (Math.acos(Math.min(1, Math.max(-1, a[0] * b[0] + a[1] * b[1] + a[2] * b[2]))) * 180) / Math.PI;
}

const POINTS = Array.from({ length: 312 }, (_, id) => [(id % 13) * 15 - 90, Math.floor(id / 13) * 15 - 180]);
const APART = POINTS.map((one) => POINTS.map((other) => degreesBetween(one, other)));
const idOf = ([lat, lon]) => (lat + 90) / 15 + 13 * (((lon + 900) / 15) % 24);

/** North, south, east and west. */
function landings(id, step) {
  const [lat, lon] = POINTS[id];
  const alongMeridian = (to) => (Math.abs(to) > 90 ? [Math.sign(to) * 180 - to, lon + 180] : [to, lon]);
  return [alongMeridian(lat + step), alongMeridian(lat - step), [lat, lon + step], [lat, lon - step]].map(idOf);
}

function shortestDistance(ids) {
  let least = 180;
  for (let a = 1; a < ids.length; a++) for (let b = 0; b < a; b++) least = Math.min(least, APART[ids[a]][ids[b]]);
  return least;
}

const freeIn = ({ satellites, pinned }) => [...satellites.keys()].filter((index) => !pinned.includes(index + 1));

/** Gives a function from a position to those that a step allows, the lowest satellite first. */
function stepper(puzzle, step) {
  const isOpen = (id) => puzzle.zones.every(({ centre, degrees }) => APART[id][idOf(centre)] >= degrees - 1e-4);
  const allowed = POINTS.map((_, id) => landings(id, step).filter(isOpen));
  const free = freeIn(puzzle);
  return (ids) => free.flatMap((index) => allowed[ids[index]].map((id) => ids.with(index, id)));
}

/** For 0 moves, 1 move and so on up to `most`, the shortest distance of every position that they can reach. */
export function everyEnding(puzzle, most) {
  const free = freeIn(puzzle);
  let layer = [puzzle.satellites.map(idOf)];
  const endings = [layer.map(shortestDistance)];
  for (const step of puzzle.steps.slice(0, most)) {
    const after = stepper(puzzle, step);
    const next = new Map();
    for (const position of layer)
      for (const ids of after(position))
        next.set(
          free.reduce((key, index) => key * 312 + ids[index], 0),
          ids,
        );
    layer = [...next.values()];
    endings.push(layer.map(shortestDistance));
  }
  return endings;
}

/** How many lines of play, of par moves or fewer, end with the aim reached. */
export function winningLines(puzzle) {
  const free = freeIn(puzzle);
  let layer = [{ ids: puzzle.satellites.map(idOf), lines: 1 }];
  let wins = 0;
  for (const step of puzzle.steps.slice(0, puzzle.par)) {
    const after = stepper(puzzle, step);
    const next = new Map();
    for (const { ids: before, lines } of layer) {
      for (const ids of after(before)) {
        const key = free.reduce((sum, index) => sum * 312 + ids[index], 0);
        if (shortestDistance(ids) >= puzzle.aim) wins += lines;
        next.set(key, { ids, lines: lines + (next.get(key)?.lines ?? 0) });
      }
    }
    layer = [...next.values()];
  }
  return wins;
}

/** The fewest moves that win, if that is `most` or fewer. */
export function fewestMoves(puzzle, most = puzzle.steps.length) {
  const moves = everyEnding(puzzle, most).findIndex((layer) => layer.some((apart) => apart >= puzzle.aim));
  return moves < 0 ? undefined : moves;
}

/** Always takes the move that leaves the shortest distance longest, and the first of those that tie. */
export function greedyWins(puzzle) {
  let ids = puzzle.satellites.map(idOf);
  for (const step of puzzle.steps) {
    const choices = stepper(puzzle, step)(ids);
    const best = Math.max(...choices.map(shortestDistance));
    if (choices.length === 0 || best >= puzzle.aim) return choices.length > 0;
    ids = choices.find((choice) => shortestDistance(choice) > best - 1e-4);
  }
  return false;
}
