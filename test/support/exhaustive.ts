const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function placesOf(cells, character) {
  return cells.flatMap((line, row) => [...line].flatMap((cell, col) => (cell === character ? [[row, col]] : [])));
}

function facingOf(down, right) {
  return Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, right < 0 ? -1 : 1];
}

/** An alien is `[row, col, down, right]`. */
function flown(cells, [row, col, ...facing], [roverRow, roverCol], chases) {
  const sees = (row === roverRow || col === roverCol) && Math.abs(row - roverRow) + Math.abs(col - roverCol) <= 4;
  const [down, right] = chases && sees ? facingOf(roverRow - row, roverCol - col) : facing;
  const [y, x] = cells[row + down]?.[col + right] ? [row + down, col + right] : [row, col];
  return cells[y + down]?.[x + right] ? [y, x, down, right] : [y, x, -down, -right];
}

/**
 * The fewest moves that win a board with one target, among its aliens, or null if `most` are too few. It tries every
 * state that is not too far from the target, shares no code with the generator or the solver, and restates the rules.
 */
export function fewestMoves(
  { cells, from, fuel = 100, damage = 0 },
  most,
  { chases = true, isFuelEndless = false } = {},
) {
  const [[targetRow, targetCol]] = placesOf(cells, '$');
  const middle = [(cells.length - 1) / 2, (cells[0].length - 1) / 2];
  const aliens = placesOf(cells, 'A').map(([row, col]) => [row, col, ...facingOf(middle[0] - row, middle[1] - col)]);
  // With no fuel cell, the first time that a state is reached is the time with most fuel.
  const hasFuel = placesOf(cells, 'F').length > 0;
  const seen = new Set();
  let layer = [[from.row, from.col, fuel, damage, [], aliens]];
  for (let moves = 1; moves <= most; moves++) {
    const next = [];
    for (const [y, x, tank, harm, used, before] of layer) {
      for (const [row, col] of STEPS.map(([down, right]) => [y + down, x + right])) {
        const cell = used.includes(row * 100 + col) ? ' ' : (cells[row]?.[col] ?? 'X');
        if (cell === '$') return moves;
        const left = isFuelEndless ? tank : Math.min(100, tank + (cell === 'F' ? 25 : -2));
        const hurt = Math.max(0, harm + ({ '-': 8, R: -25 }[cell] ?? 0));
        const isTooFar = moves + Math.abs(targetRow - row) + Math.abs(targetCol - col) > most;
        if (cell === 'X' || left <= 0 || hurt >= 100 || isTooFar) continue;
        const after = before.map((alien) => flown(cells, alien, [row, col], chases));
        if ([...before, ...after].some((alien) => alien[0] === row && alien[1] === col)) continue;
        const taken = 'FR'.includes(cell) ? [...used, row * 100 + col].sort() : used;
        const key = `${row} ${col} ${hurt} ${taken} ${after} ${hasFuel ? left : ''}`;
        if (seen.size < seen.add(key).size) next.push([row, col, left, hurt, taken, after]);
      }
    }
    layer = next;
  }
  return null;
}
