// Finds the grid and the starting gauges among the lines of a board file, and undoes what editors and word processors
// did to the grid. board.ts then looks for faults.

import { counted, quote } from '../../../core/text.js';
import { isGaugeLine } from './gauges.js';
import { formatSize, MAX_SIDE, STANDARD_SIZE } from './geometry.js';
import { ALIEN, CELLS, LANDING, ROUGH, SAFE } from './terrain.js';

export interface BoardLine {
  /** The line's number in the file, from 1. */
  readonly number: number;
  readonly text: string;
}

interface GridLines {
  readonly rows: readonly BoardLine[];
  /** What was skipped or reshaped, for the user. */
  readonly notes: readonly string[];
}

interface BoardLines extends GridLines {
  /** The lines above the grid that set a gauge. */
  readonly gaugeLines: readonly BoardLine[];
  /** The other text above the grid. */
  readonly title: readonly string[];
}

/** All that the grid of a file may hold. */
export const FILE_CHARACTERS: readonly string[] = [...CELLS, ALIEN, LANDING];

const LOOKALIKES: Readonly<Record<string, string>> = { '\u00a0': SAFE, '\u2013': ROUGH, '\u2212': ROUGH };
const LIKE_A_GAUGE = /\b(?:fu[el]+|dam\w*|dmg|armou?r|tank|health)\W*\d/i;
const { rows: ROWS, cols: COLS } = STANDARD_SIZE;

/** The board character that a character of the file stands for, if any. */
export function cellOf(character: string): string | undefined {
  const cell = LOOKALIKES[character] ?? character.toUpperCase();
  return FILE_CHARACTERS.includes(cell) ? cell : undefined;
}

function isRow(text: string): boolean {
  const characters = [...text.slice(0, 2 * MAX_SIDE)];
  return 2 * characters.filter(cellOf).length > characters.length && !isGaugeLine(text);
}

/** Stops one row past the limit, so that a file of millions of lines is refused as fast as any other. */
function splitTitle(lines: readonly string[]): { above: readonly string[]; rows: BoardLine[] } {
  const found = lines.findIndex((text) => text !== '' && isRow(text));
  const rows: BoardLine[] = [];
  for (let index = Math.max(0, found); index < lines.length && rows.length <= MAX_SIDE; index++) {
    if (lines[index]) rows.push({ number: index + 1, text: lines[index] ?? '' });
  }
  return { above: lines.slice(0, Math.max(0, found)), rows };
}

/** Says that a title was skipped, and points out a line of it that may have been meant for a gauge. */
function titleNotes(title: readonly string[]): string[] {
  const setting = title.find((text) => LIKE_A_GAUGE.test(text.slice(0, COLS)));
  const doubt = setting
    ? ` ${quote(setting.trim())} sets nothing: a gauge is set as in "fuel: 24" or "damage: 72".`
    : '';
  return title.length > 0 ? [`Skipped ${counted(title.length, 'line')} of text above the grid.${doubt}`] : [];
}

function gaugeLinesIn(above: readonly string[]): BoardLine[] {
  return above.flatMap((text, index) => (isGaugeLine(text) ? [{ number: index + 1, text }] : []));
}

function span(lines: readonly string[], first: number, last: number): BoardLine[] {
  return lines
    .slice(first - 1, Math.min(last, first + MAX_SIDE))
    .map((text, index) => ({ number: first + index, text }));
}

function isEvenlySpaced(rows: readonly BoardLine[]): boolean {
  const gaps = rows.slice(1).map((row, index) => row.number - (rows[index]?.number ?? 0));
  return new Set(gaps).size <= 1;
}

/** An empty line is either spacing, or a row of safe ground that lost all its spaces. */
function settleEmptyLines(lines: readonly string[], titleEnd: number, rows: BoardLine[], pad: boolean): BoardLine[] {
  const first = rows[0]?.number ?? 1;
  const last = rows.at(-1)?.number ?? 0;
  if (pad && rows.length === ROWS) return rows;
  for (const top of pad ? [first, titleEnd + 1] : []) {
    if ([last, lines.length].some((bottom) => bottom - top + 1 === ROWS)) return span(lines, top, top + ROWS - 1);
  }
  return isEvenlySpaced(rows) ? rows : span(lines, first, last);
}

/** A line of a few spaces beside a whole standard grid is a stray, not a sixteenth row. */
function withoutStrays(rows: BoardLine[]): BoardLine[] {
  const counts = ({ text }: BoardLine): boolean => text.length >= COLS || text.trim() !== '';
  const grid = rows.slice(rows.findIndex(counts), rows.findLastIndex(counts) + 1);
  return grid.length === ROWS && grid.every(({ text }) => text.length >= COLS) ? grid : rows;
}

function foldOneLine({ rows, notes }: GridLines): GridLines {
  const [only] = rows;
  if (rows.length !== 1 || only?.text.length !== ROWS * COLS || ![...only.text].every(cellOf)) return { rows, notes };
  const folded = Array.from({ length: ROWS }, (_, row) => ({ ...only, text: only.text.substr(row * COLS, COLS) }));
  return { rows: folded, notes: [...notes, `Read one line of ${ROWS * COLS} cells as ${formatSize(STANDARD_SIZE)}.`] };
}

function trimMargin({ rows, notes }: GridLines): GridLines {
  const margins = rows.map(({ text }) => text.slice(COLS)).join('');
  if (rows.length !== ROWS || !/^[ \t\u00a0]+$/.test(margins)) return { rows, notes };
  const trimmed = rows.map((row) => ({ ...row, text: row.text.slice(0, COLS) }));
  return { rows: trimmed, notes: [...notes, `Skipped the white space past column ${COLS}.`] };
}

export function findGrid(text: string, pad: boolean): BoardLines {
  const lines = text
    .replace(/^\ufeff/, '')
    .replace(/\x1a[\r\n]{0,2}$/, '')
    .split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  const { above, rows: filled } = splitTitle(lines);
  const rows = settleEmptyLines(lines, above.findLastIndex(Boolean) + 1, withoutStrays(filled), pad);
  const isSpaced = (rows.at(-1)?.number ?? 0) - (rows[0]?.number ?? 0) >= rows.length;
  const title = above.filter((line) => line !== '' && !isGaugeLine(line));
  const notes = [...titleNotes(title), ...(isSpaced ? ['Skipped the empty lines between the rows.'] : [])];
  return { ...trimMargin(foldOneLine({ rows, notes })), gaugeLines: gaugeLinesIn(above), title };
}
