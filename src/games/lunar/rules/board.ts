// A board, and the text file that it is read from and written to. Reading first finds the grid among the file's lines
// and undoes what editors and word processors did to it, and then looks for faults.

import { type Refusal, refuse } from '../../../core/checked.js';
import { plainTextFault } from '../../../core/files.js';
import { counted, printable, quote } from '../../../core/text.js';
import { formatSize, isStandard, MAX_SIDE, STANDARD_SIZE } from './geometry.js';
import { ALIEN, CELLS, CLASSIC_CELLS, ROUGH, SAFE, TARGET } from './terrain.js';

export interface Board {
  /** What to call the board: the path as given, or a title. */
  readonly name: string;
  /** One clean string per row. */
  readonly cells: readonly string[];
}

export interface BoardOptions {
  /** Fill short rows with safe ground. */
  readonly pad?: boolean;
  /** Accept only 15x40 and the five classic cells. */
  readonly classic?: boolean;
}

export interface BoardRefusal extends Refusal {
  /** The rows differ in length, which `pad` would mend. */
  readonly canPad?: boolean;
}

export type ParsedBoard =
  { readonly ok: true; readonly value: Board; readonly notes: readonly string[] } | BoardRefusal;

interface BoardLine {
  /** The line's number in the file, from 1. */
  readonly number: number;
  readonly text: string;
}

interface GridLines {
  readonly rows: readonly BoardLine[];
  /** What was skipped or reshaped, for the user. */
  readonly notes: readonly string[];
}

const BOARD_CHARACTERS: readonly string[] = [...CELLS, ALIEN];

const LOOKALIKES: Readonly<Record<string, string>> = { '\u00a0': SAFE, '\u2013': ROUGH, '\u2212': ROUGH };
const { rows: ROWS, cols: COLS } = STANDARD_SIZE;

/** The board character that a character of the file stands for, if any. */
function cellOf(character: string): string | undefined {
  const cell = LOOKALIKES[character] ?? character.toUpperCase();
  return BOARD_CHARACTERS.includes(cell) ? cell : undefined;
}

function isRow(text: string): boolean {
  const characters = [...text.slice(0, 2 * MAX_SIDE)];
  return 2 * characters.filter(cellOf).length > characters.length;
}

/** Stops one row past the limit, so that a file of millions of lines is refused as fast as any other. */
function splitTitle(lines: readonly string[]): { title: number; titleEnd: number; rows: BoardLine[] } {
  const found = lines.findIndex((text) => text !== '' && isRow(text));
  const rows: BoardLine[] = [];
  for (let index = Math.max(0, found); index < lines.length && rows.length <= MAX_SIDE; index++) {
    if (lines[index]) rows.push({ number: index + 1, text: lines[index] ?? '' });
  }
  const above = lines.slice(0, Math.max(0, found));
  return { title: above.filter(Boolean).length, titleEnd: above.findLastIndex(Boolean) + 1, rows };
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

function findGrid(text: string, pad: boolean): GridLines {
  const lines = text
    .replace(/^\ufeff/, '')
    .replace(/\x1a[\r\n]{0,2}$/, '')
    .split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  const { title, titleEnd, rows: filled } = splitTitle(lines);
  const rows = settleEmptyLines(lines, titleEnd, withoutStrays(filled), pad);
  const isSpaced = (rows.at(-1)?.number ?? 0) - (rows[0]?.number ?? 0) >= rows.length;
  const notes = [
    ...(title > 0 ? [`Skipped ${counted(title, 'line')} of text above the grid.`] : []),
    ...(isSpaced ? ['Skipped the empty lines between the rows.'] : []),
  ];
  return trimMargin(foldOneLine({ rows, notes }));
}

interface Fault {
  readonly line?: number;
  readonly column?: number;
  readonly message: string;
  readonly canPad?: boolean;
}

type Rows = readonly BoardLine[];

const LIMIT = `A board has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`;

function limitFault(rows: Rows): Fault | undefined {
  if (rows.length === 0) return { message: `the file is empty. Expected rows of cells with a target (${TARGET}).` };
  const extra = rows[MAX_SIDE];
  if (extra) return { line: extra.number, message: `too many rows. ${LIMIT}.` };
  const wide = rows.find(({ text }) => text.length > MAX_SIDE);
  return wide && { line: wide.number, message: `the row has ${wide.text.length} cells. ${LIMIT}.` };
}

function characterFault(rows: Rows, classic: boolean): Fault | undefined {
  const allowed: readonly string[] = classic ? CLASSIC_CELLS : BOARD_CHARACTERS;
  const expected = `Expected a space or one of ${allowed.filter((cell) => cell !== SAFE).join(' ')}`;
  for (const { number, text } of rows) {
    const invalid = [...new Set(text)].find((character) => !allowed.includes(cellOf(character) ?? ''));
    if (invalid === undefined) continue;
    const found = invalid === '\t' ? 'a tab' : `${quote(invalid)}${codePointOf(invalid)}`;
    const message = `found ${found}. ${expected}${classic ? ' (--classic allows no others)' : ''}.`;
    return { line: number, column: [...text].indexOf(invalid) + 1, message };
  }
  return undefined;
}

/** Names a character that may be invisible, or look like a cell. */
function codePointOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x80 ? '' : ` (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}

/** The commonest row length; of several, the standard one, or else the first. */
function widthOf(rows: Rows): number {
  const counts = new Map([[STANDARD_SIZE.cols, 0]]);
  for (const { text } of rows) if (text) counts.set(text.length, (counts.get(text.length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

function lengthFault(rows: Rows): Fault | undefined {
  const width = widthOf(rows);
  const odd = rows.find(({ text }) => text.length !== width);
  if (!odd) return undefined;
  const isShort = odd.text.length < width;
  const found = `the row is too ${isShort ? 'short' : 'long'}: ${counted(odd.text.length, 'cell')}, expected ${width}.`;
  const remedy = isShort
    ? 'Safe ground is a space, and editors strip trailing spaces: --pad fills short rows with safe ground.'
    : 'Shorten it, or if an editor stripped trailing spaces from the others, --pad fills them with safe ground.';
  return {
    line: odd.number,
    column: Math.min(odd.text.length, width) + 1,
    message: `${found} ${remedy}`,
    canPad: true,
  };
}

function gridFault(rows: Rows, classic: boolean): Fault | undefined {
  const size = { rows: rows.length, cols: rows[0]?.text.length ?? 0 };
  const lines = `lines ${rows[0]?.number} to ${rows.at(-1)?.number}`;
  if (classic && !isStandard(size)) {
    return {
      message: `the board on ${lines} is ${formatSize(size)}, and --classic expects ${formatSize(STANDARD_SIZE)}.`,
    };
  }
  if (rows.some(({ text }) => text.includes(TARGET))) return undefined;
  return { message: `there is no target on ${lines}. Expected at least one ${TARGET}.` };
}

function padded(rows: Rows): Rows {
  const width = Math.max(...rows.map(({ text }) => text.length));
  return rows.map((row) => ({ ...row, text: row.text.padEnd(width, SAFE) }));
}

function cleaned({ text }: BoardLine): string {
  return text.replace(/[^ A-Z$-]/g, (character) => cellOf(character) ?? character);
}

function refusal(name: string, { line, column, message, canPad }: Fault): BoardRefusal {
  const place = [printable(name), line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(', ');
  return { ...refuse(`${place}: ${message}`), canPad };
}

/** Reads the text of a board file. `name` is what messages and results call it. */
export function parseBoard(
  text: string,
  name: string = 'board',
  { pad = false, classic = false }: BoardOptions = {},
): ParsedBoard {
  const notText = plainTextFault(text);
  if (notText) return refusal(name, { message: notText });
  const grid = findGrid(text, pad);
  const early = limitFault(grid.rows) ?? characterFault(grid.rows, classic);
  if (early) return refusal(name, early);
  const rows = pad ? padded(grid.rows) : grid.rows;
  const fault = lengthFault(rows) ?? gridFault(rows, classic);
  if (fault) return refusal(name, fault);
  const size = { rows: rows.length, cols: widthOf(rows) };
  const filled = grid.rows.filter((row) => row.text.length < size.cols).length;
  const notes = [
    ...grid.notes,
    ...(filled > 0 ? [`Filled ${counted(filled, 'short row')} with safe ground.`] : []),
    ...(isStandard(size) ? [] : [`The board is ${formatSize(size)}, not the standard ${formatSize(STANDARD_SIZE)}.`]),
  ];
  return { ok: true, value: { name, cells: rows.map(cleaned) }, notes };
}

/** Whether the rows are clean, all of one length, and within the limits, as `parseBoard` gives them. */
export function isGrid(cells: readonly string[]): boolean {
  const cleanRow = new RegExp(`^[${BOARD_CHARACTERS.join('').replace('-', '\\-')}]{1,${MAX_SIDE}}$`);
  const fits = (row: string): boolean => cleanRow.test(row) && row.length === cells[0]?.length;
  return cells.length > 0 && cells.length <= MAX_SIDE && cells.every(fits);
}

export function formatBoard({ cells }: Board): string {
  return `${cells.join('\n')}\n`;
}
