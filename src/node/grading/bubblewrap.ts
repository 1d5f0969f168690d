// What a program sees inside bubblewrap. It starts from nothing, and is given only what is listed here.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { isWithin, realPathOf } from './paths.js';

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/nix/store', '/gnu/store'];
/** The parts of /etc that toolchains read. Debian's `cc` and `java` are links through /etc/alternatives. */
const TOOLCHAIN_SETTINGS = /^(?:alternatives|ld\.so\.cache|java.*|crypto-policies|mono|R)$/;

/** The folders of one run. */
export interface RunFolders {
  /** The copy of the hand-in, where the program starts. */
  readonly work: string;
  readonly temporary: string;
  /** Scripts that stand in for version managers' shims. */
  readonly tools: string;
}

export const FOLDERS_INSIDE: RunFolders = { work: '/hand-in', temporary: '/tmp', tools: '/tools' };

const DEVICE_LINKS = {
  random: 'urandom',
  shm: FOLDERS_INSIDE.temporary,
  fd: '/proc/self/fd',
  stdin: 'fd/0',
  stdout: 'fd/1',
  stderr: 'fd/2',
};
/** Only what programs use. Bubblewrap's own `--dev` has more, which costs a millisecond a game. */
const DEVICE_ARGUMENTS = [
  ...['--dir', '/dev'],
  ...['/dev/null', '/dev/zero', '/dev/urandom'].flatMap((device) => ['--dev-bind', device, device]),
  ...Object.entries(DEVICE_LINKS).flatMap(([name, target]) => ['--symlink', target, `/dev/${name}`]),
];

export interface View {
  /** Read-only, besides the system's own folders. */
  readonly shown: readonly string[];
  /** Real paths that are covered up, even inside what is shown. Only a path shown below one of them still shows. */
  readonly hidden: readonly string[];
  /** The folder of tools has something in it. */
  readonly hasTools: boolean;
}

export function systemPlaces(): string[] {
  const settings = readdirSync('/etc').filter((name) => TOOLCHAIN_SETTINGS.test(name));
  return [...SYSTEM_FOLDERS, ...settings.map((name) => `/etc/${name}`)].filter((path) => existsSync(path));
}

interface Mount {
  readonly path: string;
  readonly isShown: boolean;
}

/** Leaves out each mount that would change nothing, since each one takes time. Outer ones come first. */
function neededMounts(all: readonly Mount[]): Mount[] {
  const needed: Mount[] = [];
  for (const mount of all.toSorted((a, b) => a.path.split(sep).length - b.path.split(sep).length)) {
    const around = needed.findLast(({ path }) => isWithin(mount.path, path));
    if (mount.isShown !== (around?.isShown ?? false)) needed.push(mount);
  }
  return needed;
}

/** Bubblewrap would make the folder above a mount by itself, but closed to the user that root's programs run as. */
function folderFor(path: string): string[] {
  return ['--dir', dirname(path)];
}

function mountArguments({ path, isShown }: Mount): string[] {
  if (isShown) return [...folderFor(path), '--ro-bind', path, path];
  return statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
}

/** Only real paths are mounted, so a place that was named through a link needs that link too. */
function linkArguments(shown: readonly string[], mounts: readonly Mount[]): string[] {
  const links = [...new Set(shown)].filter((path) => realPathOf(path) !== path);
  const isThere = (link: string): boolean =>
    links.some((other) => other !== link && isWithin(link, other)) ||
    mounts.findLast(({ path }) => isWithin(link, path))?.isShown === true;
  return links
    .filter((link) => !isThere(link))
    .flatMap((link) => [...folderFor(link), '--symlink', realPathOf(link), link]);
}

function viewArguments(view: View): string[] {
  const shown = [...systemPlaces(), ...view.shown];
  const mounts = neededMounts([
    ...shown.map((path) => ({ path: realPathOf(path), isShown: true })),
    ...view.hidden.filter((path) => existsSync(path)).map((path) => ({ path, isShown: false })),
  ]);
  // What bubblewrap makes itself is in memory, where no limit would see it fill.
  const covers = mounts.filter(({ path, isShown }) => !isShown && statSync(path).isDirectory());
  const inMemory = [...covers.map(({ path }) => path), '/'];
  return [
    ...mounts.flatMap(mountArguments),
    ...linkArguments(shown, mounts),
    ...inMemory.flatMap((path) => ['--remount-ro', path]),
  ];
}

/**
 * Root keeps only the right to become another user. That happens beneath the first process, because
 * `--die-with-parent` stops working for a process that changes its user.
 */
function isolationArguments(isRoot: boolean): string[] {
  const namespaces = ['pid', 'net', 'ipc', 'uts', 'cgroup-try', ...(isRoot ? [] : ['user'])];
  const rights = isRoot ? ['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'] : [];
  return [...namespaces.map((name) => `--unshare-${name}`), ...rights, '--die-with-parent', '--as-pid-1'];
}

/** Gives the arguments of `bwrap` for a run in the given folders, up to the command. */
export function bubblewrapArguments(view: View, isRoot: boolean): (folders: RunFolders) => string[] {
  const isolation = isolationArguments(isRoot);
  const shared = viewArguments(view);
  const { hasTools } = view;
  return ({ work, temporary, tools }) => [
    ...isolation,
    ...['--proc', '/proc', ...DEVICE_ARGUMENTS],
    ...['--bind', work, FOLDERS_INSIDE.work, '--chdir', FOLDERS_INSIDE.work],
    ...['--bind', temporary, FOLDERS_INSIDE.temporary],
    ...(hasTools ? ['--ro-bind', tools, FOLDERS_INSIDE.tools] : []),
    ...shared,
  ];
}
