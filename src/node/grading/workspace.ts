// Gives each run of a student's program a fresh copy of the hand-in, an environment and a user.

import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, closeSync, mkdirSync, openSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { accept, type Checked, refuse } from '../../core/checked.js';
import { causeOf } from '../../core/files.js';
import type { HandInFile } from '../../grading/hand-ins/hand-in.js';
import type { ConfinementKind, ProgramInput, ProgramJob, ProgramRun, Workspace } from '../../grading/programs.js';
import type { RunFolders } from './bubblewrap.js';
import { copyTree, overfillsDisk, removeTree } from './folder-tree.js';
import { type Launch, Program } from './program.js';
import { asUser, JobUsers, type Scratch, SWEEP } from './scratch.js';

/** What a program gets of our own environment, which may hold an instructor's secrets. */
const PASSED_ON = ['PATHEXT', 'SystemRoot', 'ComSpec'];
/** What a compiler makes. A name with no extension may be a program. */
const MAY_BE_BUILT = /\.(?:o|obj|a|so|lib|class|jar|exe|out|bin|hi|mod)$|(?:^|\/)[^./]+$/i;
/** gcc would use one of these in place of its header, however old it is. */
const COMPILED_HEADER = /\.gch$/;
const A_DAY_IN_SECONDS = 86_400;
/** Java sizes its heap by the machine's memory, and would pass our limit with garbage. The rest is for Java itself. */
const JAVA_HEAP_SHARE = 0.7;

/** A way to keep programs from what is not theirs. */
export interface Confinement {
  readonly kind: ConfinementKind;
  /** The path of `setpriv`, if each student's programs run as a user of their own. */
  readonly setpriv?: string | undefined;
  readonly hasOwnThreadCount: boolean;
  /** The words that start a command inside it. */
  wordsFor(folders: RunFolders): string[];
  /** The same folders, as a program sees them. */
  inside(folders: RunFolders): RunFolders;
}

/** What all the workspaces of one marking share. */
export interface Facilities {
  readonly confinement: Confinement;
  readonly scratch: Scratch;
  /** The variables with which C's standard output is not buffered, so that a crash loses none of it. */
  readonly unbuffering: Readonly<Record<string, string>>;
}

function environmentOf(
  { input, limits }: ProgramJob,
  inside: RunFolders,
  facilities: Facilities,
): Record<string, string> {
  const { pathVariables = {} }: Partial<ProgramInput> = 'stdin' in input ? input : {};
  const passed = PASSED_ON.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]]));
  const paths = Object.entries(pathVariables).map(([name, file]) => [name, join(inside.work, file)]);
  return {
    ...Object.fromEntries([...passed, ...paths]),
    ...facilities.unbuffering,
    PATH: `${inside.tools}${delimiter}${process.env.PATH}`,
    HOME: inside.work,
    TMPDIR: inside.temporary,
    USER: 'student',
    LANG: 'C.UTF-8',
    PYTHONUNBUFFERED: '1',
    // Where `pip install --user` puts packages. A confined program sees them only if the assignment exposes them.
    PYTHONUSERBASE: process.env.PYTHONUSERBASE ?? join(homedir(), '.local'),
    JAVA_TOOL_OPTIONS: `-Xmx${Math.ceil(JAVA_HEAP_SHARE * limits.memoryMegabytes)}m -XX:-UsePerfData`,
  };
}

/** A download loses the permission to execute a file, so every file is given that permission. */
function writeInto(folder: string, path: string, content: Uint8Array | string): string {
  const place = join(folder, path);
  mkdirSync(dirname(place), { recursive: true });
  // A build may have left a link of this name, which a write would follow.
  removeTree(place);
  writeFileSync(place, content);
  chmodSync(place, 0o755);
  return place;
}

/** Whatever may have been built is dated before the sources, so that the build makes it afresh. */
function layOut(files: readonly HandInFile[], folder: string): void {
  const now = Math.floor(Date.now() / 1000) - 1;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const { path, bytes } of files.filter((file) => !COMPILED_HEADER.test(file.path))) {
    const date = MAY_BE_BUILT.test(path) ? now - A_DAY_IN_SECONDS : now;
    utimesSync(writeInto(folder, path, bytes), date, date);
  }
}

function unstarted(error: unknown): ProgramRun {
  return { end: 'unstarted', status: 1, output: '', firstErrors: causeOf(error), lastErrors: causeOf(error) };
}

/** One student's folder. `kept` is the hand-in, and then what the build made of it. Each job gets a copy of that. */
class StudentFolder implements Workspace {
  readonly kept: string;
  private readonly folder: string;
  private readonly folders: RunFolders;
  private running: Program | undefined;

  constructor(
    private readonly facilities: Facilities,
    private readonly user: number | undefined,
    private readonly onClose: (closed: StudentFolder) => void,
  ) {
    this.folder = facilities.scratch.newFolder();
    this.kept = join(this.folder, 'private', 'kept');
    this.folders = {
      work: join(this.folder, 'work'),
      temporary: join(this.folder, 'tmp'),
      tools: facilities.scratch.tools,
    };
    if (user === undefined) return;
    chownSync(this.folder, 0, user);
    chmodSync(this.folder, 0o710);
  }

  async build(job: ProgramJob): Promise<ProgramRun> {
    const run = await this.run(job);
    if (run.end !== 'exited') return run;
    if (overfillsDisk([this.folders.work])) return { ...run, end: 'disk' };
    removeTree(this.kept);
    renameSync(this.folders.work, this.kept);
    return run;
  }

  async run(job: ProgramJob): Promise<ProgramRun> {
    try {
      this.running = this.start(job);
    } catch (error) {
      return unstarted(error);
    }
    const run = await this.running.finished();
    this.running = undefined;
    const { work, temporary } = this.folders;
    // The kernel refuses to let one file pass the limit, and the program then fails by itself.
    return run.end === 'exited' && run.status !== 0 && overfillsDisk([work, temporary]) ? { ...run, end: 'disk' } : run;
  }

  close(): void {
    this.running?.kill();
    removeTree(this.folder);
    this.onClose(this);
  }

  private start(job: ProgramJob): Program {
    const { input } = job;
    this.makeFreshCopy('stdin' in input ? input.files : undefined);
    const inputFile = 'stdin' in input ? openSync(writeInto(this.folder, 'input', input.stdin), 'r') : undefined;
    try {
      return new Program(job, this.launchOf(job, inputFile));
    } finally {
      if (inputFile !== undefined) closeSync(inputFile);
    }
  }

  private makeFreshCopy(testFiles: ProgramInput['files'] = {}): void {
    const { work, temporary } = this.folders;
    removeTree(work);
    removeTree(temporary);
    copyTree(Buffer.from(this.kept), Buffer.from(work), this.user);
    mkdirSync(temporary);
    const written = Object.entries(testFiles).map(([name, text]) => writeInto(work, name, text));
    if (this.user !== undefined) for (const path of [temporary, ...written]) chownSync(path, this.user, this.user);
  }

  private launchOf(job: ProgramJob, inputFile: number | undefined): Launch {
    const { folders, user, facilities } = this;
    const { kind, setpriv, hasOwnThreadCount, wordsFor, inside } = facilities.confinement;
    const [command, ...args] = setpriv && user !== undefined ? asUser(setpriv, user) : [];
    const sweep = (): void => {
      if (kind === 'user' && command) spawnSync(command, [...args, '/bin/sh', '-c', SWEEP], { stdio: 'ignore' });
    };
    return {
      outerWords: wordsFor(folders),
      innerWords: command ? [command, ...args] : [],
      user,
      hasOwnThreadCount,
      folders,
      workInside: inside(folders).work,
      env: environmentOf(job, inside(folders), facilities),
      inputFile,
      sweep,
    };
  }
}

/** Makes temporary copies of hand-ins, and knows which are still in use. */
export class Workspaces {
  private readonly open = new Set<StudentFolder>();
  private readonly users: JobUsers | undefined;

  constructor(readonly facilities: Facilities) {
    const { kind, setpriv } = facilities.confinement;
    if (setpriv) this.users = new JobUsers((user) => kind === 'user' && facilities.scratch.sweepAtEnd(setpriv, user));
  }

  async copyOf(files: readonly HandInFile[], emptyFolders: readonly string[] = []): Promise<Checked<Workspace>> {
    const user = await this.users?.take();
    let copy: StudentFolder | undefined;
    try {
      copy = new StudentFolder(this.facilities, user, (closed) => this.forget(closed, user));
      this.open.add(copy);
      layOut(files, copy.kept);
      for (const path of emptyFolders) mkdirSync(join(copy.kept, path), { recursive: true });
      return accept(copy);
    } catch (error) {
      copy?.close();
      return refuse(`The files could not be copied: ${causeOf(error)}.`);
    }
  }

  close(): void {
    for (const copy of this.open) copy.close();
    this.users?.close();
  }

  private forget(copy: StudentFolder, user: number | undefined): void {
    if (this.open.delete(copy) && user !== undefined)
      this.users?.giveBack(user, this.facilities.confinement.kind === 'user');
  }
}
