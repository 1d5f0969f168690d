// What the names in a download from Canvas, Moodle or Gradescope say: whose a file is, and which copy of it is the newest.

import { quote } from '../../core/text.js';
import { type CanvasFile, groupedBy, type HandIn } from './hand-in.js';
import { ARCHIVE_ENDING, type FileItem, type Item } from './items.js';
import { goesBy, type Member } from './roster.js';
import type { Wanted } from './wanted.js';

/** Canvas's own pages get names that no upload can have, since Canvas takes colons out of those. */
export const CANVAS_TEXT_PAGE = 'Canvas: text.html';
export const CANVAS_LINK_PAGE = 'Canvas: link.html';
export const METADATA_NAME = 'submission_metadata.yml';
/** Moodle's default group has no number. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/s;
/** Work that was typed into Canvas, or is a link, has no file id. */
const CANVAS_REST = String.raw`_(LATE_|late_)?(\d+)_(?:(\d+)_(.+)|(text|link)\.html)$`;
const CANVAS = new RegExp(`^(.+?)${CANVAS_REST}`, 's');
/** Canvas allows no number between underscores in an owner's name, but the name may end in one, as `team_2` does. */
const NUMBERED_CANVAS = new RegExp(String.raw`^(.+?_\d+)${CANVAS_REST}`, 's');
const ANONYMOUS_CANVAS = /^(LATE_)?(anon_[A-Za-z\d]{5})_(?:(\d+)_(.+)|(text|link)\.html)$/s;
const GROUP_WORD = '(?:team|group|groupe|gruppe|grupo|gruppo|groep|[eé]quipe|equipo)';
/** `Team Rocket`, `Default group`, and `teamb` or `labgroup3`, as Canvas runs them together. */
const GROUP_NAME = new RegExp(String.raw`(?:^|[\s_-])${GROUP_WORD}(?:[\s_-]|\p{L}?$)|${GROUP_WORD}\d+$`, 'iu');
const MAX_GROUP_NUMBER = 99;

/** What the name of an item at the top of a download says. */
interface Label extends Pick<HandIn, 'service' | 'student' | 'id' | 'late'> {
  /** The name that the student gave it. */
  readonly ownName: string;
  /** Canvas numbers files in the order of their upload. */
  readonly fileId?: number;
}

export interface Upload {
  readonly item: Item;
  readonly label: Label;
}

/** What is known before the download is read, and helps to read its names. */
export interface Clues {
  readonly wanted: Wanted;
  /** The roster by id, or empty. */
  readonly members: ReadonlyMap<string | null, Member>;
}

/** The file of a Gradescope export that says whose each folder is. */
export function isMetadata(item: Item): item is FileItem {
  return item.kind === 'file' && item.name === METADATA_NAME;
}

/** Neither Canvas nor Moodle says that work is a group's, so without a roster only the name can. */
export function soundsLikeGroup(name: string): boolean {
  return GROUP_NAME.test(name);
}

function moodleLabel(name: string): Label | undefined {
  const [, student, id = null, ownName] = MOODLE.exec(name) ?? [];
  return student ? { service: 'moodle', student, id, late: false, ownName: ownName || name } : undefined;
}

function canvasFile([fileId = '0', uploaded, page]: readonly (string | undefined)[]): Pick<
  Label,
  'ownName' | 'fileId'
> {
  return { ownName: uploaded ?? (page === 'text' ? CANVAS_TEXT_PAGE : CANVAS_LINK_PAGE), fileId: Number(fileId) };
}

function anonymousLabel(name: string): Label | undefined {
  const [, late, student, ...file] = ANONYMOUS_CANVAS.exec(name) ?? [];
  return student ? { service: 'canvas', student, id: null, late: Boolean(late), ...canvasFile(file) } : undefined;
}

function canvasLabelBy(form: RegExp, name: string): Label | undefined {
  const [, student, late, id = null, ...file] = form.exec(name) ?? [];
  return student ? { service: 'canvas', student, id, late: Boolean(late), ...canvasFile(file) } : undefined;
}

/** `team_2_101_5001_route.txt` is by user 101 of `team_2`, or by user 2 with a file called `5001_route.txt`. */
function isNumberInName(short: Label, long: Label, { members }: Clues): boolean {
  if (short.late || long.student !== `${short.student}_${short.id}`) return false;
  const member = members.get(short.id);
  if (member && goesBy(member, short.student)) return false;
  if (members.has(long.id) || soundsLikeGroup(short.student)) return true;
  return !member && Number(short.id) <= MAX_GROUP_NUMBER && !/\d/.test(short.student);
}

function canvasLabel(name: string, clues: Clues): Label | undefined {
  const short = canvasLabelBy(CANVAS, name);
  const long = short && canvasLabelBy(NUMBERED_CANVAS, name);
  return short && long && isNumberInName(short, long, clues) ? long : short;
}

function plainLabel({ kind, name }: Item): Label {
  const ending = ARCHIVE_ENDING.test(name) ? ARCHIVE_ENDING : /(?<=.)\.[a-z][a-z\d+]*$/i;
  return { student: kind === 'folder' ? name : name.replace(ending, ''), id: null, late: false, ownName: name };
}

export function uploadOf(item: Item, clues: Clues): Upload {
  const { name } = item;
  if (clues.wanted.isNamed(name)) return { item, label: plainLabel(item) };
  return { item, label: moodleLabel(name) ?? anonymousLabel(name) ?? canvasLabel(name, clues) ?? plainLabel(item) };
}

/** The id is taken from the name as text, since it may have more digits than a number holds. */
export function canvasFileOf({ item, label: { fileId, ownName } }: Upload): CanvasFile[] {
  const id = fileId ? /(\d+)_$/.exec(item.name.slice(0, -ownName.length))?.[1] : undefined;
  return id ? [{ id, name: ownName }] : [];
}

/**
 * What Canvas adds to a name that the student has used before: a number, or after seven a UUID. It stands before all
 * of the endings, as in `route-1.v2.txt`. It counts from 1, so those in `student-01` and `route-2024` are not its own.
 */
const COPY_SUFFIX =
  /(?<=.)-(?:([1-9]\d?)|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.[a-z][a-z\d]*)*(?:\.[^.]*)?$)/i;
const NUMBER_OF_UUID = 100;

/** Gives the name that a file had before Canvas numbered it. */
export type NameRestorer = (name: string) => string;

/** The items of one student that are marked, and other choices that the student may have meant. */
export interface Selection {
  readonly items: readonly Item[];
  readonly others: readonly { readonly items: readonly Item[]; readonly doubt: string }[];
}

/** A file that was downloaded from Canvas and handed in again has two such suffixes. */
function namedForm(name: string, wanted: Wanted): string | undefined {
  if (wanted.isNamed(name)) return name;
  return COPY_SUFFIX.test(name) ? namedForm(name.replace(COPY_SUFFIX, ''), wanted) : undefined;
}

/**
 * Canvas numbers a file even if the earlier one is not in the download. The name alone cannot tell that from
 * `week-3.txt`, so the assignment decides, or else the rest of the class.
 */
export function nameRestorer(students: readonly (readonly Upload[])[], wanted: Wanted): NameRestorer {
  const uses = groupedBy(students.flat(), ({ label }) => label.ownName.toLowerCase());
  const usesOf = (name: string): number => uses.get(name.toLowerCase())?.length ?? 0;
  return (name) => {
    const bare = name.replace(COPY_SUFFIX, '');
    if (bare === name) return name;
    const named = namedForm(name, wanted);
    if (named || wanted.asksFor(bare)) return named ?? bare;
    const isUsual = usesOf(bare) === 0 && usesOf(name) > Math.max(1, students.length / 2);
    return wanted.asksFor(name) || isUsual ? name : bare;
  };
}

function newestFirst(copies: readonly Upload[], restore: NameRestorer): Upload[] {
  const numberOf = ({ label: { ownName } }: Upload): number =>
    restore(ownName) === ownName ? 0 : Number(COPY_SUFFIX.exec(ownName)?.[1] ?? NUMBER_OF_UUID);
  return copies.toSorted((a, b) => numberOf(b) - numberOf(a) || (b.label.fileId ?? 0) - (a.label.fileId ?? 0));
}

export function underOwnName({ item, label }: Upload): Item {
  return { ...item, name: label.ownName };
}

/** The number may be the student's own, as in a `part-2.h` that another file includes. */
function withNamesKept(uploads: readonly Upload[], restore: NameRestorer, wanted: Wanted): Selection['others'] {
  const names = uploads.map(({ label }) => label.ownName);
  const guessed = names.filter((name) => restore(name) !== name && !wanted.isNamed(restore(name)));
  if (guessed[0] === undefined) return [];
  const items = uploads.map(({ item, label: { ownName } }) => ({
    ...item,
    name: guessed.includes(ownName) ? ownName : restore(ownName),
  }));
  return [{ items, doubt: `${quote(guessed[0])} was taken for Canvas's copy of ${quote(restore(guessed[0]))}.` }];
}

/** The newest copy of each of one student's files, under its own name. */
export function newestCopies(uploads: readonly Upload[], restore: NameRestorer, wanted: Wanted): Selection {
  const byName = groupedBy(uploads, ({ label }) => restore(label.ownName).toLowerCase());
  const files = [...byName.values()].map((copies) => newestFirst(copies, restore) as [Upload, ...Upload[]]);
  const restored = ({ item, label }: Upload): Item => ({ ...item, name: restore(label.ownName) });
  const items = files.map(([newest]) => restored(newest));
  const withOlder = files.flatMap(([newest, ...older], at) =>
    older.map((copy) => ({
      items: items.with(at, restored(copy)),
      doubt: `${quote(newest.label.ownName)} was marked as the newer copy, and not ${quote(copy.label.ownName)}.`,
    })),
  );
  return { items, others: [...withOlder, ...withNamesKept(uploads, restore, wanted)] };
}
