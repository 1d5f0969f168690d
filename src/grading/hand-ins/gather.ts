// Reads one student's files within the limits on a hand-in.

import { InputError } from '../../core/checked.js';
import { MEGABYTE } from '../../core/numbers.js';
import { grouped, quote } from '../../core/text.js';
import type { HandInFile } from './hand-in.js';
import {
  ARCHIVE_ENDING,
  type ArchiveOpener,
  type FileItem,
  type FolderItem,
  type Item,
  isArchive,
  isClutter,
  isDocument,
  MAX_HAND_IN_BYTES,
  reading,
} from './items.js';
import { lastPart, type Wanted } from './wanted.js';

/** Files and folders together. */
export const MAX_HAND_IN_ITEMS = 2000;
export const MAX_DEPTH = 32;
export const MAX_ARCHIVES = 20;
/** An archive inside another counts again. */
const MAX_ARCHIVE_BYTES = 3 * MAX_HAND_IN_BYTES;

const SEND_LESS = 'Hand in only the files that the assignment asks for.';
const TOO_LARGE = `The hand-in is larger than ${MAX_HAND_IN_BYTES / MEGABYTE} MB. ${SEND_LESS}`;
const TOO_MANY = `The hand-in has more than ${grouped(MAX_HAND_IN_ITEMS)} files and folders. ${SEND_LESS}`;
const TOO_DEEP = `The hand-in has folders more than ${MAX_DEPTH} deep. ${SEND_LESS}`;
const TOO_MANY_ARCHIVES = `The hand-in has more than ${MAX_ARCHIVES} archives. ${SEND_LESS}`;

/** A limit was passed. That spoils the hand-in, even in an archive that is not needed. */
class LimitError extends InputError {}

export interface FoundFile extends HandInFile {
  /** Where the student put it, as in `work.zip/final/route.txt`. */
  readonly origin: string;
}

/** Whether a folder takes at most half of what a hand-in may hold. */
function isSmall(folder: FolderItem): boolean {
  const items: Item[] = [folder];
  let bytes = 0;
  for (const item of items) {
    if (item.kind === 'file') bytes += item.size;
    if (item.kind === 'folder') for (const inner of item.list()) items.push(inner);
    if (items.length > MAX_HAND_IN_ITEMS / 2 || bytes > MAX_HAND_IN_BYTES / 2) return false;
  }
  return true;
}

/**
 * Whether a folder holds installed packages, to be left out. Python's packages work only where they were installed, but Node's may
 * be needed.
 */
function isInstalled(folder: FolderItem, items: readonly Item[], wanted: Wanted): boolean {
  if (folder.name === 'node_modules') return !isSmall(folder);
  if (folder.name === 'site-packages') return true;
  const has = (...names: string[]): boolean => items.some(({ name }) => names.includes(name));
  const isEnvironment = has('pyvenv.cfg', 'conda-meta') || (folder.name === 'venv' && has('bin', 'lib', 'Scripts'));
  // An environment may have been made in the project's own folder.
  return isEnvironment && !items.some(({ name }) => wanted.asksFor(name));
}

/** People pack the folder of their work as often as its files. */
function unwrapped(files: readonly FoundFile[], wanted: Wanted): readonly FoundFile[] {
  const [wrapper, name] = /^([^/]+)\//.exec(files[0]?.path ?? '') ?? [];
  if (!wrapper || !name || wanted.needsFolder(name) || !files.every(({ path }) => path.startsWith(wrapper)))
    return files;
  return unwrapped(
    files.map((file) => ({ ...file, path: file.path.slice(wrapper.length) })),
    wanted,
  );
}

/** Reads one student's files, out of their archives too, and checks each limit before it reads what would pass it. */
export class Gatherer {
  /** What was left out, and may have been needed. */
  readonly doubts: string[] = [];
  /** Why each link was left out, needed or not. */
  readonly skipped: string[] = [];
  /** Where each empty folder was, in the manner of a file's `origin`. */
  readonly emptyFolders: string[] = [];
  private itemCount = 0;
  private archiveCount = 0;
  private fileBytes = 0;
  private archiveBytes = 0;

  constructor(
    private readonly openArchive: ArchiveOpener,
    private readonly wanted: Wanted,
  ) {}

  /** Loose files come before those of archives, and two may have one path. */
  async gather(items: readonly Item[], origin: string = ''): Promise<FoundFile[]> {
    const all = unwrapped(await this.filesIn(items, [], origin), this.wanted);
    const archives = this.archivesToOpen(all);
    const files = all.filter((file) => !archives.includes(file));
    const faults: InputError[] = [];
    for (const archive of archives) {
      try {
        files.push(...(await this.filesOfArchive(archive)));
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof LimitError) throw error;
        faults.push(error);
      }
    }
    if (faults[0] && !files.some(({ path }) => !isDocument(path) && this.wanted.uses(path))) throw faults[0];
    this.doubts.push(...faults.map(({ message }) => message));
    return files;
  }

  /** Beside the work, an archive in a subfolder is the program's data or an old copy. */
  private archivesToOpen(files: readonly FoundFile[]): FoundFile[] {
    const archives = files.filter(({ path }) => ARCHIVE_ENDING.test(path) && !this.wanted.asksFor(path));
    const hasWork = files.some(({ path }) => this.wanted.asksFor(path));
    const shut = archives.filter(({ path }) => hasWork && path.includes('/'));
    this.doubts.push(...shut.map(({ origin }) => `${quote(origin)} was not opened, since it is in a subfolder.`));
    return archives.filter((archive) => !shut.includes(archive));
  }

  private async filesOfArchive({ path, bytes, origin }: FoundFile): Promise<FoundFile[]> {
    if (++this.archiveCount > MAX_ARCHIVES) throw new LimitError(TOO_MANY_ARCHIVES);
    const name = lastPart(path);
    const files = await this.gather(await reading(origin, () => this.openArchive(name, bytes)), `${origin}/`);
    return files.map((file) => ({ ...file, path: path.slice(0, -name.length) + file.path }));
  }

  private async filesIn(items: readonly Item[], folders: readonly string[], origin: string): Promise<FoundFile[]> {
    const files: FoundFile[] = [];
    for (const item of items) {
      const parts = [...folders, item.name];
      const path = parts.join('/');
      if (item.kind === 'faulty') throw new InputError(item.reason);
      // Once Canvas's or Moodle's part is taken off, a name may even be "..".
      if (isClutter(item.name)) continue;
      if (++this.itemCount > MAX_HAND_IN_ITEMS) throw new LimitError(TOO_MANY);
      if (folders.length > MAX_DEPTH) throw new LimitError(TOO_DEEP);
      if (item.kind === 'skipped') this.skip(origin + path, item.cause);
      if (item.kind === 'file')
        files.push({ path, origin: origin + path, bytes: await this.read(item, origin + path) });
      if (item.kind === 'folder')
        files.push(...(await this.filesIn(await this.list(item, origin + path), parts, origin)));
    }
    return files;
  }

  private skip(path: string, cause: string): void {
    const reason = `Cannot read ${quote(path)}: ${cause}. Hand in the file itself.`;
    const { wanted } = this;
    this.skipped.push(reason);
    const mayBeNeeded = wanted.asksFor(path) || wanted.asksForKindOf(path) || ARCHIVE_ENDING.test(path);
    if (mayBeNeeded || (wanted.hasPrograms && !/(?:^|\/)node_modules\//.test(path))) this.doubts.push(reason);
  }

  private async list(folder: FolderItem, path: string): Promise<readonly Item[]> {
    const items = await reading(path, folder.list);
    if (items.length === 0) this.emptyFolders.push(path);
    if (!(await reading(path, () => isInstalled(folder, items, this.wanted)))) return items;
    if (this.wanted.hasPrograms) this.doubts.push(`The packages installed in ${quote(path)} were left out.`);
    return [];
  }

  private read(file: FileItem, path: string): Promise<Uint8Array> {
    if (isArchive(file)) this.archiveBytes += file.size;
    else this.fileBytes += file.size;
    if (Math.max(file.size, this.fileBytes) > MAX_HAND_IN_BYTES || this.archiveBytes > MAX_ARCHIVE_BYTES)
      throw new LimitError(TOO_LARGE);
    return reading(path, file.read);
  }
}
