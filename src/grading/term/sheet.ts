// The instructor's sheet, adjust.csv: its empty form, and what has been typed in it.

import { accept, type Checked, InputError, refuse } from '../../core/checked.js';
import { displayPath } from '../../core/files.js';
import { printable, quote } from '../../core/text.js';
import type { Test } from '../assignment.js';
import type { Student } from '../hand-ins/hand-in.js';
import { DELIMITERS, type Row, readRows } from '../hand-ins/roster.js';
import { BYTE_ORDER_MARK, csvLine } from '../reports/spreadsheets.js';
import { asInCell, type ClassList, personOf } from './sheet-names.js';

const OWN_COLUMNS = ['student', 'bonus', 'late', 'comment', 'checked'] as const;
const LISTED_FAULTS = 50;

type Column = (typeof OWN_COLUMNS)[number] | Test;

/** What was typed for one student. */
export interface SheetRow {
  readonly line: number;
  /** By the name of the test. */
  readonly points: Map<string, number>;
  bonus?: number;
  late?: number;
  comment?: string;
  checked?: string;
}

/** Students are known by `personOf`. */
export interface Sheet {
  /** Of those for whom something was typed. */
  readonly rows: ReadonlyMap<string, SheetRow>;
  /** Everyone who has a row, even an empty one. */
  readonly listed: ReadonlySet<string>;
}

function plain(heading: string): string {
  return asInCell(heading).replace(/\s+/g, ' ').toLowerCase();
}

function ownColumn(heading: string): Column | undefined {
  return OWN_COLUMNS.find((name) => name === plain(heading));
}

/** A test may be named like a column of the sheet's own, or like a date or a number, which a spreadsheet would rewrite. */
function headingOf({ name }: Test): string {
  return ownColumn(name) || /^(?![1-9]\d*$)[\d\s.,:/-]+$/.test(name) ? `${name} (test)` : name;
}

export function emptySheet(tests: readonly Test[], list: ClassList): string {
  const [student, ...others] = OWN_COLUMNS;
  const headings = [student, ...tests.map(headingOf), ...others];
  const rows = list.people.map((person) => [list.labelOf(person), ...headings.slice(1).map(() => '')]);
  return BYTE_ORDER_MARK + [headings, ...rows].map((cells) => csvLine(cells)).join('');
}

function testHeaded(heading: string, tests: readonly Test[]): Test | undefined {
  const exact = tests.find((test) => asInCell(headingOf(test)) === asInCell(heading));
  const alike = tests.filter((test) => [test.name, headingOf(test)].map(plain).includes(plain(heading)));
  return exact ?? (alike.length === 1 ? alike[0] : undefined);
}

function columnOf(heading: string, headings: readonly string[], tests: readonly Test[]): Checked<Column> {
  const own = ownColumn(heading);
  const test = testHeaded(heading, tests);
  if (own && test) {
    const isApart = own === 'student' || headings.map(plain).includes(plain(headingOf(test)));
    const remedy = `Head the test's column ${quote(headingOf(test))}, and add it even if it is empty.`;
    return isApart ? accept(own) : refuse(`${quote(heading)} may be the test or the sheet's own column. ${remedy}`);
  }
  const column = own ?? test;
  if (column) return accept(column);
  const known = printable([...tests.map(headingOf), ...OWN_COLUMNS].join(', '));
  return refuse(
    `there is no column ${quote(heading)}. If a test was renamed, rename it here too. There are: ${known}.`,
  );
}

/** Where commas part the cells, "1,000" is a thousand to some and 1 to others, and so is no number. */
function numberIn(cell: string, delimiter: string): number | undefined {
  const text = asInCell(cell).replace(/^[−–]/, '-');
  if (delimiter === ',' && /[1-9]\d*,\d{3}$/.test(text)) return undefined;
  const value = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  return Number.isFinite(value) ? value + 0 : undefined;
}

/** Puts one cell in its row, or says why it cannot be. */
function fill(row: SheetRow, column: Column, cell: string, delimiter: string): string | undefined {
  if (column === 'student') return undefined;
  if (column === 'comment' || column === 'checked') {
    row[column] = cell.replace(/^'(?=[=+@-])/, '');
    return undefined;
  }
  const value = numberIn(cell, delimiter);
  const place = `${quote(cell)} under ${quote(typeof column === 'string' ? column : column.name)}`;
  if (value === undefined) return `${place} is no number. Write one such as 2 or 1.5, or leave the cell empty.`;
  if (column === 'late' && value < 0) return `${place} is below 0. Write the days late, or 0 to excuse them.`;
  if (typeof column === 'string') row[column] = value;
  else if (value >= 0 && value <= column.points) row.points.set(column.name, value);
  else return `${place} is not from 0 to ${column.points}. Put any points beyond those under "bonus".`;
  return undefined;
}

interface Table {
  readonly delimiter: string;
  readonly head: Row | undefined;
  readonly rows: readonly Row[];
  readonly brokenLine: number | undefined;
}

/** The delimiter is the one that sets "student" apart. Excel may name it in a first line, such as `sep=;`. */
function tableIn(text: string): Table {
  const tables = DELIMITERS.map((delimiter) => {
    const { rows: all, brokenLine } = readRows(text.replace(/\r\n?/g, '\n').replace(/^"?sep=.*/i, ''), delimiter);
    const [head, ...rows] = all.filter(({ cells }) => cells.some(Boolean));
    return { delimiter, head, rows, brokenLine };
  });
  return tables.find(({ head }) => head?.cells.map(plain).includes('student')) ?? (tables[0] as Table);
}

/** Gathers every fault, so that one round of mending is enough. Where nothing is typed, nothing is at fault. */
class SheetReader {
  readonly sheet = new Map<string, SheetRow>();
  readonly listed = new Set<string>();
  readonly faults: string[] = [];
  private readonly columns: (Column | undefined)[] = [];

  constructor(
    private readonly table: Table,
    private readonly list: ClassList,
  ) {}

  read(tests: readonly Test[]): void {
    const { head, rows, brokenLine } = this.table;
    if (head && !head.cells.map(plain).includes('student'))
      this.fault(head.line, 'no column is headed "student". Put the headings back, and save the sheet as CSV.');
    else if (head) {
      this.readHeadings(head, tests);
      for (const row of rows) this.readRow(row, head.cells);
    }
    if (brokenLine) this.fault(brokenLine, 'a quotation mark is not closed. Close it.');
  }

  private readHeadings({ line, cells }: Row, tests: readonly Test[]): void {
    for (const [at, heading] of cells.entries()) {
      const isUsed = plain(heading) === 'student' || this.table.rows.some((row) => row.cells[at]);
      const column = heading && isUsed ? columnOf(heading, cells, tests) : undefined;
      if (column?.ok === false) this.fault(line, column.reason);
      if (column?.ok && this.columns.includes(column.value))
        this.fault(line, `two columns are headed ${quote(heading)}. Join them into one.`);
      this.columns.push(column?.ok ? column.value : undefined);
    }
  }

  private readRow({ line, cells }: Row, headings: readonly string[]): void {
    const nameAt = this.columns.indexOf('student');
    const name = cells[nameAt] ?? '';
    const found = name ? this.list.find(name) : refuse('this row names no student. Fill in a name or an id.');
    if (found.ok) this.listed.add(personOf(found.value));
    if (!cells.some((cell, at) => cell && at !== nameAt)) return;
    const row: SheetRow = { line, points: new Map() };
    this.place(row, name, found);
    for (const [at, cell] of cells.entries()) {
      const column = this.columns[at];
      const fault = cell && column && fill(row, column, cell, this.table.delimiter);
      if (fault) this.fault(line, fault);
      if (cell && !headings[at])
        this.fault(line, `${quote(cell)} is under no heading. Put a cell that has a comma in quotation marks.`);
    }
  }

  private place(row: SheetRow, name: string, found: Checked<Student>): void {
    const earlier = found.ok ? this.sheet.get(personOf(found.value)) : undefined;
    if (!found.ok) this.fault(row.line, found.reason);
    else if (earlier) this.fault(row.line, `${quote(name)} has a row on line ${earlier.line} too. Join the two.`);
    else this.sheet.set(personOf(found.value), row);
  }

  private fault(line: number, text: string): void {
    this.faults.push(`line ${line}: ${text}`);
  }
}

/** Throws an `InputError` that lists every fault with its line. */
export function parseSheet(text: string, path: string, tests: readonly Test[], list: ClassList): Sheet {
  const reader = new SheetReader(tableIn(text), list);
  reader.read(tests);
  const { faults, sheet } = reader;
  if (faults.length === 0) return { rows: sheet, listed: reader.listed };
  const more = faults.length > LISTED_FAULTS ? [`And ${faults.length - LISTED_FAULTS} more.`] : [];
  const listed = faults.slice(0, LISTED_FAULTS).map((fault) => `${displayPath(path)}, ${fault}`);
  throw new InputError([...listed, ...more].join('\n'));
}
