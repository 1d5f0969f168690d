import { accept, type Checked, InputError, refuse } from '../core/checked.js';
import { displayPath } from '../core/files.js';
import { quote } from '../core/text.js';
import { letters } from './hand-ins/order.js';
import { type Column, faultAt, type RosterTable, type Row, readRosterTable } from './roster-table.js';
import { splitIdentifier } from './roster-worksheet.js';

export interface Member {
  readonly student: string;
  readonly id: string | null;
  /** Their other ids, logins and addresses, by which a file may be named. */
  readonly aliases: readonly string[];
  /** Its name, or empty. */
  readonly group: string;
  /** The two parts of a Moodle worksheet's "Participant 12345". The number is the one in a download's names. */
  readonly participant: { readonly word: string; readonly number: string } | undefined;
  readonly gradebookCells: readonly string[];
}

export interface Roster {
  readonly members: readonly Member[];
  readonly headings: readonly string[];
  /** It is a Canvas gradebook, so its ids are those in the names of a Canvas download. */
  readonly isCanvas: boolean;
  /** It is Moodle's grading worksheet. */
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

/** Canvas adds one when a teacher tries the course as a student. */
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
function memberOf({ cells }: Row, { places }: RosterTable): Member {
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
  return { student, id: aliases[0] ?? null, aliases, group: cell('group'), participant, gradebookCells };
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
    const { headings, isCanvas, places, rows } = table;
    const points = rows.find(({ cells }) => cells.some((cell) => POINTS_POSSIBLE.test(cell)));
    const isWorksheet = places.participant >= 0;
    return accept({ members, headings, isCanvas, isWorksheet, pointsPossible: points?.cells ?? [] });
  } catch (error) {
    if (error instanceof InputError) return refuse(`${displayPath(name)}, ${error.message}`);
    throw error;
  }
}
