// The built page, and the writing of it into a folder of the user's.

import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../core/checked.js';
import { causeOf, displayPath } from '../../core/files.js';
import { PACKAGE_ROOT } from '../files.js';
import { writeAtomically } from '../safe-writes.js';

/** The files of the page by name. It has no folders. */
export type PageFiles = ReadonlyMap<string, Buffer>;

/** Lists what was written, so that the next writing can tell its own files from the user's. */
const RECEIPT = 'perilune-web.json';
const HEADING = { format: 'perilune-web', version: 1 } as const;
const receipt = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(HEADING.format), version: v.literal(HEADING.version), digests: v.array(v.string()) }),
);
/** Written last, so that a visitor never gets a page whose scripts are not there yet. */
const LAST = ['index.html', 'service-worker.js'];

export function readPage(): PageFiles {
  const folder = join(PACKAGE_ROOT, 'dist', 'web');
  try {
    return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  } catch {
    throw new InputError('The page is not built yet. Run "npm run build" in Perilune\'s folder.');
  }
}

/** The digest covers the name too, so that a copy which the user has made is theirs. */
function digestOf(name: string, bytes: Buffer): string {
  return `${name} ${createHash('sha256').update(bytes).digest('hex')}`;
}

function notOurs(path: string): InputError {
  const fault = 'is not a file that perilune web wrote, or has been changed since, so nothing was written';
  return new InputError(`${displayPath(path)} ${fault}. Move it, or name another folder.`);
}

function earlierDigests(folder: string): string[] {
  const path = join(folder, RECEIPT);
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return [];
  const { success, output } = v.safeParse(receipt, found.isFile() && readFileSync(path, 'utf8'));
  if (!success) throw notOurs(path);
  return output.digests;
}

function writeReceipt(folder: string, digests: readonly string[]): void {
  writeAtomically(
    join(folder, RECEIPT),
    `${JSON.stringify({ ...HEADING, digests: [...new Set(digests)] }, null, 2)}\n`,
  );
}

function replacePage(folder: string, page: PageFiles): void {
  const digests = [...page].map(([name, bytes]) => digestOf(name, bytes));
  const known = [...earlierDigests(folder), ...digests];
  const entries = lstatSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder, { withFileTypes: true }) : [];
  const own = entries
    .filter((entry) => entry.isFile() && known.some((digest) => digest.startsWith(`${entry.name} `)))
    .map(({ name }) => name)
    .filter((name) => known.includes(digestOf(name, readFileSync(join(folder, name)))));
  for (const path of [...page.keys()].filter((name) => !own.includes(name)).map((name) => join(folder, name)))
    if (lstatSync(path, { throwIfNoEntry: false })) throw notOurs(path);
  // A run that is cut short must leave a receipt for the files of both builds.
  writeReceipt(folder, known);
  for (const [name, bytes] of [...page].sort(([a], [b]) => LAST.indexOf(a) - LAST.indexOf(b)))
    writeAtomically(join(folder, name), bytes);
  for (const name of own) if (!page.has(name)) rmSync(join(folder, name));
  writeReceipt(folder, digests);
}

/** Replaces an earlier page in the folder, and leaves every other file alone. */
export function writePage(folder: string, page: PageFiles): void {
  try {
    replacePage(folder, page);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `The page cannot be written in ${displayPath(folder)}: ${causeOf(error)}. Name another folder.`,
    );
  }
}
