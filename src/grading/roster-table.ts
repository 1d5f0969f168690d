import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../core/checked.js';
import { folded } from './hand-ins/order.js';
import { worksheetPlaces } from './roster-worksheet.js';

const DELIMITERS = [',', ';', '\t'];
/** A title or a note may stand above the headings. */
const MAX_HEADING_ROW = 10;

/** The headings of each column, best first, without their spaces and punctuation. */
const HEADINGS = {
  name: ['student', 'name', 'fullname', 'studentname', 'sortablename', 'displayname'],
  first: ['firstname', 'givenname', 'forename', 'first'],
  last: ['lastname', 'surname', 'familyname', 'last'],
  id: ['id', 'canvasid', 'canvasuserid', 'userid', 'identifier', 'studentid', 'sid', 'idnumber', 'studentnumber'],
  sisId: ['sisuserid', 'sisid', 'idnumber', 'studentid', 'studentnumber'],
  login: ['sisloginid', 'loginid', 'login', 'username', 'netid'],
  email: ['emailaddress', 'email'],
  section: ['section'],
  group: ['group', 'groupname', 'team', 'teamname', 'groups'],
  /** Moodle's number for a student in one assignment. It is known by its cells, and not by its heading. */
  participant: [],
} as const;

export type Column = keyof typeof HEADINGS;

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface RosterTable {
  readonly headings: readonly string[];
  /** Where each column is, or -1. */
  readonly places: Readonly<Record<Column, number>>;
  readonly rows: readonly Row[];
  readonly isCanvas: boolean;
}

export function faultAt(line: number, text: string): InputError {
  return new InputError(`line ${line}: ${text}`);
}

function keysOf(headings: readonly string[]): string[] {
  return headings.map((heading) => folded(heading).replace(/[^a-z\d]/g, ''));
}

/** A teacher who may not see the SIS columns gets a gradebook without them. */
function isGradebook(headings: readonly string[]): boolean {
  const keys = keysOf(headings);
  const has = (...names: string[]): boolean => names.every((name) => keys.includes(name));
  return has('id', 'sisloginid') || has('id', 'sisuserid') || has('student', 'id', 'section');
}

function placesOf(headings: readonly string[]): Record<Column, number> {
  const keys = keysOf(headings);
  const placeOf = (names: readonly string[]): number =>
    names.map((name) => keys.indexOf(name)).find((at) => at >= 0) ?? -1;
  const places = Object.entries(HEADINGS).map(([column, names]) => [column, placeOf(names)]);
  return Object.fromEntries(places) as Record<Column, number>;
}

/** An English worksheet is read by its headings, and one in another language by its shape. */
function placesIn(headings: readonly string[], rows: readonly Row[]): Record<Column, number> {
  const places = placesOf(headings);
  const cells = rows.map((row) => row.cells);
  const isEnglish = /^participant\s*\d+$/i.test(cells[0]?.[places.id] ?? '') && keysOf(headings).includes('identifier');
  if (isEnglish) return { ...places, id: -1, participant: places.id };
  const byShape = isGradebook(headings) ? undefined : worksheetPlaces(headings, cells);
  return byShape ? { ...placesOf([]), ...byShape } : places;
}

/** The table that these rows make, if the first is its headings. */
function tableOf([first, ...below]: readonly Row[]): RosterTable | undefined {
  const headings = first?.cells ?? [];
  const rows = below.filter(({ cells }) => cells.join() !== headings.join());
  const places = placesIn(headings, rows);
  const hasName = places.name >= 0 || Math.min(places.first, places.last) >= 0;
  const hasId = Math.max(places.id, places.sisId, places.login, places.email) >= 0;
  const isRoster = places.participant >= 0 || (hasName && hasId);
  return isRoster ? { headings, rows, places, isCanvas: isGradebook(headings) } : undefined;
}

/** A title above a worksheet's headings is no participant's row, so only the true headings make a table. */
function firstTableIn(rows: readonly Row[]): RosterTable | undefined {
  for (let at = 0; at < MAX_HEADING_ROW; at++) {
    const table = tableOf(rows.slice(at));
    if (table) return table;
  }
  return undefined;
}

/** The rows up to the first whose quotes are broken, and the line where that one starts. */
function readRows(text: string, delimiter: string): { rows: Row[]; brokenLine?: number } {
  const rows: Row[] = [];
  let line = 1;
  const keep = (cells: string[], { lines }: { lines: number }): null => {
    rows.push({ line, cells: cells.map((cell) => cell.trim().normalize()) });
    line = lines + 1;
    return null;
  };
  try {
    parse(text, { delimiter, bom: true, relax_column_count: true, relax_quotes: true, ltrim: true, on_record: keep });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, brokenLine: line };
  }
}

/** The delimiter is the one that gives a name column and an id column. */
export function readRosterTable(text: string): RosterTable {
  for (const delimiter of DELIMITERS) {
    const { rows: all, brokenLine } = readRows(text.replace(/\r\n?/g, '\n'), delimiter);
    const table = firstTableIn(all.filter(({ cells }) => cells.some((cell) => cell !== '')));
    if (!table) continue;
    if (brokenLine) throw faultAt(brokenLine, 'a quotation mark is not closed. Close it, or export the file again.');
    return table;
  }
  throw faultAt(
    1,
    'there is no name column with an id column. Give a Canvas gradebook export, a Moodle grading worksheet, or a CSV file with the headings Name and ID.',
  );
}
