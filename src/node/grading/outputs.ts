// Writes results and the autograder's zip, and keeps what a marking writes away from what it reads, whatever links or
// spellings lead to either.

import { readdirSync, readFileSync, readlinkSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, unzipSync, type Zippable, zipSync } from 'fflate';
import { InputError } from '../../core/checked.js';
import { causeOf, displayPath, spareName } from '../../core/files.js';
import type { Assignment } from '../../grading/assignment.js';
import { autograderScripts, GIVEN_FOLDER, portableAssignment } from '../../grading/autograder.js';
import type { HandInFile } from '../../grading/hand-ins/hand-in.js';
import { diskFiles, PACKAGE_ROOT } from '../files.js';
import { writeAtomically } from '../safe-writes.js';
import { isWithin, realPathOf } from './paths.js';

interface Outputs {
  readonly single?: boolean;
  readonly feedback?: string;
  readonly results?: string;
  readonly out?: string;
}

interface Inputs {
  readonly submissions: string;
  /** All of them, with the hand-ins. */
  readonly inputs: readonly string[];
}

/** The same for two paths to one file, on a disk that ignores letter case or through a second mount too. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  } catch {
    return undefined;
  }
}

export function isSame(a: string, b: string): boolean {
  const identity = identityOf(a);
  return identity !== undefined && identity === identityOf(b);
}

function liesIn(path: string, folder: string): boolean {
  const isAbove = (place: string): boolean =>
    isSame(place, folder) || (dirname(place) !== place && isAbove(dirname(place)));
  return isAbove(realPathOf(path));
}

/** The file that standard output was sent to. Only Linux tells. */
export function fileOfStandardOutput(): string | undefined {
  try {
    const path = readlinkSync('/proc/self/fd/1');
    return statSync(path).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}

function checkFeedback(folder: string, { submissions, inputs }: Inputs, isSingle: boolean): void {
  if (liesIn(folder, submissions))
    throw new InputError('--feedback would write among the hand-ins. Name a folder outside them.');
  const isFile = (path: string): boolean => identityOf(path) !== undefined && statSync(path).isFile();
  const homesOf = (path: string): string[] => [dirname(path), dirname(realPathOf(path))];
  // Beside one student's folder lie those of the rest of the class.
  const neighbour = inputs
    .filter((path) => isFile(path) || (isSingle && identityOf(path) !== undefined))
    .find((path) => homesOf(path).some((home) => isSame(home, realPathOf(folder))));
  if (neighbour !== undefined)
    throw new InputError(`--feedback would write beside ${displayPath(neighbour)}. Name a folder of its own.`);
}

function checkOut(out: string, feedback: string | undefined, { submissions, inputs }: Inputs): void {
  if (out === '') throw new InputError('--out needs the name of a folder.');
  if (liesIn(out, submissions))
    throw new InputError('--out would write among the hand-ins. Name a folder outside them.');
  const held = inputs.find((input) => liesIn(input, out) || liesIn(dirname(input), out));
  if (held !== undefined)
    throw new InputError(`--out would write over or beside ${displayPath(held)}. Keep that outside the folder.`);
  if (feedback !== undefined && isWithin(realPathOf(feedback), realPathOf(out)))
    throw new InputError('--out has a folder of feedback already. Leave out --feedback, or name a folder outside it.');
}

/**
 * One student's report as JSON for Gradescope, as our own JSON, as CSV and as text. A report for Canvas is not among
 * them, since nothing tells it from a gradebook.
 */
const OWN_RESULTS = [
  /^\{"score":[\d.]+,"(?:tests|output)":.*\}\n?$/,
  /^\{"title":.*"students":\[\{"student":(?!.*\{"student":).*\}\n$/,
  /^\ufeff?student,id,late,.*,needs review.*\r?\n.*\r?\n$/,
  /^.*\n.*: [\d.]+ of [\d.]+.*\n\n(?:Late penalty: .*\n\n)?.*: [\d.]+ of [\d.]+, [a-z]+\n/,
];

function mayHoldResults(path: string): boolean {
  if (identityOf(path) === undefined) return true;
  const found = statSync(path);
  if (!found.isFile() || found.size === 0) return true;
  try {
    const text = found.size > MAX_OWN_BYTES ? '' : readFileSync(path, 'utf8');
    return OWN_RESULTS.some((shape) => shape.test(text));
  } catch {
    return false;
  }
}

/** Throws an `InputError` if an output would land on or among the inputs. */
export function checkOutputs({ single, feedback, results, out }: Outputs, inputs: Inputs): void {
  if (out !== undefined) checkOut(out, feedback, inputs);
  if (feedback !== undefined) checkFeedback(feedback, inputs, single === true);
  const replaced = inputs.inputs.find((input) => results !== undefined && liesIn(results, input));
  if (replaced !== undefined)
    throw new InputError(`--results would write over or into ${displayPath(replaced)}. Name another file.`);
  if (results !== undefined && !mayHoldResults(results))
    throw new InputError(
      `${displayPath(results)} is there already, and is not one student's results. Name another file.`,
    );
  const printedTo = single ? undefined : fileOfStandardOutput();
  if (printedTo !== undefined && liesIn(printedTo, inputs.submissions))
    throw new InputError(
      `The marks are being sent to ${displayPath(printedTo)}, which is among the hand-ins. Remove it, and send them elsewhere.`,
    );
}

export function writeResults(path: string, text: string): void {
  try {
    writeAtomically(path, text);
  } catch (error) {
    throw new InputError(`${displayPath(path)} cannot be written: ${causeOf(error)}. Choose another place.`);
  }
}

/** Whether writing these files would change nothing that is in the folder, and it holds no others. */
function holdsOnly(folder: string, files: readonly HandInFile[], within: string = ''): boolean {
  return readdirSync(join(folder, within), { withFileTypes: true }).every((entry) => {
    const path = within + entry.name;
    if (entry.isDirectory())
      return files.some((file) => file.path.startsWith(`${path}/`)) && holdsOnly(folder, files, `${path}/`);
    const ours = files.find((file) => file.path === path);
    return entry.isFile() && ours !== undefined && readFileSync(join(folder, path)).equals(ours.bytes);
  });
}

/** All that is in the folder goes to students, so it must be new, or empty, or this very hand-out. */
export function writeHandout(folder: string, files: readonly HandInFile[], assignment: Assignment): void {
  if (folder === '') throw new InputError('A hand-out needs the name of a folder.');
  const given = assignment.files.find(({ listed }) => liesIn(folder, listed));
  if (given) throw new InputError(`The hand-out would lie in ${displayPath(given.listed)}. Name a folder outside it.`);
  try {
    if (identityOf(folder) !== undefined && !holdsOnly(folder, files))
      throw new Error('it holds other files, which are never overwritten or handed out');
    for (const { path, bytes } of files) writeAtomically(join(folder, path), bytes);
  } catch (error) {
    throw new InputError(`${displayPath(folder)} cannot be written: ${causeOf(error)}. Name a new folder.`);
  }
}

const PACKAGE_PARTS = ['package.json', 'bin', 'boards', 'dist'];
/** Bytecode serves only the Node that wrote it, and types serve no command. */
const NOT_NEEDED = /\.cache$|\.d\.ts$/;
const SIGNS = ['run_autograder', 'perilune/package.json'];
const MAX_OWN_BYTES = 2 ** 28;
const UNIX = 3;
const PROGRAM_MODE = 0o100755;

function filesUnder(path: string): string[] {
  const place = join(PACKAGE_ROOT, path);
  return statSync(place).isDirectory() ? readdirSync(place).flatMap((name) => filesUnder(`${path}/${name}`)) : [path];
}

/** An autograder of ours has a script for Gradescope with this package beside it, at its very top. */
function mayReplace(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return true;
  if (!found.isFile() || found.size > MAX_OWN_BYTES) return false;
  try {
    return (
      Object.keys(unzipSync(readFileSync(path), { filter: ({ name }) => SIGNS.includes(name) })).length === SIGNS.length
    );
  } catch {
    return false;
  }
}

/** Sets an earlier autograder aside if its scripts differ from the new ones, or it has other files. Gives its new path. */
function setAsideIfEdited(path: string, scripts: Readonly<Record<string, string>>): string | undefined {
  if (identityOf(path) === undefined) return undefined;
  const filter = ({ name }: { name: string }): boolean =>
    !/^(?:perilune\/|boards\/|files\/|assignment\.yaml$)/.test(name);
  const earlier = Object.entries(unzipSync(readFileSync(path), { filter }));
  if (earlier.every(([name, bytes]) => Buffer.from(bytes).toString() === scripts[name])) return undefined;
  const spare = spareName(diskFiles, path, 'old');
  renameSync(path, spare);
  return spare;
}

/**
 * Writes the zip that Gradescope builds an autograder from: its two scripts, the assignment, and this package. Gives the
 * path at which an earlier zip is kept, if one is.
 */
export function writeAutograder(assignment: Assignment, path: string): string | undefined {
  if (!mayReplace(path))
    throw new InputError(`${displayPath(path)} is there already, and is not an autograder of ours. Name another file.`);
  const { text, boards } = portableAssignment(assignment);
  const entries: Zippable = { 'assignment.yaml': strToU8(text) };
  for (const [name, script] of Object.entries(autograderScripts(assignment)))
    entries[name] = [strToU8(script), { os: UNIX, attrs: PROGRAM_MODE << 16 }];
  for (const file of assignment.files) entries[`${GIVEN_FOLDER}/${file.path}`] = file.bytes;
  for (const [name, source] of boards) entries[name] = readFileSync(source);
  for (const name of PACKAGE_PARTS.flatMap(filesUnder))
    if (!NOT_NEEDED.test(name)) entries[`perilune/${name}`] = readFileSync(join(PACKAGE_ROOT, name));
  try {
    const spare = setAsideIfEdited(path, autograderScripts(assignment));
    writeAtomically(path, zipSync(entries));
    return spare;
  } catch (error) {
    throw new InputError(`${displayPath(path)} cannot be written: ${causeOf(error)}. Choose another place.`);
  }
}
