// Copies, measures and removes the folders that students' programs write in. No link in them is ever followed.

import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  type Stats,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { sep } from 'node:path';
import { errorCodeOf } from '../../core/files.js';
import { MAX_DISK_BYTES, MAX_DISK_ITEMS } from '../../grading/programs.js';

const BLOCK_BYTES = 512;
/** No set-user-id bit is ever copied. */
const PERMISSIONS = 0o777;

/** Paths are bytes, since a program may make a name that is not UTF-8. */
function pathIn(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, Buffer.from(sep), name]);
}

/** Sockets, pipes and devices are left out. `owner` is the user who gets the copy, if that is not ourselves. */
export function copyTree(from: Buffer, to: Buffer, owner: number | undefined): void {
  const found = lstatSync(from);
  if (found.isSymbolicLink()) symlinkSync(readlinkSync(from, 'buffer'), to);
  else if (found.isFile()) copyFile(from, to, found);
  else if (found.isDirectory()) {
    mkdirSync(to);
    chmodSync(to, 0o755);
    for (const name of readdirSync(from, 'buffer')) copyTree(pathIn(from, name), pathIn(to, name), owner);
  } else return;
  if (owner !== undefined) lchownSync(to, owner, owner);
}

/** Its date is kept, since `make` goes by dates. */
function copyFile(from: Buffer, to: Buffer, { mode, atimeMs, mtimeMs }: Stats): void {
  // On ext4, what copyFileSync writes takes several times as long to remove.
  writeFileSync(to, readFileSync(from), { flag: 'wx' });
  chmodSync(to, mode & PERMISSIONS);
  utimesSync(to, atimeMs / 1000, mtimeMs / 1000);
}

function* itemsUnder(path: Buffer): Generator<Stats> {
  try {
    const found = lstatSync(path);
    yield found;
    for (const name of found.isDirectory() ? readdirSync(path, 'buffer') : []) yield* itemsUnder(pathIn(path, name));
  } catch (error) {
    // A running program may remove what was just listed.
    if (!['ENOENT', 'ENOTDIR'].includes(errorCodeOf(error) ?? '')) throw error;
  }
}

/** Whether the folders hold more than a program may write. A folder that is too deep or closed to be measured does. */
export function overfillsDisk(folders: readonly string[], otherBytes: number = 0): boolean {
  let bytes = otherBytes;
  let count = 0;
  try {
    for (const folder of folders)
      for (const { size, blocks } of itemsUnder(Buffer.from(folder))) {
        bytes += Math.max(size, BLOCK_BYTES * blocks);
        if (bytes >= MAX_DISK_BYTES || ++count > MAX_DISK_ITEMS) return true;
      }
    return false;
  } catch {
    return true;
  }
}

/** A program may have taken away the right to remove its files, or nested them deeper than a path can be long. */
export function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    spawnSync('/bin/sh', ['-c', 'chmod -R u+rwX "$0"; rm -rf "$0"', path], { stdio: 'ignore' });
  }
}
