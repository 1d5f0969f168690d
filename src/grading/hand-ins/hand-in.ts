// Students and their hand-ins, and how their names are compared and ordered.

import type { Checked } from '../../core/checked.js';

export interface HandInFile {
  /** Within the student's work, with `/` between its parts. It never leads outside. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Another way to take a hand-in, as when an older copy of a file may be the one that was meant. */
export interface OtherReading {
  readonly files: readonly HandInFile[];
  /** What was chosen and what was passed over. The student is flagged with it if this reading earns more. */
  readonly doubt: string;
}

/** The files of a hand-in, as they are marked. */
export interface Work {
  readonly files: readonly HandInFile[];
  /** The hand-in's empty folders, which a build may expect to write in. */
  readonly emptyFolders?: readonly string[];
  /** Why this may be the work of several students. The student is flagged with it, whatever the mark. */
  readonly doubtOfOwner?: string | undefined;
  readonly otherReadings: readonly OtherReading[];
  /** What could not be used, such as an archive of an unknown kind. The student is flagged with it if points are lost. */
  readonly doubts: readonly string[];
}

export interface CanvasFile {
  readonly id: string;
  readonly name: string;
}

/** One student's work. Its names are as they came, and may hold anything. */
export interface HandIn {
  readonly student: string;
  readonly id: string | null;
  readonly late: boolean;
  /** Whose download it came in, which says what kind of id it has. Absent for a plain name. */
  readonly service?: 'canvas' | 'moodle' | 'gradescope' | undefined;
  /** The files that were uploaded to Canvas, by whose ids it takes feedback. A typed answer has none. */
  readonly canvasFiles?: readonly CanvasFile[] | undefined;
  /** The student's other ids, logins and names. */
  readonly aliases?: readonly string[] | undefined;
  /** What a person should look at, each in a sentence. */
  readonly doubts: readonly string[];
  /** Reads the files, or says why they cannot be read. Nothing is kept, so a class of any size fits in memory. */
  open(): Promise<Checked<Work>>;
}

/** A member of the class, or someone who handed in work without being on the roster. */
export interface Student extends Omit<HandIn, 'open' | 'service'> {
  /** Absent if they handed in nothing. The members of a group share one, which has the group's name and id. */
  readonly handIn?: HandIn | undefined;
  /** Their row of a gradebook, in the columns that name a student there. */
  readonly gradebookCells?: readonly string[] | undefined;
}

/** Lower case, without accents. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A name's letters and digits alone, folded. */
export function letters(name: string): string {
  return folded(name).replace(/[^\p{L}\p{N}]/gu, '');
}

export function compareCodes(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Numbers are padded, so that 2 comes before 10. */
function sortKey(name: string): string {
  return folded(name).replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

/** By name and then by id. No locale changes the order, so that reports repeat. */
export function inNameOrder<T extends { readonly student: string; readonly id: string | null }>(
  all: readonly T[],
): T[] {
  return all
    .map((one) => ({ one, key: [sortKey(one.student), one.student, sortKey(one.id ?? '')].join('\0') }))
    .sort((a, b) => compareCodes(a.key, b.key))
    .map(({ one }) => one);
}

export function groupedBy<T, K>(all: Iterable<T>, keyOf: (one: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const one of all) {
    const key = keyOf(one);
    const group = groups.get(key);
    if (group) group.push(one);
    else groups.set(key, [one]);
  }
  return groups;
}
