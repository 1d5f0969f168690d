// The zip of feedback, with the names by which Canvas's "Re-Upload Submissions" and Moodle find each file's student.

import { strToU8, type Zippable, zipSync } from 'fflate';
import { printable } from '../../core/text.js';
import { type CanvasFile, groupedBy, type HandIn, letters } from '../hand-ins/hand-in.js';
import { ARCHIVE_ENDING, isDocument } from '../hand-ins/items.js';
import type { Roster } from '../hand-ins/roster.js';
import type { ClassFlags, StudentResult } from '../mark-class.js';
import { type ClassMarks, feedbackFiles, nameAndId } from './class-reports.js';
import { remarkOn, standingsOf } from './standings.js';

const NAME_LENGTH = 80;
/** With a fixed time, the same feedback makes the same zip. */
const FILE_TIME = '2000-01-01T12:00';

/** Why a student's feedback cannot go in the zip. */
const OBSTACLES = {
  typed: 'who typed an answer or gave a link, since Canvas needs the id of an uploaded file',
  defaultGroup: "in Moodle's default group, which has no id",
  absent: 'with no hand-in to attach it to',
  fellow: "whose group's file waits for another member's mark",
} as const;

/** Texts by the names that `feedbackFiles` gives them. */
export type FeedbackTexts = ReadonlyMap<string, string>;

type Obstacle = keyof typeof OBSTACLES;
type Address = { readonly path: string } | { readonly obstacle: Obstacle };

/** One file of the zip. The members of a group share theirs, as they share a hand-in. */
interface Parcel {
  readonly members: readonly [StudentResult, ...StudentResult[]];
  readonly address: Address;
}

/** Each student's text: the instructor's edit if there is one, and else ours. */
export function textsToSend(marks: ClassMarks, flags: ClassFlags, edited?: FeedbackTexts): Map<StudentResult, string> {
  const texts = [...feedbackFiles(marks, flags)].map(([name, text]) => edited?.get(name) ?? text);
  return new Map(marks.results.map((result, index) => [result, texts[index] ?? '']));
}

/** The student sees the feedback under this file's name, so it had best be one that opens as text. */
function bestFile(files: readonly CanvasFile[]): CanvasFile | undefined {
  const isText = ({ name }: CanvasFile): boolean => !ARCHIVE_ENDING.test(name) && !isDocument(name);
  return files.findLast(({ name }) => /\.(?:txt|md)$/i.test(name)) ?? files.findLast(isText) ?? files.at(-1);
}

/**
 * Canvas splits a name at its underscores, and takes the first two parts that are all digits. In anonymous work, which
 * has no user's id, it takes the two parts after `anon`.
 */
function canvasAddress({ student, id, canvasFiles = [] }: HandIn): Address {
  const file = bestFile(canvasFiles);
  if (!file) return { obstacle: 'typed' };
  if (id === null) return { path: `${student}_${file.id}_feedback.txt` };
  const name = [...letters(student)].slice(0, NAME_LENGTH).join('');
  return { path: `${/^(?:\d*|anon)$/.test(name) ? `student${name}` : name}_${id}_${file.id}_feedback.txt` };
}

/** Moodle takes the second part between underscores for the id. */
function moodleAddress(owner: string, id: string | null): Address {
  const name = [...owner.replace(/[^\p{L}\p{M}\p{N}-]+/gu, ' ').trim()].slice(0, NAME_LENGTH).join('');
  if (id === null) return { obstacle: 'defaultGroup' };
  return { path: `${name || 'student'}_${id}_assignsubmission_file_/feedback.txt` };
}

/** Participants' numbers by their students' ids. In group work Moodle would take such a number for a group's. */
function participantsOf(roster: Roster | undefined, results: readonly StudentResult[]): Map<string | null, string> {
  const numbers = new Map(
    roster?.members.flatMap(({ id, participant }) => (participant ? [[id, participant.number]] : [])),
  );
  const isGroupWork = results.some(
    ({ student: { id, handIn, gradebookCells } }) =>
      gradebookCells && handIn?.service === 'moodle' && handIn.id !== numbers.get(id),
  );
  return isGroupWork ? new Map() : numbers;
}

/** Work that came from neither service gets the name that its text has in the feedback folder. */
function addressOf({ student }: StudentResult, participant: string | undefined, fileName: string): Address {
  const { handIn } = student;
  if (handIn?.service === 'canvas') return canvasAddress(handIn);
  if (handIn?.service === 'moodle') return moodleAddress(handIn.student, handIn.id);
  if (participant !== undefined) return moodleAddress(student.student, participant);
  return handIn ? { path: fileName } : { obstacle: 'absent' };
}

function parcelsOf(marks: ClassMarks, flags: ClassFlags): Parcel[] {
  const participants = participantsOf(marks.roster, marks.results);
  const names = [...feedbackFiles(marks, flags).keys()];
  const addressed = marks.results.map((result, index) => {
    const participant = result.student.gradebookCells && participants.get(result.student.id);
    return { result, address: addressOf(result, participant, names[index] ?? '') };
  });
  const parcels = groupedBy(addressed, ({ address }) => ('path' in address ? address.path : address));
  return [...parcels.values()].map(([{ result, address }, ...others]) => ({
    members: [result, ...others.map((other) => other.result)],
    address,
  }));
}

/** Every member reads a group's file, so it has only the paragraphs that are in all their texts. */
function sharedText({ members }: Parcel, texts: ReadonlyMap<StudentResult, string>): { text: string; isCut: boolean } {
  if (members.length === 1) return { text: texts.get(members[0]) ?? '', isCut: false };
  const group = printable(members[0].student.handIn?.student ?? '');
  const all = members.map((member) =>
    (texts.get(member) ?? '')
      .replace(`\n${nameAndId(member.student)}:`, () => `\n${group}:`)
      .trimEnd()
      .split(/\r?\n\r?\n(?=\S)/),
  );
  const shared = (all[0] ?? []).filter((paragraph) => all.every((own) => own.includes(paragraph)));
  return { text: `${shared.join('\n\n')}\n`, isCut: all.some((own) => own.length > shared.length) };
}

/** The parcels of those whose marks may be returned. A group's waits for all its members. */
function dueParcels(marks: ClassMarks, flags: ClassFlags): Parcel[] {
  const due = standingsOf(marks).filter(({ standing }) => standing === 'ready' || standing === 'unlisted');
  const isDue = new Set(due.flatMap(({ results }) => results));
  return parcelsOf(marks, flags).flatMap((parcel): Parcel[] => {
    const [first, ...others] = parcel.members.filter((member) => isDue.has(member));
    if (!first) return [];
    const isWhole = others.length + 1 === parcel.members.length;
    return [isWhole ? parcel : { members: [first, ...others], address: { obstacle: 'fellow' } }];
  });
}

function obstacleRemarks(parcels: readonly Parcel[]): string[] {
  return Object.entries(OBSTACLES).flatMap(([obstacle, cause]) =>
    remarkOn(
      parcels.flatMap(({ members, address }) =>
        'obstacle' in address && address.obstacle === obstacle ? members : [],
      ),
      (count) => `feedback.zip has nothing for ${count} ${cause}. Their text is in the folder "feedback"`,
    ),
  );
}

/** `edited` has the texts to send in place of ours. Flagged students get nothing, of which the gradebook tells. */
export function feedbackZipOf(
  marks: ClassMarks,
  flags: ClassFlags,
  edited?: FeedbackTexts,
): { bytes: Uint8Array; remarks: string[] } {
  const texts = textsToSend(marks, flags, edited);
  const parcels = dueParcels(marks, flags);
  const files: Zippable = {};
  const cut: StudentResult[] = [];
  for (const parcel of parcels) {
    if (!('path' in parcel.address)) continue;
    const { text, isCut } = sharedText(parcel, texts);
    files[parcel.address.path] = strToU8(text);
    if (isCut) cut.push(...parcel.members);
  }
  const cutRemarks = remarkOn(
    cut,
    (count) =>
      `A group's file in feedback.zip has only what is the same for all its members. The folder "feedback" has more for ${count}`,
  );
  return { bytes: zipSync(files, { mtime: FILE_TIME }), remarks: [...obstacleRemarks(parcels), ...cutRemarks] };
}
