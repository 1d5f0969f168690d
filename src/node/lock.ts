// A lock is a folder. Each game that wants it puts a file there, and holds the lock if it then finds no other file.
// The usual npm package lets two games take over one stale lock at once. Here a stale file is removed by its name,
// which can never be that of a live holder.

import { existsSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { codeOf } from '../core/files.js';
import { fingerprint } from '../core/random.js';
import { isRunning } from './processes.js';
import { makeFolder } from './safe-writes.js';

/** A lock is held for milliseconds. After this long its holder counts as gone, on whatever machine it ran. */
const STALE_MS = 10_000;
const GIVE_UP_MS = 3 * STALE_MS;
const LONGEST_PAUSE_MS = 30;
const MACHINE = fingerprint(hostname());

function isStale(folder: string, name: string): boolean {
  const [machine, processId] = name.split('-');
  if (machine === MACHINE && !isRunning(Number(processId))) return true;
  const modifiedMs = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - modifiedMs > STALE_MS;
}

function release(folder: string, own: string): void {
  try {
    rmSync(join(folder, own));
    rmdirSync(folder);
  } catch {
    // Another game's file is in the folder, and that game will remove it.
  }
}

/** Throws at once where the folder cannot be written to. */
function tryToLock(folder: string, own: string): boolean {
  try {
    makeFolder(folder);
    writeFileSync(join(folder, own), '');
  } catch (error) {
    // The last holder removed the folder just then.
    if (codeOf(error) === 'ENOENT' && existsSync(dirname(folder))) return false;
    throw error;
  }
  const others = readdirSync(folder).filter((name) => name !== own);
  if (others.length === 0) return true;
  for (const name of others) if (isStale(folder, name)) rmSync(join(folder, name), { force: true });
  release(folder, own);
  return false;
}

export async function withLock<Result>(path: string, work: () => Result): Promise<Result> {
  const folder = `${path}.lock`;
  const own = `${MACHINE}-${process.pid}-${crypto.randomUUID()}`;
  const deadline = performance.now() + GIVE_UP_MS;
  makeFolder(dirname(path));
  while (!tryToLock(folder, own)) {
    if (performance.now() > deadline) throw Object.assign(new Error('locked'), { code: 'ELOCKED' });
    await pause(Math.random() * LONGEST_PAUSE_MS);
  }
  try {
    return work();
  } finally {
    release(folder, own);
  }
}
