import { noteDrawnSeed } from '../../../core/random.js';
import { jsonLine } from '../../../core/text.js';
import type { Call } from '../../../game-definition.js';
import { formatBoard } from '../rules/board.js';
import { generateBoard } from '../rules/generator.js';
import { formatPosition, toPair } from '../rules/geometry.js';
import { generatePuzzle } from '../solver/puzzles/generator.js';
import { type LunarFlags, startOf } from './flags.js';

export function generate({ flags, output }: Call<LunarFlags>): undefined {
  const { puzzle: kind, seed, size } = startOf(undefined, flags);
  noteDrawnSeed(flags, output);
  if (!kind) {
    const board = generateBoard(seed, size);
    output.out(flags.json ? `${jsonLine({ seed, cells: board.cells })}\n` : formatBoard(board));
    return;
  }
  const { cells, from, par } = generatePuzzle(kind, seed);
  if (!flags.json)
    output.err(`Land at ${formatPosition(from)}, with --from ${toPair(from).join(',')}. Par is ${par}.\n`);
  output.out(
    flags.json
      ? `${jsonLine({ puzzle: kind.grade, seed, cells, from: toPair(from), par })}\n`
      : formatBoard({ name: '', cells }),
  );
}
