// Making folders and replacing files in ways that survive a full disk, a virus scanner and an odd file system.

import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCodeOf } from '../core/files.js';
import { sleep } from './processes.js';

const BUSY = ['EPERM', 'EACCES', 'EBUSY'];

const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];

/** Node's own recursive `mkdir` never returns where a folder that exists takes no new ones, as /proc does. */
export function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (errorCodeOf(error) !== 'EEXIST') throw error;
  }
}

/** On Windows a rename fails for as long as another process, such as a virus scanner, holds either file. */
export function renameWhenFree(
  from: string,
  to: string,
  platform: string = process.platform,
  rename: typeof renameSync = renameSync,
): void {
  for (const pauseMs of platform === 'win32' ? PAUSES_MS : []) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (!BUSY.includes(errorCodeOf(error) ?? '')) throw error;
      sleep(pauseMs);
    }
  }
  rename(from, to);
}

/**
 * Replaces a file whole or not at all. The npm packages for this call `write` once, and so take the short write of a
 * nearly full disk for success. `writeFileSync` goes on until it has the error.
 */
export function writeAtomically(named: string, text: string | Uint8Array): void {
  makeFolder(dirname(named));
  const found = statSync(named, { throwIfNoEntry: false });
  // Renaming would replace a link or a device, where the user means what it leads to.
  const path = found?.isFile() ? realpathSync(named) : named;
  if (found && !found.isFile()) {
    writeFileSync(path, text);
    return;
  }
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true, mode: found?.mode });
    renameWhenFree(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
