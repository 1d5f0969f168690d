// One pass over the hand-ins before any is marked. It keeps only digests, which tell what has changed since the last
// run, and whose sources are the same.

import type { Assignment } from '../assignment.js';
import { groupedBy, type HandInFile, type Student } from '../hand-ins/hand-in.js';
import { lastPart, Wanted } from '../hand-ins/wanted.js';
import type { StudentResult } from '../mark-class.js';
import { personOf } from './sheet-names.js';

/** A short text that differs whenever any of the parts does. */
export type Digest = (parts: readonly (string | Uint8Array)[]) => string;

const SOURCE_FILE =
  /\.(?:[ch](?:c|h|pp|xx|\+\+)?|py|java|kt|scala|[cm]?[jt]sx?|cs|go|rs|rb|php|pl|lua|swift|m|r|jl|hs|ml|rkt|scm|lisp|clj|exs?|erl|dart|zig|pas|f90|asm|s|sh)$/i;
/** If a whole class hands in the skeleton, naming everyone to everyone would swamp the reports. */
const MAX_SAME_AS = 50;

/** What is kept of a hand-in that could be read. */
export interface Digests {
  /** Of its files, just as they are. */
  readonly files: string;
  readonly emptyFolders: readonly string[];
  /** Of each of the other ways to take it. */
  readonly otherReadings: readonly string[];
  /** Of the student's own text without its white space, if there is any. */
  readonly source: string | undefined;
  /** Whether that text is a program, and not only scripts or other answers. */
  readonly isProgram: boolean;
}

export type Survey = ReadonlyMap<Student, Digests>;

export interface SurveyParts {
  readonly assignment: Assignment;
  /** The paths of the instructor's files within a hand-in. */
  readonly givenPaths: readonly string[];
  readonly digest: Digest;
  decode(bytes: Uint8Array): string;
  onProgress(share: number): void;
  onFiles?(student: Student, files: readonly HandInFile[]): void;
}

export function digestOfFiles(files: readonly HandInFile[], digest: Digest): string {
  const inOrder = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  return digest(inOrder.flatMap(({ path, bytes }) => [path, bytes]));
}

/** The names of the files do not count, so that renaming one hides nothing. */
function sourceOf(
  files: readonly HandInFile[],
  wanted: Wanted,
  { givenPaths, decode, digest }: SurveyParts,
): Pick<Digests, 'source' | 'isProgram'> {
  const given = givenPaths.map((path) => lastPart(path).toLowerCase());
  const own = files.filter(({ path }) => !given.includes(lastPart(path).toLowerCase()));
  const programs = own.filter(({ path }) => SOURCE_FILE.test(path));
  const answers = own.filter(({ path }) => wanted.uses(path) || (wanted.takesAnyName && files.length === 1));
  const isProgram = programs.length > 0;
  const texts = (isProgram ? programs : answers).map(({ bytes }) => decode(bytes).replace(/\s+/g, '')).filter(Boolean);
  return { source: texts.length > 0 ? digest(texts.sort()) : undefined, isProgram };
}

export async function surveyClass(students: readonly Student[], parts: SurveyParts): Promise<Survey> {
  const survey = new Map<Student, Digests>();
  const wanted = new Wanted(parts.assignment);
  for (const [index, student] of students.entries()) {
    const work = await student.handIn?.open();
    parts.onProgress((index + 1) / students.length);
    if (!work?.ok) continue;
    const { files, otherReadings, emptyFolders = [] } = work.value;
    survey.set(student, {
      files: digestOfFiles(files, parts.digest),
      emptyFolders,
      otherReadings: otherReadings.map((other) => digestOfFiles(other.files, parts.digest)),
      ...sourceOf(files, wanted, parts),
    });
    parts.onFiles?.(student, files);
  }
  return survey;
}

/** Students who each find the best route may well write it alike. */
function hasOnlyBestScripts({ tests }: StudentResult, assignment: Assignment): boolean {
  const scripts = tests.filter(({ status }, at) => assignment.tests[at]?.kind === 'script' && status !== 'missing');
  return scripts.length > 0 && scripts.every(({ status }) => status === 'passed');
}

/** The members of a group share one hand-in. */
function areStrangers(a: Student, b: Student): boolean {
  return a.handIn !== b.handIn && personOf(a) !== personOf(b);
}

export function withSameAs(results: readonly StudentResult[], survey: Survey, assignment: Assignment): StudentResult[] {
  const byHandIn = new Map([...survey].map(([{ handIn }, digests]) => [handIn, digests]));
  const sourceIn = (result: StudentResult): string | undefined => {
    const digests = byHandIn.get(result.student.handIn);
    return digests?.isProgram || !hasOnlyBestScripts(result, assignment) ? digests?.source : undefined;
  };
  const bySource = groupedBy(results, sourceIn);
  bySource.delete(undefined);
  return results.map((result) => {
    const sameAs: string[] = [];
    for (const { student } of bySource.get(sourceIn(result)) ?? [])
      if (areStrangers(student, result.student) && sameAs.push(student.student) === MAX_SAME_AS) break;
    return sameAs.length > 0 ? { ...result, sameAs } : result;
  });
}
