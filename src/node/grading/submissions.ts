import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError } from '../../core/checked.js';
import { causeOf, displayPath } from '../../core/files.js';
import { MEGABYTE } from '../../core/numbers.js';
import type { HandIn } from '../../grading/hand-in.js';
import { type Reader, withoutWrapper } from '../../grading/hand-ins/class-folder.js';
import { handInsOf, singleHandIn } from '../../grading/hand-ins/download.js';
import { ARCHIVE_ENDING, type Item, MAX_HAND_IN_BYTES } from '../../grading/hand-ins/item.js';
import { type Request, Wanted } from '../../grading/hand-ins/wanted.js';
import type { Roster } from '../../grading/roster.js';
import { openArchive, openZipFile } from './archive-items.js';
import { diskItem, itemsIn } from './disk-items.js';

const CLASS_REMEDY = 'Give a folder or a zip with a file, a folder or a zip for each student';
const SINGLE_REMEDY = "Give one student's file, folder or zip";

/** The assignment and the roster settle what a name alone cannot, such as whether `week-3.txt` is a third copy. */
interface Course {
  readonly assignment: Request;
  readonly roster?: Roster | undefined;
}

function readerFor({ assignment, roster }: Course): Reader {
  const members = new Map(roster?.members.map((member) => [member.id, member]));
  members.delete(null);
  return { wanted: new Wanted(assignment), members, openArchive };
}

function unreadable(path: string, cause: string, remedy: string): InputError {
  return new InputError(`Cannot read the hand-ins in ${displayPath(path)}: ${cause}. ${remedy}.`);
}

async function classItems(path: string, reader: Reader): Promise<readonly Item[]> {
  const found = statSync(path);
  if (found.isDirectory()) return withoutWrapper(itemsIn(Buffer.from(resolve(path)), true), reader, false);
  if (!found.isFile()) throw new Error('it is a pipe or a device');
  if (/\.zip$/i.test(path) || !ARCHIVE_ENDING.test(path)) return withoutWrapper(await openZipFile(path), reader, true);
  if (found.size > MAX_HAND_IN_BYTES)
    throw new Error(`an archive of more than ${MAX_HAND_IN_BYTES / MEGABYTE} MB must be a zip, or be unpacked first`);
  return withoutWrapper(await openArchive(path, readFileSync(path)), reader, true);
}

export async function readSubmissions(path: string, course: Course): Promise<HandIn[]> {
  const reader = readerFor(course);
  let handIns: HandIn[];
  try {
    handIns = await handInsOf(await classItems(path, reader), reader);
  } catch (error) {
    throw unreadable(path, causeOf(error), `${CLASS_REMEDY}, or add --single for one student's work`);
  }
  if (handIns.length === 0) throw unreadable(path, 'it is empty', CLASS_REMEDY);
  return handIns;
}

function singleItem(path: string): Item {
  try {
    const item = diskItem(Buffer.from(path), basename(resolve(path)).normalize());
    if (item.kind === 'skipped') throw new Error(item.cause);
    return item;
  } catch (error) {
    throw unreadable(path, causeOf(error), SINGLE_REMEDY);
  }
}

/** An empty folder is a hand-in too, whose files are missing: an autograder must still give it a mark. */
export async function readSingleSubmission(path: string, id: string | undefined, course: Course): Promise<HandIn> {
  const handIn = await singleHandIn(singleItem(path), readerFor(course));
  if (id === undefined) return handIn;
  const aliases = handIn.service ? [handIn.student, handIn.id ?? handIn.student] : [];
  return { ...handIn, service: undefined, student: id, id, aliases };
}
