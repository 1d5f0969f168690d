import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '../core/files.js';
import { sleep } from './clock.js';

/** Node's own recursive `mkdir` never returns where a folder that exists takes no new ones, as /proc does. */
export function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];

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
      if (!BUSY.includes(codeOf(error) ?? '')) throw error;
      sleep(pauseMs);
    }
  }
  rename(from, to);
}
