// A board's cells in a code. Each kind of cell in turn takes its places among those that are still free, and stores the
// gaps between them. Deflating the rows would take a third more, which a busy 15x40 board has no room for.

import { type BitReader, type BitWriter, malformed, tooNew } from '../../core/codes/bits.js';
import { type Field, fixed, list, mapped, record, whole, wholeIn } from '../../core/codes/fields.js';
import { printable } from '../../core/text.js';
import { FILE_CHARACTERS } from './rules/board-lines.js';
import { BOARD_SIDES } from './rules/geometry.js';

interface Layer {
  /** The cell's character, as its ASCII code. */
  readonly cell: number;
  readonly count: number;
}

interface Outline {
  readonly rows: number;
  readonly cols: number;
  /** The rarest kind first. */
  readonly layers: readonly Layer[];
  /** The commonest kind, which fills what is left. */
  readonly rest: number;
}

/** A later release may have more kinds of cell. No release has one that cannot be printed, and the schema refuses that. */
function knownCell(cell: number): number {
  const character = String.fromCharCode(cell);
  if (FILE_CHARACTERS.includes(character) || printable(character) !== character) return cell;
  throw tooNew();
}

const MAX_LAYERS = 16;
const SIDE = wholeIn('size', BOARD_SIDES);
const CELL = mapped(fixed(7), Number, knownCell);
const OUTLINE = record<Outline>({
  rows: SIDE,
  cols: SIDE,
  layers: list(record<Layer>({ cell: CELL, count: whole }), MAX_LAYERS),
  rest: CELL,
});

/** A gap is a Rice code: its low bits as they are, and the rest in unary. Longer gaps are served by more low bits. */
function lowBitsFor(count: number, free: number): number {
  let bits = 0;
  while (count > 0 && 12 * count * 2 ** bits < 5 * free) bits++;
  return bits;
}

function outlineOf(cells: readonly string[], codes: Uint8Array): Outline {
  const counts = new Map<number, number>();
  for (const cell of codes) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const layers = [...counts].map(([cell, count]) => ({ cell, count })).sort((a, b) => a.count - b.count);
  const rest = layers.pop()?.cell ?? 0;
  return { rows: cells.length, cols: cells[0]?.length ?? 0, layers, rest };
}

function writeLayer(bits: BitWriter, { cell, count }: Layer, free: Uint8Array): void {
  const lowBits = lowBitsFor(count, free.length);
  for (let next = 0, place = free.indexOf(cell); place >= 0; next = place + 1, place = free.indexOf(cell, next)) {
    bits.writeUnary((place - next) >> lowBits);
    bits.write(place - next, lowBits);
  }
}

function write(bits: BitWriter, cells: readonly string[]): void {
  let free = new TextEncoder().encode(cells.join(''));
  const outline = outlineOf(cells, free);
  OUTLINE.write(bits, outline);
  for (const layer of outline.layers) {
    writeLayer(bits, layer, free);
    free = free.filter((cell) => cell !== layer.cell);
  }
}

/** `free` has the index in `codes` of each cell that no earlier layer took. */
function readLayer(bits: BitReader, { cell, count }: Layer, free: Uint32Array, codes: Uint8Array): void {
  const lowBits = lowBitsFor(count, free.length);
  for (let left = count, place = -1; left > 0; left--) {
    place += 1 + bits.readUnary() * 2 ** lowBits + bits.read(lowBits);
    const index = free[place];
    if (index === undefined) throw malformed('Its board is wrong.');
    codes[index] = cell;
  }
}

function read(bits: BitReader): string[] {
  const { rows, cols, layers, rest } = OUTLINE.read(bits);
  const codes = new Uint8Array(rows * cols).fill(rest);
  let free = new Uint32Array(codes.length).map((_, index) => index);
  for (const layer of layers) {
    readLayer(bits, layer, free, codes);
    free = free.filter((index) => codes[index] === rest);
  }
  const flat = new TextDecoder().decode(codes);
  return Array.from({ length: rows }, (_, row) => flat.slice(row * cols, (row + 1) * cols));
}

export const CELLS_FIELD: Field<readonly string[]> = { write, read };
