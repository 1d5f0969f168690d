import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, type Zippable, zipSync } from 'fflate';
import { InputError } from '../../core/checked.js';
import { causeOf, displayPath } from '../../core/files.js';
import type { Assignment } from '../../grading/assignment.js';
import { autograderScripts, portableAssignment } from '../../grading/autograder.js';
import { PACKAGE_ROOT } from '../files.js';
import { writeAtomically } from '../safe-writes.js';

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

/** Ours has a script for Gradescope with this package beside it, at its very top. */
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

/** Writes the zip that Gradescope builds an autograder from: its two scripts, the assignment, and this package. */
export function writeAutograder(assignment: Assignment, path: string): void {
  if (!mayReplace(path))
    throw new InputError(`${displayPath(path)} is there already, and is not an autograder of ours. Name another file.`);
  const { text, boards } = portableAssignment(assignment);
  const entries: Zippable = { 'assignment.yaml': strToU8(text) };
  for (const [name, script] of Object.entries(autograderScripts(assignment)))
    entries[name] = [strToU8(script), { os: UNIX, attrs: PROGRAM_MODE << 16 }];
  for (const [name, source] of boards) entries[name] = readFileSync(source);
  for (const name of PACKAGE_PARTS.flatMap(filesUnder))
    if (!NOT_NEEDED.test(name)) entries[`perilune/${name}`] = readFileSync(join(PACKAGE_ROOT, name));
  try {
    writeAtomically(path, zipSync(entries));
  } catch (error) {
    throw new InputError(`${displayPath(path)} cannot be written: ${causeOf(error)}. Choose another place.`);
  }
}
