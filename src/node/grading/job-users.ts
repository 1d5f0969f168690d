// Root runs each student's programs as a user of their own, who has no account. Under one shared user, programs
// could end each other, and would share one limit of processes.

import { spawnSync } from 'node:child_process';
import { createServer, type Server } from 'node:net';
import { InputError } from '../../core/checked.js';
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
