/**
 * The fewest moves that win, by trying every state in order of moves: null if none wins, undefined past `limit`
 * states. It shares no code with the solver, and restates the rules.
 */
export function bruteForce(cells, { position, fuel, damage }, limit = Number.POSITIVE_INFINITY) {
  if (cells[position.row][position.col] === '$') return 0;
  const seen = new Set();
  let layer = [[position.row, position.col, fuel, damage, []]];
  for (let moves = 1; layer.length > 0; moves++) {
    const next = [];
    for (const [y, x, tank, harm, used] of layer) {
      for (const [row, col] of [
        [y - 1, x],
        [y + 1, x],
        [y, x - 1],
        [y, x + 1],
      ]) {
        const cell = used.includes(row * 1000 + col) ? ' ' : (cells[row]?.[col] ?? 'X');
        if (cell === '$') return moves;
        const left = cell === 'F' ? Math.min(100, tank + 25) : tank - 2;
        const hurt = Math.max(0, harm + ({ '-': 8, R: -25 }[cell] ?? 0));
        if (cell === 'X' || left <= 0 || hurt >= 100) continue;
        const state = [row, col, left, hurt, 'FR'.includes(cell) ? [...used, row * 1000 + col].sort() : used];
        if (seen.size < seen.add(String(state)).size) next.push(state);
      }
      if (seen.size > limit) return undefined;
    }
    layer = next;
  }
  return null;
}
