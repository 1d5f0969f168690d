// A lock is a folder. Each game that wants it puts a file there, and holds the lock if it then finds no other file.
// The usual npm package lets two games take over one stale lock at once. Here a stale file is removed by its name,
// which can never be that of a live holder.

import { existsSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { errorCodeOf } from '../core/files.js';
import { idFrom } from '../core/platform.js';
import { fingerprint } from '../core/random.js';
import { isRunning, isStillRunning } from './processes.js';
import { makeFolder } from './safe-writes.js';

/** A lock is held for milliseconds. After this long its holder counts as gone, on whatever machine it ran. */
const STALE_MS = 10_000;
const GIVE_UP_MS = 3 * STALE_MS;
const LONGEST_PAUSE_MS = 30;
/** Nothing shows whether a run on another machine still goes on, so it is given this long. */
const LONGEST_RUN_MS = 3_600_000;
const TRIES = 3;
const MACHINE = fingerprint(hostname());

/** The long locks that this process holds. In a container, a killed run may have had this very process id. */
const held = new Set<string>();

type Staleness = (folder: string, name: string) => boolean;

function newName(): string {
  return `${MACHINE}-${process.pid}-${idFrom(Math.random)}`;
}

function ageMs(folder: string, name: string): number {
  return Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

function isStale(folder: string, name: string): boolean {
  const [machine, processId] = name.split('-');
  return (machine === MACHINE && !isRunning(Number(processId))) || ageMs(folder, name) > STALE_MS;
}

function hasEnded(folder: string, name: string): boolean {
  const [machine, processId] = name.split('-');
  if (!processId) return true;
  if (machine !== MACHINE) return ageMs(folder, name) > LONGEST_RUN_MS;
  if (Number(processId) === process.pid) return !held.has(name);
  return !isStillRunning(Number(processId), Date.now() - ageMs(folder, name));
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
function tryToLock(folder: string, own: string, isGone: Staleness): boolean {
  try {
    makeFolder(folder);
    writeFileSync(join(folder, own), '');
  } catch (error) {
    // The last holder removed the folder just then.
    if (errorCodeOf(error) === 'ENOENT' && existsSync(dirname(folder))) return false;
    throw error;
  }
  const others = readdirSync(folder).filter((name) => name !== own);
  if (others.length === 0) return true;
  for (const name of others) if (isGone(folder, name)) rmSync(join(folder, name), { force: true });
  release(folder, own);
  return false;
}

/** A lock for work of any length. It never waits, and gives the way to release it, or `undefined` if it is held. */
export function takeLongLock(folder: string): (() => void) | undefined {
  const own = newName();
  for (let tries = 0; tries < TRIES; tries++) {
    if (!tryToLock(folder, own, hasEnded)) continue;
    held.add(own);
    return () => {
      held.delete(own);
      release(folder, own);
    };
  }
  return undefined;
}

export async function withLock<Result>(path: string, work: () => Result): Promise<Result> {
  const folder = `${path}.lock`;
  const own = newName();
  const deadline = performance.now() + GIVE_UP_MS;
  makeFolder(dirname(path));
  while (!tryToLock(folder, own, isStale)) {
    if (performance.now() > deadline) throw Object.assign(new Error('locked'), { code: 'ELOCKED' });
    await pause(Math.random() * LONGEST_PAUSE_MS);
  }
  try {
    return work();
  } finally {
    release(folder, own);
  }
}
