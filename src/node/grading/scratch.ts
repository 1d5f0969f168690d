import { type ChildProcess, spawn } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killQuietly } from '../processes.js';
import { removeTree } from './folder-tree.js';
import { asUser, SWEEP } from './job-users.js';
import { shellWord } from './paths.js';
import type { Tool } from './toolchains.js';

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

/** The temporary folder that holds all of one marking's copies. It goes even if the grader is killed. */
export class Scratch {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'perilune-')));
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
