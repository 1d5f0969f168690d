// What each test of each student came to, kept under a digest of all that it rests on, so that a second run repeats only
// what changed.
//
// Some marks rest on the best games of the class. For those, what the program wrote is kept too. When anyone's games
// change, everyone's are played again from that record, and so no program gets a second try that it was not given.

import * as v from 'valibot';
import { type Assignment, isPersonal, isProgram, seedNameOf, type Test } from '../assignment.js';
import { groupedBy, type HandIn, type HandInFile, type Student } from '../hand-ins/hand-in.js';
import { type GameMark, markAttempt } from '../marks.js';
import type { ConfinementKind } from '../programs.js';
import type { PlayedTest, TestKeeper } from '../student-work.js';
import { Tape, type TapedRun } from '../tape.js';
import { resultOf } from '../test-result.js';
import { type Digest, digestOfFiles, type Survey } from './survey.js';

const HEAD = { format: 'perilune-kept-test', version: 1 } as const;
const FILE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(HEAD.format), version: v.literal(HEAD.version), digest: v.string(), test: v.unknown() }),
);
/** These keys of a test change how its result is shown or weighed, and not how its games go. */
const OUTWARD_KEYS = ['name', 'points', 'visibility'];
/** Stands for a game until the whole class has played. No report ever has it. */
const UNSETTLED: GameMark = { share: 0, feedback: '' };

export interface KeptTest {
  /** Absent until the whole class has played, if they rest on that. */
  readonly marks?: readonly GameMark[] | undefined;
  /** Present if the marks rest on the class. A script needs no runs, so its list is empty. */
  readonly runs?: readonly TapedRun[] | undefined;
  /** The digest of the class's games that those marks were given among. */
  readonly among?: string | undefined;
  readonly confinement?: ConfinementKind | undefined;
}

export function keptTestText(test: KeptTest, digest: Digest): string {
  return `${JSON.stringify({ ...HEAD, digest: digest([JSON.stringify(test)]), test })}\n`;
}

/** `undefined` unless the text is just as this version of the format wrote it. */
export function keptTestIn(text: string | undefined, digest: Digest): KeptTest | undefined {
  const { success, output } = v.safeParse(FILE, text);
  const isWhole = success && output.digest === digest([JSON.stringify(output.test) ?? '']);
  return isWhole ? (output.test as KeptTest) : undefined;
}

export interface KeptParts {
  readonly assignment: Assignment;
  readonly survey: Survey;
  readonly digest: Digest;
  /** Stands for this package's version and the instructor's files. */
  readonly surroundings: string;
  digestOfBoard(path: string): string;
  /** Whether `--again` names this student. */
  isAskedAgain(student: Student): boolean;
  read(key: string): string | undefined;
  write(key: string, text: string): void;
}

/** All that a test's games rest on, whoever plays them. Which file is a script depends on what other tests ask for. */
function termsOf(test: Test, { assignment, surroundings, digestOfBoard }: KeptParts): string {
  const { build, exposed, tests } = assignment;
  const keys = Object.entries(test.written).filter(([key]) => !OUTWARD_KEYS.includes(key));
  const around =
    test.kind === 'script' ? tests.map(({ kind, target }) => kind === 'script' && target) : [build, exposed];
  return JSON.stringify([surroundings, keys.sort(), test.board && digestOfBoard(test.board), around]);
}

function endedBadly({ marks, runs = [] }: KeptTest, test: Test): boolean {
  if (!marks) return runs.some(({ fault }) => fault);
  return ['error', 'timeout'].includes(resultOf(test, marks).status);
}

export class KeptMarks {
  /** The students and the tests that have games to be played, anew or from a record. */
  readonly toPlay = { students: new Set<Student>(), tests: new Set<Test>() };
  /** Whether any program must run. */
  runsPrograms: boolean = false;
  /** How the programs were confined, in this run or else in an earlier one. */
  confinement: ConfinementKind | undefined;
  /** How many results were taken as they were kept, and how many were made in this run. */
  readonly counts = { kept: 0, made: 0 };
  private readonly terms: ReadonlyMap<Test, string>;
  private readonly sharers: ReadonlyMap<HandIn | undefined, readonly Student[]>;
  private readonly madeNow = new Set<string>();
  /** For each test on which the whole class has played, the digest of its games. */
  private readonly among = new Map<Test, string>();
  private hasUnsettled = false;

  constructor(private readonly parts: KeptParts) {
    const { tests } = parts.assignment;
    const terms = tests.map((test) => termsOf(test, parts));
    const twinsBefore = (at: number): number => terms.slice(0, at).filter((other) => other === terms[at]).length;
    this.terms = new Map(tests.map((test, at) => [test, `${terms[at]} ${twinsBefore(at)}`]));
    this.sharers = groupedBy(parts.survey.keys(), ({ handIn }) => handIn);
    for (const test of tests) this.plan(test);
  }

  /** `markAll` is called a second time if some marks had to wait for the whole class. No game is held in between. */
  async settle<Results>(markAll: () => Promise<Results>): Promise<Results> {
    const results = await markAll();
    if (!this.hasUnsettled) return results;
    for (const test of this.terms.keys()) this.among.set(test, this.digestOfClass(test));
    return markAll();
  }

  keeperOf(student: Student, files: readonly HandInFile[]): TestKeeper {
    const work = digestOfFiles(files, this.parts.digest);
    return async (test, play) => {
      const key = this.keyOf(test, student, work);
      const kept = this.usable(key, test, student, work !== this.parts.survey.get(student)?.files);
      if (kept?.marks && (!kept.runs || (kept.among && kept.among === this.among.get(test)))) return kept.marks;
      const tape = new Tape(kept?.runs);
      return this.keep(key, test, await play(tape), tape);
    };
  }

  private keep(key: string, test: Test, played: PlayedTest, { runs }: Tape): PlayedTest {
    const restsOnClass = played.some((game) => 'task' in game);
    const among = this.among.get(test);
    const mustWait = restsOnClass && among === undefined;
    const marks = mustWait ? undefined : played.map((game) => ('task' in game ? markAttempt(game, test) : game));
    const kept = { marks, ...(restsOnClass && { runs, among }), confinement: this.confinement };
    this.parts.write(key, keptTestText(kept, this.parts.digest));
    this.madeNow.add(key);
    this.hasUnsettled ||= mustWait;
    return marks ?? [UNSETTLED];
  }

  private plan(test: Test): void {
    const among = this.digestOfClass(test);
    const onClass: Student[] = [];
    let isSettled = true;
    for (const [student, { files }] of this.parts.survey) {
      const kept = this.usable(this.keyOf(test, student, files), test, student);
      if (test.kind !== 'manual') this.counts[kept ? 'kept' : 'made']++;
      this.confinement ??= kept?.confinement;
      if (!kept) this.mustPlay(test, [student]);
      if (kept?.runs) onClass.push(student);
      this.runsPrograms ||= !kept && isProgram(test);
      isSettled &&= kept !== undefined && (!kept.runs || kept.among === among);
    }
    if (isSettled) this.among.set(test, among);
    else this.mustPlay(test, onClass);
  }

  private mustPlay(test: Test, students: readonly Student[]): void {
    this.toPlay.tests.add(test);
    for (const student of students) this.toPlay.students.add(student);
  }

  private digestOfClass(test: Test): string {
    const { survey, digest, read } = this.parts;
    const games = [...survey].flatMap(([student, { files, otherReadings }]) =>
      [files, ...otherReadings].flatMap((work) => {
        const key = this.keyOf(test, student, work);
        const runs = keptTestIn(read(key), digest)?.runs;
        return runs ? [digest([key, JSON.stringify(runs)])] : [];
      }),
    );
    return digest(games.sort());
  }

  /** Another way to take a hand-in, such as an older copy, is not tried again merely because it failed. */
  private usable(key: string, test: Test, student: Student, isOtherReading: boolean = false): KeptTest | undefined {
    const kept = keptTestIn(this.parts.read(key), this.parts.digest);
    if (!kept || this.madeNow.has(key)) return kept;
    return this.parts.isAskedAgain(student) || (!isOtherReading && endedBadly(kept, test)) ? undefined : kept;
  }

  /** A hand-in's own name stays the same when a roster is added. The members of a group each play for themselves. */
  private ownerOf(test: Test, student: Student): string {
    const { handIn } = student;
    const isShared = this.sharers.get(handIn)?.length !== 1;
    return seedNameOf(!handIn || isShared || isPersonal(test) ? student : handIn);
  }

  /** A script on a seed of the student's own is also tried on the seeds of their other names. */
  private keyOf(test: Test, student: Student, work: string): string {
    const { aliases, handIn } = student;
    const names = isPersonal(test) && test.kind === 'script' ? [student.student, aliases, handIn?.id] : [];
    const own = JSON.stringify([
      work,
      this.parts.survey.get(student)?.emptyFolders,
      this.ownerOf(test, student),
      names,
    ]);
    return this.parts.digest([this.terms.get(test) ?? '', own]);
  }
}
