// What `perilune handout` does on the machine.

import { displayPath } from '../core/files.js';
import { MEGABYTE } from '../core/numbers.js';
import { GRADINGS } from '../games/grading.js';
import { readAssignment } from '../grading/assignment-file.js';
import { Handout } from '../grading/handout/handout.js';
import { isSame, writeHandout } from '../node/grading/outputs.js';
import type { Context } from './context.js';
import { prepare } from './grade-class.js';

function listed(files: readonly { readonly path: string }[]): string {
  return files.map(({ path }) => `  ${displayPath(path)}\n`).join('');
}

export function handOut([path = '', folder = '']: readonly string[], { machine }: Context): void {
  const { files, output } = machine;
  const assignment = readAssignment(files, path, GRADINGS);
  const handout = new Handout(assignment, {
    book: prepare(assignment, [], machine),
    isAssignmentFile: (source) => isSame(source, path),
    readBoard: (board) => files.read(board, MEGABYTE) ?? '',
  });
  writeHandout(folder, handout.files, assignment);
  output.out(`Wrote ${displayPath(folder)}, for students:\n${listed(handout.files)}`);
  if (handout.withheld.length > 0) output.out(`Kept from them:\n${listed(handout.withheld)}`);
  for (const warning of handout.warnings) output.err(`Warning: ${warning}\n`);
}
