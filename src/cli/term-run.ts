// What `--out` adds to one call of `perilune grade`: the sheet, the marks that are kept, and the folder's reports.

import { InputError } from '../core/checked.js';
import { displayPath } from '../core/files.js';
import { counted, grouped, printable } from '../core/text.js';
import { type Assignment, seedNameOf } from '../grading/assignment.js';
import { groupedBy, type HandInFile, type Student } from '../grading/hand-ins/hand-in.js';
import type { ClassFlags, StudentResult } from '../grading/mark-class.js';
import { type ClassMarks, classReport, feedbackFiles, fileNamesOf } from '../grading/reports/class-reports.js';
import { feedbackZipOf } from '../grading/reports/feedback-zip.js';
import { gradebookOf } from '../grading/reports/gradebooks.js';
import { reportPage } from '../grading/reports/report-page.js';
import { withSheet } from '../grading/term/adjustments.js';
import { KeptMarks } from '../grading/term/kept-marks.js';
import { emptySheet, parseSheet, type Sheet } from '../grading/term/sheet.js';
import { ClassList, personOf } from '../grading/term/sheet-names.js';
import type { Survey } from '../grading/term/survey.js';
import { digest, digestOfFile, digestOfPackage } from '../node/grading/digests.js';
import { FeedbackFolder } from '../node/grading/feedback-folder.js';
import { FEEDBACK, HAND_INS, SHEET, TermFolder } from '../node/grading/term-folder.js';

const EVERYONE = 'all';
const LISTED_STUDENTS = 10;

interface TermSetting {
  readonly assignment: Assignment;
  readonly assignmentPath: string;
  readonly students: readonly Student[];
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
    const work = survey.get(student)?.files ?? (student.handIn ? 'unread' : 'none');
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
  private readonly feedback: FeedbackFolder;
  private readonly list: ClassList;
  private readonly again: ReadonlySet<string>;
  /** The name of each hand-in's folder. A group's has the group's name, so that nobody is compared with their fellows. */
  private readonly copies: ReadonlyMap<Student, string>;
  private kept: KeptMarks | undefined;

  /** Throws an `InputError` for whatever is wrong with the folder, the sheet or `--again`, before anything is marked. */
  constructor(
    out: string,
    private readonly setting: TermSetting,
  ) {
    const { assignment, assignmentPath, students, flags } = setting;
    this.folder = new TermFolder(out);
    this.list = new ClassList(students);
    this.again = askedAgain(flags.again ?? [], this.list);
    this.folder.check(assignment, assignmentPath);
    this.readSheet();
    this.folder.open(assignment, assignmentPath);
    this.folder.makeSheet(emptySheet(assignment.tests, this.list));
    this.feedback = new FeedbackFolder(this.folder.pathOf(FEEDBACK), assignment.title);
    this.copies = copyNames(students);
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
    return results.map((unadjusted, index) => {
      const person = personOf(unadjusted.student);
      const key = keys[index] ?? '';
      const entry = {
        row: sheet.rows.get(person),
        work: works.get(person) ?? '',
        history: this.folder.histories.get(key),
      };
      const { result, history } = withSheet(unadjusted, assignment, entry);
      this.folder.histories.set(key, history);
      return result;
    });
  }

  /** Gives the lines for standard error. */
  write(marks: ClassMarks): string[] {
    const { folder, feedback, kept } = this;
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
    if (kept) folder.dropKeptBut(kept.keys);
    folder.noteOtherSheets();
    const allNotes = [...folder.notes, ...notes, ...this.notesOnRows(marks)].map((note) => `Note: ${note}`);
    return [...allNotes, ...this.summary(Object.keys(reports), marks), ...zip.remarks, ...gradebook.remarks];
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
    const names = [...labels].slice(0, LISTED_STUDENTS).join('; ') + (labels.size > LISTED_STUDENTS ? ' and more' : '');
    return labels.size > 0 ? [`The sheet has no row for ${printable(names)}. Add one with the name or the id.`] : [];
  }

  private readSheet(): Sheet {
    const { folder, setting, list } = this;
    return parseSheet(folder.sheetText() ?? '', folder.pathOf(SHEET), setting.assignment.tests, list);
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
