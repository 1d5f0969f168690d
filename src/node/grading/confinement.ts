// Chooses how students' programs are confined, and proves by a trial run that it works on this machine.

import { existsSync, readFileSync } from 'node:fs';
import { homedir, release, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../core/checked.js';
import { displayPath } from '../../core/files.js';
import { printable, quote } from '../../core/text.js';
import type { ConfinementKind, ProgramRun } from '../../grading/programs.js';
import { PACKAGE_ROOT } from '../files.js';
import { bubblewrapArguments, FOLDERS_INSIDE, systemPlaces, type View } from './bubblewrap.js';
import { findCommand, isWithin, realPathOf, shellWord } from './paths.js';
import { Scratch } from './scratch.js';
import { findTools, outputOf, placesOf, type Tool } from './toolchains.js';
import { type Confinement, type Facilities, Workspaces } from './workspace.js';

const TRIAL_LIMITS = { cpuMs: 30_000, memoryMegabytes: 1024 };
const OR_UNCONFINED = 'For work that you trust, --unconfined runs the programs as you, with all your files in reach.';
const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
/** Arguments with which a tool says which one it is, and shows that it finds its own library. */
const SELF_TESTS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^python[\d.]*$/, ['-c', 'import sys; print(sys.version, sys.prefix)']],
  [/^(?:node|java|javac|gcc|g\+\+|clang|clang\+\+|rustc|ruby)$/, ['--version']],
];

interface ConfinementNeeds {
  readonly isUnconfined: boolean;
  /** The commands that the assignment names. */
  readonly commands: readonly string[];
  readonly exposed: readonly string[];
  /** The assignment first, and then its boards, the hand-ins, the roster and the output. */
  readonly secrets: readonly [string, ...string[]];
  warn(text: string): void;
}

const UNCONFINED: Confinement = {
  kind: 'none',
  hasOwnThreadCount: false,
  wordsFor: () => [],
  inside: (folders) => folders,
};

/** This package, and any other copy of it that is installed. Each holds a solver. */
function packageCopies(installations: readonly string[]): string[] {
  const installed = ['/usr', '/usr/local', ...installations].map((root) => join(root, 'lib/node_modules/perilune'));
  const onPath = ['perilune', 'lunar'].flatMap((name) => findCommand(name) ?? []).map(realPathOf);
  const roots = onPath.filter((file) => file.endsWith('.js')).map((file) => dirname(dirname(file)));
  return [PACKAGE_ROOT, ...installed, ...roots].filter((path) => existsSync(path)).map(realPathOf);
}

function viewOf(needs: ConfinementNeeds, tools: readonly Tool[], scratch: Scratch): View {
  const secrets = needs.secrets.map(realPathOf);
  const installations = tools.flatMap((tool) => placesOf(tool, secrets));
  const packages = packageCopies(installations);
  const isOurs = (place: string): boolean => packages.some((root) => isWithin(realPathOf(place), root));
  const shown = [...installations.filter((place) => !isOurs(place)), ...needs.exposed];
  // The folders round the secrets hold drafts and model answers. One that is itself shown, as /usr/local is, stays.
  const whole = [...systemPlaces(), '/usr/local', '/usr/share', '/usr/lib', ...shown].map(realPathOf);
  const surroundings = [homedir(), dirname(secrets[0] ?? '/')].map(realPathOf).filter((path) => !whole.includes(path));
  const hidden = [...secrets, ...surroundings, ...packages, scratch.folder];
  return { shown, hidden, hasTools: tools.some(({ isBehindShim }) => isBehindShim) };
}

/** Before Linux 5.14, a limit of threads counts all that its user has outside the namespace too. */
function countsThreadsByNamespace(): boolean {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}

function byBubblewrap(bwrap: string, view: View, setpriv: string | undefined): Confinement {
  const argumentsFor = bubblewrapArguments(view, setpriv !== undefined);
  return {
    kind: 'bubblewrap',
    setpriv,
    hasOwnThreadCount: setpriv !== undefined || countsThreadsByNamespace(),
    wordsFor: (folders) => [bwrap, ...argumentsFor(folders)],
    inside: () => FOLDERS_INSIDE,
  };
}

/** The ways that this machine may have, the best first. */
function candidatesFor(needs: ConfinementNeeds, tools: readonly Tool[], scratch: Scratch): Confinement[] {
  if (needs.isUnconfined) return [UNCONFINED];
  if (process.platform !== 'linux') return [];
  const isRoot = process.getuid?.() === 0;
  const setpriv = isRoot ? (findCommand('setpriv') ?? findCommand('/usr/bin/setpriv')) : undefined;
  if (isRoot && !setpriv)
    throw new InputError(`Root needs setpriv to run programs as another user. Install util-linux. ${OR_UNCONFINED}`);
  const bwrap = findCommand('bwrap');
  return [
    ...(bwrap ? [byBubblewrap(bwrap, viewOf(needs, tools, scratch), setpriv)] : []),
    ...(setpriv ? [{ ...UNCONFINED, kind: 'user', setpriv, hasOwnThreadCount: true } as const] : []),
  ];
}

function remedy(): string {
  if (process.platform !== 'linux')
    return 'That needs Linux: mark the class in WSL2 or in a container, as docs/confinement.md shows.';
  if (!findCommand('bwrap'))
    return 'Install bubblewrap: "sudo apt install bubblewrap" on Debian and Ubuntu, or "sudo dnf install bubblewrap".';
  if (existsSync(APPARMOR_SWITCH) && readFileSync(APPARMOR_SWITCH, 'utf8').trim() === '1')
    return 'From Ubuntu 24.04, AppArmor must have a rule that lets bubblewrap make namespaces. docs/confinement.md has it.';
  return 'Bubblewrap needs user namespaces. In a container, run as root, as docs/confinement.md shows.';
}

async function trialRun(workspaces: Workspaces, command: string): Promise<ProgramRun> {
  const copy = await workspaces.copyOf([]);
  if (!copy.ok) return { end: 'unstarted', status: 1, output: '', firstErrors: copy.reason, lastErrors: '' };
  return copy.value.run({ command, input: { stdin: '' }, limits: TRIAL_LIMITS }).finally(() => copy.value.close());
}

async function firstThatWorks(
  candidates: readonly Confinement[],
  facilities: Omit<Facilities, 'confinement'>,
): Promise<Workspaces> {
  const causes: string[] = [];
  for (const confinement of candidates) {
    const workspaces = new Workspaces({ ...facilities, confinement });
    const { output, firstErrors } = await trialRun(workspaces, 'echo ready');
    if (output.trim() === 'ready') return workspaces;
    workspaces.close();
    causes.push(` (${printable(firstErrors.trim().split('\n')[0] || 'it gave no reason')})`);
  }
  throw new InputError(
    `This assignment runs students' programs, and they cannot be confined here${causes[0] ?? ''}. ${remedy()} ${OR_UNCONFINED}`,
  );
}

/** A program is started inside its folder, so it runs even where it cannot open any file by its full path. */
async function checkScratchIsOpen(workspaces: Workspaces): Promise<void> {
  if ((await trialRun(workspaces, 'cd "$HOME"')).status === 0) return;
  throw new InputError(
    `Programs would run as an unprivileged user, who cannot enter ${displayPath(tmpdir())}. Set TMPDIR to a folder that every user can enter, such as /tmp.`,
  );
}

/** Without bubblewrap, only the files' own permissions keep a program out. */
async function checkClosed(workspaces: Workspaces, needs: ConfinementNeeds, tools: readonly Tool[]): Promise<void> {
  const secrets = needs.secrets.map(realPathOf);
  const paths = [...new Set([...secrets, ...packageCopies(tools.flatMap((tool) => placesOf(tool, secrets)))])];
  const test = (path: string, index: number): string =>
    `p=${shellWord(path)}; if [ -r "$p" ] || [ -w "$p" ] || [ -x "$p" ]; then echo ${index}; fi;`;
  const lines = (await trialRun(workspaces, `${paths.map(test).join('\n')} echo done`)).output.split('\n');
  const open = paths.filter((_, index) => !lines.includes('done') || lines.includes(`${index}`));
  if (open.length === 0) return;
  const command = `chmod go= ${printable(open.map(shellWord).join(' '))}`;
  throw new InputError(
    `Bubblewrap does not work here, so programs would run as an unprivileged user, who can read ${displayPath(open[0] ?? '')}. Close what is open with this command, and try again:\n  ${command}\n${OR_UNCONFINED}`,
  );
}

/** Whether a confined program that calls a tool gets the one that the instructor would. */
async function isSameInside({ name, path, isNamed, isBehindShim }: Tool, workspaces: Workspaces): Promise<boolean> {
  const isSystems = [path, realPathOf(path)].every((file) => systemPlaces().some((place) => isWithin(file, place)));
  if (isSystems && !isNamed) return true;
  const args = isSystems ? undefined : SELF_TESTS.find(([pattern]) => pattern.test(basename(name)))?.[1];
  // Of one of the shell's own commands, `command -v` gives the bare name.
  const isFound = `case $(command -v ${name}) in ${name} | ${shellWord(path)}) ;; *) false ;; esac`;
  const selfTest = args && `${[name, ...args].map(shellWord).join(' ')} 2>&1`;
  const checks = [`[ -x ${shellWord(path)} ]`, isBehindShim ? undefined : isFound, selfTest];
  const [inside, outside = ''] = await Promise.all([
    trialRun(workspaces, checks.filter(Boolean).join(' && ')),
    args && outputOf(path, args),
  ]);
  const version = outside.split('\n')[0] ?? '';
  return inside.status === 0 && inside.output.includes(version);
}

function whyUnreachable({ name, path }: Tool, kind: ConfinementKind): string {
  const remedy =
    kind === 'user'
      ? 'Install it where every user can run it, or put one that is there first on PATH.'
      : "Add the folders that it needs to the assignment's expose, or put another first on PATH.";
  return `Your ${quote(name)} is ${displayPath(path)}, which a confined program cannot run. ${remedy}`;
}

async function checkTools(workspaces: Workspaces, needs: ConfinementNeeds, tools: readonly Tool[]): Promise<void> {
  const areSame = await Promise.all(tools.map((tool) => isSameInside(tool, workspaces)));
  const lost = tools.filter((_, index) => !areSame[index]);
  const named = lost.find(({ isNamed }) => isNamed);
  if (named) throw new InputError(whyUnreachable(named, workspaces.facilities.confinement.kind));
  const names = lost.map(({ name }) => name).join(', ');
  if (names) needs.warn(`a confined program cannot run your ${names}. A makefile that calls one gets the system's.`);
}

/** `stdbuf` does its work through variables, which saves starting it for each game. */
async function unbuffering(): Promise<Record<string, string>> {
  const stdbuf = findCommand('stdbuf');
  const lines = stdbuf ? await outputOf('/usr/bin/env', ['-i', stdbuf, '-o0', '/usr/bin/env']) : undefined;
  const variables = [...(lines ?? '').matchAll(/^(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]);
  // A program built with -fsanitize=address would refuse to run after the library that stdbuf loads.
  return { ...Object.fromEntries(variables), ASAN_OPTIONS: 'verify_asan_link_order=0' };
}

/** Throws an `InputError` with the remedy if programs cannot be confined here, or cannot run once they are. */
export async function openWorkspaces(needs: ConfinementNeeds): Promise<Workspaces> {
  const [tools, variables] = await Promise.all([findTools(needs.commands), unbuffering()]);
  const scratch = new Scratch(tools);
  let workspaces: Workspaces | undefined;
  try {
    workspaces = await firstThatWorks(candidatesFor(needs, tools, scratch), { scratch, unbuffering: variables });
    const { kind } = workspaces.facilities.confinement;
    if (kind === 'user') await checkScratchIsOpen(workspaces);
    if (kind === 'user') await checkClosed(workspaces, needs, tools);
    if (kind !== 'none') await checkTools(workspaces, needs, tools);
    return workspaces;
  } catch (error) {
    workspaces?.close();
    scratch.close();
    throw error;
  }
}
