// What `--out` adds to one call of `perilune grade`: the sheet, the marks that are kept, and the folder's reports.

import { InputError } from '../core/checked.js';
import { displayPath } from '../core/files.js';
import { counted, grouped } from '../core/text.js';
import { type Assignment, seedNameOf } from '../grading/assignment.js';
import { groupedBy, type HandInFile, type Student } from '../grading/hand-ins/hand-in.js';
import type { Roster } from '../grading/hand-ins/roster.js';
import type { ClassFlags, StudentResult } from '../grading/mark-class.js';
import { type ClassMarks, classReport, feedbackFiles, fileNamesOf } from '../grading/reports/class-reports.js';
import { feedbackZipOf } from '../grading/reports/feedback-zip.js';
import { gradebookOf } from '../grading/reports/gradebooks.js';
import { reportPage } from '../grading/reports/report-page.js';
import { NO_WORK, showsHandIn, withSheet } from '../grading/term/adjustments.js';
import { type ClassRecord, classRecordOf, goneSince, shortList } from '../grading/term/class-record.js';
import { KeptMarks } from '../grading/term/kept-marks.js';
import { emptySheet, parseSheet, type Sheet } from '../grading/term/sheet.js';
import { ClassList, personOf } from '../grading/term/sheet-names.js';
import type { Survey } from '../grading/term/survey.js';
import { digest, digestOfFile, digestOfPackage } from '../node/grading/digests.js';
import { FeedbackFolder } from '../node/grading/feedback-folder.js';
import { FEEDBACK, HAND_INS, SHEET, TermFolder } from '../node/grading/term-folder.js';

const EVERYONE = 'all';

interface TermSetting {
  readonly assignment: Assignment;
  readonly assignmentPath: string;
  readonly students: readonly Student[];
  readonly roster: Roster | undefined;
  readonly flags: ClassFlags;
}

function askedAgain(names: readonly string[], list: ClassList): Set<string> {
  const people = names.flatMap((name) => {
    if (name === EVERYONE) return list.people;
    const found = list.find(name);
    if (!found.ok) throw new InputError(`--again: ${found.reason}`);
    return [found.value];
  });
  return new Set(people.map(personOf));
}

/** A student who handed in twice has the digests of both. */
function worksOf(students: readonly Student[], survey: Survey): Map<string, string> {
  const works = new Map<string, string>();
  for (const student of students) {
    const work = survey.get(student)?.files ?? (student.handIn ? 'unread' : NO_WORK);
    works.set(personOf(student), `${works.get(personOf(student)) ?? ''}${work}`);
  }
  return works;
}

/** Gives the name of each student's file, and what the instructor should know. */
export function writeFeedback(
  folder: FeedbackFolder,
  marks: ClassMarks,
  flags: ClassFlags,
): { names: string[]; notes: string[] } {
  const texts = feedbackFiles(marks, flags);
  const names = [...texts.keys()];
  // With --out the folder is the record of this very class, and the sheet may give points for no hand-in.
  const absent = flags.out === undefined ? names.filter((_, index) => !marks.results[index]?.student.handIn) : [];
  return { names, notes: folder.write(texts, { isWholeClass: !flags.single, absent }) };
}

export class TermRun {
  private readonly folder: TermFolder;
  private readonly record: ClassRecord;
  /** The names of the last run's hand-ins that this one lacks. */
  private readonly gone: readonly string[];
  private readonly list: ClassList;
  private readonly again: ReadonlySet<string>;
  /** The name of each hand-in's folder. A group's has the group's name, so that nobody is compared with their fellows. */
  private readonly copies: ReadonlyMap<Student, string>;
  private kept: KeptMarks | undefined;
  private unlock: (() => void) | undefined;

  /** Throws an `InputError` for whatever is wrong with the folder, the class, the sheet or `--again`. It writes nothing. */
  constructor(
    out: string,
    private readonly setting: TermSetting,
  ) {
    const { assignment, assignmentPath, students, roster, flags } = setting;
    this.folder = new TermFolder(out);
    this.list = new ClassList(students);
    this.folder.check(assignment, assignmentPath);
    this.record = classRecordOf(students, roster, flags.roster && this.folder.wayTo(flags.roster));
    this.gone = goneSince(this.folder.checkClass(this.record), this.record);
    this.again = askedAgain(flags.again ?? [], this.list);
    this.readSheet();
    this.copies = copyNames(students);
  }

  /** Takes the folder for this run alone. Call `close` afterwards, even if this throws. */
  open(): void {
    const { assignment, assignmentPath } = this.setting;
    this.unlock = this.folder.lock();
    this.feedbackFolder().checkEncodings();
    this.folder.open(assignment, assignmentPath, this.record);
    this.folder.makeSheet(emptySheet(assignment.tests, this.list));
  }

  close(): void {
    this.unlock?.();
  }

  copyHandIn(student: Student, files: readonly HandInFile[]): void {
    const name = this.copies.get(student);
    if (name !== undefined) this.folder.writeHandIn(name, files);
  }

  /** Call this once every hand-in has been surveyed and copied. */
  keptMarks(survey: Survey, givenFiles: string): KeptMarks {
    const { folder, copies, again } = this;
    folder.dropHandInsBut(new Set([...copies].flatMap(([student, name]) => (survey.has(student) ? name : []))));
    folder.saveLedger();
    this.kept = new KeptMarks({
      ...{ assignment: this.setting.assignment, survey, digest, digestOfBoard: digestOfFile },
      surroundings: digest([digestOfPackage(), givenFiles]),
      isAskedAgain: (student) => again.has(personOf(student)),
      read: (key) => folder.readKept(key),
      write: (key, text) => folder.writeKept(key, text),
    });
    return this.kept;
  }

  /** The sheet is read once more, since it may have been saved during a long run. */
  adjusted(results: readonly StudentResult[], survey: Survey): StudentResult[] {
    const { assignment, students } = this.setting;
    const sheet = this.readSheet();
    const works = worksOf(students, survey);
    const keys = historyKeys(students);
    const taken = new Set(keys);
    return results.map((unadjusted, index) => {
      const person = personOf(unadjusted.student);
      const key = keys[index] ?? '';
      const entry = {
        row: sheet.rows.get(person),
        work: works.get(person) ?? '',
        history: this.folder.histories.get(key),
        hadHandIn: this.hadHandIn(unadjusted.student, key, taken),
      };
      const { result, history } = withSheet(unadjusted, assignment, entry);
      this.folder.histories.set(key, history);
      return result;
    });
  }

  /** Gives the lines for standard error. */
  write(marks: ClassMarks): string[] {
    const { folder } = this;
    const feedback = this.feedbackFolder();
    const { flags } = this.setting;
    const { names, notes } = writeFeedback(feedback, marks, flags);
    const edited = feedback.read(names);
    const gradebook = gradebookOf(marks, flags, edited);
    const zip = feedbackZipOf(marks, flags, edited);
    const reports = {
      'report.html': reportPage(marks),
      'marks.csv': classReport(marks, { ...flags, format: 'excel' }),
      'marks.json': classReport(marks, { format: 'json' }),
      'gradebook.csv': gradebook.text,
      'feedback.zip': zip.bytes,
    };
    for (const [name, content] of Object.entries(reports)) folder.writeReport(name, content);
    folder.saveLedger();
    folder.noteOtherSheets();
    const allNotes = [...folder.notes, ...notes, ...this.notesOnGone(), ...this.notesOnRows(marks)].map(
      (note) => `Note: ${note}`,
    );
    return [...allNotes, ...this.summary(Object.keys(reports), marks), ...zip.remarks, ...gradebook.remarks];
  }

  private feedbackFolder(): FeedbackFolder {
    return new FeedbackFolder(this.folder.pathOf(FEEDBACK), this.setting.assignment.title);
  }

  /** Before there was a roster, the student may have gone by another of their names. */
  private hadHandIn({ student, aliases = [] }: Student, key: string, taken: ReadonlySet<string>): boolean {
    const otherKeys = [student, ...aliases].filter((name) => !taken.has(name));
    return [key, ...otherKeys].some((name) => showsHandIn(this.folder.histories.get(name)));
  }

  private notesOnGone(): string[] {
    const { gone } = this;
    if (gone.length === 0) return [];
    return [
      `This run lacks ${counted(gone.length, 'hand-in')} that the last one had: ${shortList(gone)}. Put back any that should count.`,
    ];
  }

  private summary(reports: readonly string[], { results }: ClassMarks): string[] {
    const { made = 0, kept = 0 } = this.kept?.counts ?? {};
    return [
      `Ran ${counted(made, 'test')}, and kept the results of ${grouped(kept)} from earlier runs.`,
      `Wrote in ${displayPath(this.folder.named)}: ${reports.join(', ')}, ${FEEDBACK}/ and ${HAND_INS}/. The sheet is ${SHEET}.`,
      ...(results.some(({ reviewReasons }) => reviewReasons.length > 0) ? [] : ['No mark waits to be checked.']),
    ];
  }

  /** The sheet is never rewritten, so a student who joined the class after it was made has no row. */
  private notesOnRows({ results }: ClassMarks): string[] {
    const { listed } = this.readSheet();
    const waiting = results.filter(({ reviewReasons }) => reviewReasons.length > 0).map(({ student }) => student);
    const labels = new Set(waiting.filter((one) => !listed.has(personOf(one))).map((one) => this.list.labelOf(one)));
    return labels.size > 0
      ? [`The sheet has no row for ${shortList([...labels])}. Add one with the name or the id.`]
      : [];
  }

  private readSheet(): Sheet {
    const { folder, setting, list } = this;
    try {
      return parseSheet(folder.sheetText() ?? '', folder.pathOf(SHEET), setting.assignment.tests, list);
    } catch (error) {
      // A row may name nobody only because its hand-in is gone.
      if (error instanceof InputError) error.message = [error.message, ...this.notesOnGone()].join('\n');
      throw error;
    }
  }
}

function copyNames(students: readonly Student[]): Map<Student, string> {
  const owners = [...groupedBy(students, ({ handIn }) => handIn)].flatMap(([handIn, [first, second]]) =>
    handIn ? [{ first, named: second ? handIn : first }] : [],
  );
  const names = fileNamesOf(owners.map(({ named }) => named));
  return new Map(owners.map(({ first }, index) => [first, names[index]?.normalize() ?? '']));
}

/** An id outlasts a change of name. Each of a student's hand-ins has doubts of its own, and so a history of its own. */
function historyKeys(students: readonly Student[]): string[] {
  const counts = new Map<string, number>();
  return students.map(seedNameOf).map((key) => {
    const earlier = counts.get(key) ?? 0;
    counts.set(key, earlier + 1);
    return earlier === 0 ? key : `${key} #${earlier + 1}`;
  });
}
