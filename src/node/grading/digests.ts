// Digests of what a marking reads, by which a second run knows what has changed.

import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '../../core/files.js';
import type { HandInFile } from '../../grading/hand-ins/hand-in.js';
import type { Digest } from '../../grading/term/survey.js';
import { diskFiles, PACKAGE_ROOT } from '../files.js';

const DIGEST_LENGTH = 32;

export const digest: Digest = (parts) => {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest('hex').slice(0, DIGEST_LENGTH);
};

/** What is no plain file, such as a board that is absent, is left for its reader to explain. */
export function digestOfFile(path: string): string {
  try {
    return statSync(path).isFile() ? digest([readFileSync(path)]) : '';
  } catch {
    return '';
  }
}

/** A checkout's code changes while its version does not, so the built grader counts too. */
export function digestOfPackage(): string {
  return digest([readManifest(diskFiles).version, digestOfFile(join(PACKAGE_ROOT, 'dist/grading.js'))]);
}

/** No link is followed. A link or a device counts as an empty file. */
export function filesIn(folder: string, path: string = ''): HandInFile[] {
  const place = join(folder, path);
  const found = lstatSync(place);
  if (!found.isDirectory()) return [{ path, bytes: found.isFile() ? readFileSync(place) : new Uint8Array() }];
  return readdirSync(place).flatMap((name) => filesIn(folder, path ? `${path}/${name}` : name));
}
