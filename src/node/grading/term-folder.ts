// The folder of `--out`. It never rewrites the sheet, and sets aside whatever else was changed since it was written.

import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import * as v from 'valibot';
import { InputError, orThrow } from '../../core/checked.js';
import { causeOf, displayPath, readText, spareName } from '../../core/files.js';
import { MEGABYTE } from '../../core/numbers.js';
import { quote } from '../../core/text.js';
import type { Assignment } from '../../grading/assignment.js';
import type { HandInFile } from '../../grading/hand-ins/hand-in.js';
import { isClutter } from '../../grading/hand-ins/items.js';
import { HISTORY, type History } from '../../grading/term/adjustments.js';
import { CLASS_RECORD, type ClassRecord, slipBetween } from '../../grading/term/class-record.js';
import { digestOfFiles } from '../../grading/term/survey.js';
import { diskFiles } from '../files.js';
import { takeLongLock } from '../lock.js';
import { makeFolder, renameWhenFree, writeAtomically } from '../safe-writes.js';
import { digest, filesIn } from './digests.js';
import { isWithin, realPathOf } from './paths.js';

export const SHEET = 'adjust.csv';
export const FEEDBACK = 'feedback';
export const HAND_INS = 'hand-ins';
const SET_ASIDE = 'set-aside';
const OWN = '.perilune';
const OWNER = `${OWN}/assignment.json`;
const LEDGER = `${OWN}/ledger.json`;
const KEPT = `${OWN}/kept`;
const DRAFTS = `${OWN}/drafts`;
const LOCK = `${OWN}/run.lock`;
const MAX_SHEET_BYTES = 32 * MEGABYTE;

const OWNER_HEAD = { format: 'perilune-term-assignment', version: 1 } as const;
const OWNER_SCHEMA = v.object({
  title: v.string(),
  path: v.optional(v.string()),
  tests: v.optional(v.array(v.string())),
  class: v.optional(CLASS_RECORD),
});
const LEDGER_HEAD = { format: 'perilune-term-ledger', version: 1 } as const;
const LEDGER_SCHEMA = v.object({
  format: v.literal(LEDGER_HEAD.format),
  version: v.literal(LEDGER_HEAD.version),
  /** The digest of each report and each student's folder as it was written, by its path. */
  written: v.array(v.tuple([v.string(), v.string()])),
  students: v.array(v.tuple([v.string(), HISTORY])),
});

export class TermFolder {
  /** For the instructor. */
  readonly notes: string[] = [];
  /** By the student's id, or else their name. */
  histories = new Map<string, History>();
  private written = new Map<string, string>();

  constructor(readonly named: string) {}

  pathOf(name: string): string {
    return join(this.named, name);
  }

  /** Throws an `InputError` unless the folder is new, empty, or this assignment's. It writes nothing. */
  check(assignment: Assignment, assignmentPath: string): void {
    this.orExplain('', () => {
      const names = existsSync(this.named) ? readdirSync(this.named) : [];
      const owner =
        this.json(OWNER, OWNER_SCHEMA) ?? (this.has(OWN) ? undefined : this.json('marks.json', OWNER_SCHEMA));
      const other = names.find((name) => !isClutter(name) && !name.includes(SHEET));
      if (other !== undefined && !owner && !this.has(OWN)) this.refuse(`holds other things, such as ${quote(other)}`);
      const link = [OWN, KEPT, DRAFTS, LOCK, FEEDBACK, HAND_INS, SET_ASIDE].find((name) =>
        this.has(name)?.isSymbolicLink(),
      );
      if (link) this.refuse(`has a link in place of the folder ${quote(link)}`);
      if (owner) this.checkOwner(owner, assignment, assignmentPath);
    });
  }

  /** Throws an `InputError` if the class is so unlike the last run's that the command is likely a slip. Gives the last. */
  checkClass(now: ClassRecord): ClassRecord | undefined {
    const was = this.orExplain('', () => this.json(OWNER, OWNER_SCHEMA)?.class);
    const shown = (path: string): string => displayPath(relative('.', resolve(realPathOf(this.named), path)));
    const slip = was && slipBetween(was, now, shown);
    if (!slip) return was;
    throw new InputError(
      `${displayPath(this.named)} ${slip}\nNothing was written. If you mean the change, remove ${this.shown(OWNER)} and run again. The sheet and the kept results stay.`,
    );
  }

  /** Keeps other runs out. Gives the way to let them in again. */
  lock(): () => void {
    const unlock = this.orExplain('', () => takeLongLock(this.pathOf(LOCK)));
    if (unlock) return unlock;
    throw new InputError(
      `Another run is marking in ${displayPath(this.named)}. Wait for it to end, and run again. If there is none, remove ${this.shown(LOCK)}.`,
    );
  }

  /** Makes the folder, so that one that cannot be written is found before a long batch. */
  open({ title, tests }: Assignment, assignmentPath: string, record: ClassRecord): void {
    this.orExplain('', () => {
      rmSync(this.pathOf(DRAFTS), { recursive: true, force: true });
      for (const name of [KEPT, DRAFTS, HAND_INS]) makeFolder(this.pathOf(name));
      const owner = { ...OWNER_HEAD, title, path: this.wayTo(assignmentPath), tests: tests.map(({ name }) => name) };
      writeAtomically(this.pathOf(OWNER), `${JSON.stringify({ ...owner, class: record })}\n`);
      const ledger = this.json(LEDGER, LEDGER_SCHEMA);
      const loss =
        'is damaged, or of a newer version, so all that is on the sheet counts for the hand-ins as they are now';
      if (!ledger && this.has(LEDGER)) this.setAside(LEDGER, loss);
      this.written = new Map(ledger?.written);
      this.histories = new Map(ledger?.students);
    });
  }

  /** `undefined` until it has been made. */
  sheetText(): string | undefined {
    return this.has(SHEET) && orThrow(readText(diskFiles, this.pathOf(SHEET), 'sheet', MAX_SHEET_BYTES));
  }

  makeSheet(text: string): void {
    if (this.has(SHEET)) return;
    this.orExplain(SHEET, () => writeAtomically(this.pathOf(SHEET), text));
    if (this.histories.size > 0) this.notes.push(`${this.shown(SHEET)} was gone, so an empty one has been made.`);
  }

  /** A spreadsheet offers to save in its own format, which is not read. */
  noteOtherSheets(): void {
    const timeOf = (name: string): number => this.has(name)?.mtimeMs ?? 0;
    for (const name of ['adjust.xlsx', 'adjust.xls', 'adjust.ods', 'adjust.numbers'])
      if (timeOf(name) > timeOf(SHEET))
        this.notes.push(`${this.shown(name)} is newer than ${SHEET}, and is not read. Save it as CSV.`);
  }

  readKept(key: string): string | undefined {
    return this.text(`${KEPT}/${key}.json`);
  }

  /** A write that is cut short fails the check of its digest, and so costs only that test. */
  writeKept(key: string, text: string): void {
    const path = this.pathOf(`${KEPT}/${key}.json`);
    this.orExplain(KEPT, () => {
      rmSync(path, { recursive: true, force: true });
      writeFileSync(path, text);
    });
  }

  writeReport(name: string, content: string | Uint8Array): void {
    const files = [{ path: '', bytes: Buffer.from(content) }];
    const willBe = digestOfFiles(files, digest);
    this.orExplain(name, () => {
      const is = this.digestOf(name);
      if (is && is !== willBe && is !== this.written.get(name)) this.setAside(name, 'is not as it was written');
      if (is !== willBe) writeAtomically(this.pathOf(name), content);
      this.written.set(name, willBe);
    });
  }

  /** A copy that the instructor has built or annotated stays for as long as the hand-in is the same. */
  writeHandIn(student: string, files: readonly HandInFile[]): void {
    const name = `${HAND_INS}/${student}`;
    const willBe = digestOfFiles(files, digest);
    if (this.has(name) && (this.written.get(name) === willBe || this.digestOf(name) === willBe)) {
      this.written.set(name, willBe);
      return;
    }
    const draft = this.orExplain(name, () => this.draftOf(student, files));
    this.orExplain(name, () => {
      this.drop(name, 'is not as it was written, and the hand-in has changed');
      renameWhenFree(draft, this.pathOf(name));
    });
    this.written.set(name, willBe);
  }

  dropHandInsBut(students: ReadonlySet<string>): void {
    this.orExplain(HAND_INS, () => {
      for (const student of readdirSync(this.pathOf(HAND_INS)))
        if (!students.has(student.normalize()) && !isClutter(student))
          this.drop(`${HAND_INS}/${student}`, 'is no hand-in of this class');
    });
  }

  saveLedger(): void {
    const ledger = { ...LEDGER_HEAD, written: [...this.written], students: [...this.histories] };
    this.orExplain(LEDGER, () => writeAtomically(this.pathOf(LEDGER), `${JSON.stringify(ledger)}\n`));
  }

  /** A title is not enough, since assignments that have none are named after their files, which may be alike. */
  private checkOwner(owner: v.InferOutput<typeof OWNER_SCHEMA>, { title, tests }: Assignment, path: string): void {
    const sharesTest = tests.some(({ name }) => owner.tests?.includes(name) ?? true);
    if (owner.title === title && (sharesTest || owner.path === this.wayTo(path))) return;
    const sign = this.shown(this.has(OWNER) ? OWNER : 'marks.json');
    this.refuse(`was made for another assignment, ${quote(owner.title)}`, ` If it is the same one, remove ${sign}.`);
  }

  wayTo(path: string): string {
    return relative(realPathOf(this.named), realPathOf(path));
  }

  private draftOf(student: string, files: readonly HandInFile[]): string {
    const draft = join(realPathOf(this.pathOf(DRAFTS)), student);
    mkdirSync(draft);
    for (const { path, bytes } of files) {
      const place = join(draft, path);
      try {
        if (!isWithin(place, draft)) throw new Error('it would lie outside');
        makeFolder(dirname(place));
        writeFileSync(place, bytes, { flag: 'wx' });
      } catch (error) {
        this.notes.push(`${this.shown(`${HAND_INS}/${student}`)} lacks ${quote(path)}: ${causeOf(error)}.`);
      }
    }
    return draft;
  }

  private drop(name: string, whyKept: string): void {
    const is = this.digestOf(name);
    if (is && is === this.written.get(name)) rmSync(this.pathOf(name), { recursive: true });
    else if (is) this.setAside(name, whyKept);
    this.written.delete(name);
  }

  private setAside(name: string, why: string): void {
    makeFolder(this.pathOf(SET_ASIDE));
    const spare = spareName(diskFiles, this.pathOf(join(SET_ASIDE, basename(name))), 'old');
    renameWhenFree(this.pathOf(name), spare);
    this.notes.push(`${this.shown(name)} ${why}. It is kept as ${displayPath(spare)}.`);
  }

  private digestOf(name: string): string | undefined {
    return this.has(name) && digestOfFiles(filesIn(this.pathOf(name)), digest);
  }

  private has(name: string): Stats | undefined {
    return lstatSync(this.pathOf(name), { throwIfNoEntry: false });
  }

  private text(name: string): string | undefined {
    return this.has(name)?.isFile() ? readFileSync(this.pathOf(name), 'utf8') : undefined;
  }

  private json<Data>(name: string, schema: v.GenericSchema<unknown, Data>): Data | undefined {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), this.text(name));
    return parsed.success ? parsed.output : undefined;
  }

  private shown(name: string): string {
    return displayPath(this.pathOf(name));
  }

  private refuse(why: string, otherRemedy: string = ''): never {
    throw new InputError(`${displayPath(this.named)} ${why}. Give --out a new or an empty folder.${otherRemedy}`);
  }

  private orExplain<Value>(name: string, work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      if (error instanceof InputError) throw error;
      const remedy = name ? 'Close any program that has it open, or make room, and run again' : 'Choose another folder';
      throw new InputError(`${this.shown(name)} cannot be written: ${causeOf(error)}. ${remedy}.`);
    }
  }
}
