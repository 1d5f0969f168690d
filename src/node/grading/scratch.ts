// What a marking borrows from the machine, and gives back even if it is killed: user ids and a temporary folder.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../core/checked.js';
import { causeOf, displayPath } from '../../core/files.js';
import { killQuietly } from '../processes.js';
import { removeTree } from './folder-tree.js';
import { shellWord } from './paths.js';
import type { Tool } from './toolchains.js';
import { usersWithProcesses } from './watch.js';

/** Neither Debian nor systemd gives these out, and they fit the 65,536 ids of a rootless container. */
const FIRST_ID = 60_706;
const LAST_ID = 61_183;

/** Run as a job's user, this script ends that user's processes and removes what they left in the folders that anyone may write. */
export const SWEEP =
  'kill -9 -1; find /tmp /var/tmp /dev/shm /run/lock -mindepth 1 -maxdepth 1 -user "$(id -u)" -exec chmod -R u+rwX {} + -exec rm -rf {} +';

/** The words that run a command as that user, with no way back. */
export function asUser(setpriv: string, id: number | string): string[] {
  return [setpriv, `--reuid=${id}`, `--regid=${id}`, '--clear-groups', '--inh-caps=-all', '--no-new-privs'];
}

/** Keeps other graders on this machine from an id. A socket with no file is freed however its process ends. */
function reserve(id: number): Promise<Server | undefined> {
  return new Promise((done) => {
    const server = createServer((caller) => caller.destroy()).unref();
    server.once('error', () => done(undefined)).listen(`\0perilune-user-${id}`, () => done(server));
  });
}

function hasAccount(id: number): boolean {
  return ['passwd', 'group'].some((list) => spawnSync('getent', [list, `${id}`]).status === 0);
}

/**
 * Root runs each student's programs as a user of their own, who has no account. Under one shared user, programs could
 * end each other, and would share one limit of processes.
 */
export class JobUsers {
  private readonly free: number[] = [];
  private readonly reservations: Server[] = [];
  private nextId = FIRST_ID;

  /** `onNew` hears of each id before it is first used. */
  constructor(private readonly onNew: (id: number) => void) {}

  async take(): Promise<number> {
    return this.free.pop() ?? this.newId();
  }

  /** In a container, ended processes may never be waited for. An id that has such processes is not used again. */
  giveBack(id: number, mayHaveProcesses: boolean): void {
    if (!mayHaveProcesses || !usersWithProcesses().has(id)) this.free.push(id);
  }

  close(): void {
    for (const server of this.reservations) server.close();
  }

  private async newId(): Promise<number> {
    const busy = usersWithProcesses();
    while (this.nextId <= LAST_ID) {
      const id = this.nextId++;
      const reservation = busy.has(id) || hasAccount(id) ? undefined : await reserve(id);
      if (!reservation) continue;
      this.reservations.push(reservation);
      this.onNew(id);
      return id;
    }
    throw new InputError(
      `No user id from ${FIRST_ID} to ${LAST_ID} is free to run programs as. Start a container with --init.`,
    );
  }
}

/** Others may pass through, to a folder of their own, and may not list it. */
const PASSABLE = 0o711;
const PUBLIC = 0o755;

/** Waits for the grader's end, however that comes, and then tidies up. Each line of its input is a command to run first. */
const JANITOR = 'last=$(cat); eval "$last"; chmod -R u+rwX "$0"; rm -rf "$0" || { sleep 1; rm -rf "$0"; }';

function startJanitor(folder: string): ChildProcess | undefined {
  if (process.platform === 'win32') return undefined;
  const janitor = spawn('/bin/sh', ['-c', JANITOR, folder], {
    cwd: '/',
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  janitor.unref();
  (janitor.stdin as Socket).on('error', () => undefined).unref();
  return janitor;
}

function makeTemporaryFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'perilune-')));
  } catch (error) {
    throw new InputError(
      `Programs cannot run in ${displayPath(tmpdir())}: ${causeOf(error)}. Set TMPDIR to another folder.`,
    );
  }
}

/** The temporary folder that holds all of one marking's copies. It goes even if the grader is killed. */
export class Scratch {
  readonly folder = makeTemporaryFolder();
  readonly tools = join(this.folder, 'tools');
  private readonly janitor = startJanitor(this.folder);
  private isClosed = false;

  /** A shim would choose its version afresh in a student's folder, so a script calls the one that it chose here. */
  constructor(tools: readonly Tool[]) {
    chmodSync(this.folder, PASSABLE);
    mkdirSync(this.tools);
    chmodSync(this.tools, PUBLIC);
    for (const { name, path } of tools.filter(({ isBehindShim }) => isBehindShim)) {
      writeFileSync(join(this.tools, name), `#!/bin/sh\nexec ${shellWord(path)} "$@"\n`);
      chmodSync(join(this.tools, name), PUBLIC);
    }
  }

  newFolder(): string {
    return mkdtempSync(join(this.folder, 'job-'));
  }

  /** If the grader is killed, nothing of this user's is to be left. */
  sweepAtEnd(setpriv: string, user: number): void {
    this.janitor?.stdin?.write(`${[...asUser(setpriv, user), '/bin/sh', '-c', SWEEP].map(shellWord).join(' ')}\n`);
  }

  close(): void {
    removeTree(this.folder);
    // Another grader may have our users by the time that the janitor would sweep them.
    if (this.janitor?.pid && !this.isClosed) killQuietly(-this.janitor.pid);
    this.isClosed = true;
  }
}
