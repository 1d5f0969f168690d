// Reads a roster: a Canvas gradebook, a Moodle grading worksheet, or any CSV of names and ids.

import { CsvError, parse } from 'csv-parse/sync';
import { accept, type Checked, InputError, orThrow, refuse } from '../../core/checked.js';
import { displayPath, readText } from '../../core/files.js';
import { MEGABYTE } from '../../core/numbers.js';
import type { Files } from '../../core/platform.js';
import { quote } from '../../core/text.js';
import { folded, letters } from './hand-in.js';

/** "Participant 12345", in any language. */
const IDENTIFIER = /^(\D+?)\s*(\d+)$/;
const NUMBER = /^\d[\d.,\s]*$/;
const TIME_OR_NONE = /^-$|\d[:.h]\s?\d\d|\d{4}/;
const STATUS_HEADING = /^(?:stat|stan|stav|estad|[eé]tat|tila|durum|статус|状态|狀態|ステータス|상태)/i;
const ID_NUMBER_HEADING = /\bid\b|n[uú]m|matri|identifica|codice|номер|学号|學號|編號|ナンバー|학번/i;

type Cells = readonly string[];
type Places = Partial<Record<'participant' | 'name' | 'sisId' | 'login' | 'email' | 'group', number>>;

function splitIdentifier(cell: string): { word: string; number: string } | undefined {
  const [, word, number] = IDENTIFIER.exec(cell) ?? [];
  return word && number ? { word, number } : undefined;
}

/** Every row has the same maximum, which is a number or the lines of a scale. A word and a time follow it. */
export function placeOfMaximum(columns: readonly Cells[]): number {
  return columns.findLastIndex(
    ([first = '', ...rest], at) =>
      at >= 3 &&
      (NUMBER.test(first) || first.includes('\n')) &&
      rest.every((cell) => cell === first) &&
      columns[at + 1]?.every((cell) => !NUMBER.test(cell)) &&
      columns.slice(at + 2, at + 4).some((cells) => cells.every((cell) => TIME_OR_NONE.test(cell))),
  );
}

/** A status stands where the name would. Unlike names, statuses repeat. */
function isBlind(headings: Cells, [, second = []]: readonly Cells[], grade: number): boolean {
  return grade === 2 || STATUS_HEADING.test(headings[1] ?? '') || new Set(second).size <= second.length / 3;
}

function isIdNumber(heading: string, cells: Cells): boolean {
  const filled = cells.filter(Boolean);
  return ID_NUMBER_HEADING.test(heading) || (filled.length > 0 && filled.every((cell) => /^\d+$/.test(cell)));
}

/**
 * Where the columns are, if the rows have the shape of Moodle's grading worksheet. That is translated, headings and
 * all, but its columns keep their order: identifier, [full name, [user name], [ID number], [email]], status, [group],
 * grade, maximum grade, whether the grade can be changed, and the times of the last changes. A blind worksheet lacks
 * the names.
 */
function worksheetPlaces(headings: Cells, rows: readonly Cells[]): Places | undefined {
  if (!splitIdentifier(rows[0]?.[0] ?? '')) return undefined;
  const participants = rows.filter(([first = '']) => splitIdentifier(first));
  const columns = headings.map((_, at) => participants.map((cells) => cells[at] ?? ''));
  const grade = placeOfMaximum(columns) - 1;
  if (grade < 0) return undefined;
  const email = columns.slice(0, grade).findLastIndex((cells) => cells.some((cell) => /^\S+@\S+$/.test(cell)));
  if (email < 0 && isBlind(headings, columns, grade)) return { participant: 0, group: grade > 2 ? 2 : -1 };
  const lastIdentity = email < 0 ? grade - 2 : email - 1;
  const sisId = columns.findLastIndex(
    (cells, at) => at > 1 && at <= lastIdentity && isIdNumber(headings[at] ?? '', cells),
  );
  const status = Math.max(1, sisId, email) + 1;
  const login = email > 2 && sisId !== 2 ? 2 : -1;
  return { participant: 0, name: 1, sisId, login, email, group: grade - 1 > status ? grade - 1 : -1 };
}

export const DELIMITERS = [',', ';', '\t'];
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

type Column = keyof typeof HEADINGS;

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** The same cells, neither trimmed nor normalised. */
  readonly written: readonly string[];
}

interface RosterTable {
  readonly headings: readonly string[];
  readonly writtenHeadings: readonly string[];
  /** Where each column is, or -1. */
  readonly places: Readonly<Record<Column, number>>;
  readonly rows: readonly Row[];
  readonly isCanvas: boolean;
}

function faultAt(line: number, text: string): InputError {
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
  const writtenHeadings = first?.written ?? [];
  return isRoster ? { headings, writtenHeadings, rows, places, isCanvas: isGradebook(headings) } : undefined;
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
export function readRows(text: string, delimiter: string): { rows: Row[]; brokenLine?: number } {
  const rows: Row[] = [];
  let line = 1;
  const keep = (cells: string[], { lines }: { lines: number }): null => {
    rows.push({ line, cells: cells.map((cell) => cell.trim().normalize()), written: cells });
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
function readRosterTable(text: string): RosterTable {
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

export interface Member {
  readonly student: string;
  readonly id: string | null;
  /** Their other ids, logins and addresses, by which a file may be named. */
  readonly aliases: readonly string[];
  /** The name of their group, or empty. */
  readonly group: string;
  /** The two parts of a Moodle worksheet's "Participant 12345". The number is the one in a download's names. */
  readonly participant: { readonly word: string; readonly number: string } | undefined;
  readonly gradebookCells: readonly string[];
  /** Their whole row, as it was written. */
  readonly row: readonly string[];
}

export interface Roster {
  readonly members: readonly Member[];
  readonly headings: readonly string[];
  /** The headings, neither trimmed nor normalised. */
  readonly writtenHeadings: readonly string[];
  /** The roster is a Canvas gradebook, so its ids are those in the names of a Canvas download. */
  readonly isCanvas: boolean;
  /** The roster is Moodle's grading worksheet. */
  readonly isWorksheet: boolean;
  /** The cells of a gradebook's row "Points Possible", under the headings. Empty if there is no such row. */
  readonly pointsPossible: readonly string[];
}

/** What a spreadsheet leaves of a long number. */
const ROUNDED_NUMBER = /^\d[.,]\d+E\+\d+$/;
const POINTS_POSSIBLE = /^points\spossible$/i;

/** The name run together, with each of its words first in turn, since a roster may not say where the surname starts. */
export function nameForms(name: string): string[] {
  const words = name.split(/[\s,]+/, 12).map(letters);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join('')).filter(Boolean);
}

/**
 * Whether a name in a download fits the member whose id it has. It may be cut short or have a middle name more. Before
 * 4.1 Moodle puts the group's name in front, and in blind marking it has only its word for a participant.
 */
export function goesBy({ student, aliases, participant }: Member, name: string): boolean {
  const given = letters(name);
  const forms = [...nameForms(student), letters(participant?.word ?? '')].filter(Boolean);
  const fits = (form: string): boolean => form.startsWith(given) || given.startsWith(form) || given.endsWith(form);
  return forms.some(fits) || aliases.map(letters).includes(given);
}

/** Canvas puts the posting policy under its headings, in a row that names nobody, and then the points. */
function isAboutAssignments({ student, id }: Member): boolean {
  return id === null && (student === '' || POINTS_POSSIBLE.test(student));
}

/** Canvas adds a test student when a teacher tries the course as a student. */
function isTestStudent({ student, gradebookCells: [, , sisId] }: Member): boolean {
  return /^(?:student, test|test student)$/i.test(student) && !sisId;
}

/** A data tool may write 12345 as "12345.0". */
function idOf(cell: string): string {
  return cell.replace(/^(\d+)\.0$/, '$1');
}

/** A comma too many shifts the cells after it, even if the last is empty. A spreadsheet pads the headings to match. */
function checkWidth({ line, cells }: Row, headings: readonly string[]): void {
  const width = headings.findLastIndex(Boolean) + 1;
  if (cells.length <= headings.length && !cells.slice(width).some(Boolean)) return;
  throw faultAt(
    line,
    'this row has more cells than there are headings. Put a name that has a comma in quotation marks.',
  );
}

/** Students do not know their participant number, so it is their id only in a worksheet that has no other. */
function memberOf({ cells, written: row }: Row, { places }: RosterTable): Member {
  const cell = (column: Column): string => cells[places[column]] ?? '';
  const participant = splitIdentifier(cell('participant'));
  const student = cell('name') || [cell('last'), cell('first')].filter(Boolean).join(', ') || cell('participant');
  const id = idOf(cell('id'));
  const sisId = idOf(cell('sisId'));
  const login = cell('login');
  const email = cell('email');
  const ids = participant ? [sisId, email, login, participant.number] : [id, sisId, login, email];
  const aliases = [...ids, email.replace(/@.*/, '')].filter(Boolean);
  const gradebookCells = [student, id, sisId, login, cell('section')];
  return { student, id: aliases[0] ?? null, aliases, group: cell('group'), participant, gradebookCells, row };
}

function faultOf(
  { student, id, participant }: Member,
  earlier: Member | undefined,
  { isCanvas, places }: RosterTable,
): string | undefined {
  if (!student) return 'this row has no name. Fill it in, or remove the row.';
  if (places.participant >= 0 && !participant) return `${quote(student)} has no participant number. Remove the row.`;
  if (id === null) return isCanvas ? `${quote(student)} has no id. Fill it in, or remove the row.` : undefined;
  if (ROUNDED_NUMBER.test(id))
    return `a spreadsheet has rounded the id to ${quote(id)}. Export the file again, with the ids as text.`;
  if (earlier && earlier.student !== student)
    return `${quote(student)} has the same id as ${quote(earlier.student)}. Give each student an id of their own.`;
  return undefined;
}

/** Someone in two sections may be listed twice. */
function membersOf(table: RosterTable): Member[] {
  const members = new Map<string | Row, Member>();
  for (const row of table.rows) {
    checkWidth(row, table.headings);
    const member = memberOf(row, table);
    if (isAboutAssignments(member)) continue;
    const earlier = members.get(member.id ?? row);
    const fault = faultOf(member, earlier, table);
    if (fault) throw faultAt(row.line, fault);
    if (!earlier && !isTestStudent(member)) members.set(member.id ?? row, member);
  }
  return [...members.values()];
}

export function parseRoster(text: string, name: string): Checked<Roster> {
  try {
    const table = readRosterTable(text);
    const members = membersOf(table);
    if (members.length === 0)
      return refuse(`${displayPath(name)} lists no students. Add a row for each under the headings.`);
    const { headings, writtenHeadings, isCanvas, places, rows } = table;
    const points = rows.find(({ cells }) => cells.some((cell) => POINTS_POSSIBLE.test(cell)));
    const isWorksheet = places.participant >= 0;
    return accept({ members, headings, writtenHeadings, isCanvas, isWorksheet, pointsPossible: points?.cells ?? [] });
  } catch (error) {
    if (error instanceof InputError) return refuse(`${displayPath(name)}, ${error.message}`);
    throw error;
  }
}

export function readRoster(files: Files, path: string): Roster {
  return orThrow(parseRoster(orThrow(readText(files, path, 'roster', 32 * MEGABYTE)), path));
}
