import { accept, type Checked, orThrow, refuse } from './checked.js';
import { causeOf, displayPath } from './file-errors.js';
import { MEGABYTE } from './numbers.js';

export interface FileInfo {
  /** It is a plain file, not a folder, a pipe or a device. */
  readonly isFile: boolean;
  readonly size: number;
  readonly modifiedMs: number;
}

/** The disk, as all but `node/` get it. A failure is thrown, with Node's `code`. Tests put in one that is in memory. */
export interface Files {
  /** Where the package's own boards and manifest are. */
  readonly packageFolder: string;
  readonly homeFolder: string;
  join(...parts: string[]): string;
  absolute(path: string): string;
  /** `undefined` if there is nothing there. */
  info(path: string): FileInfo | undefined;
  list(folder: string): string[];
  /** `undefined` if it has more than `limit` bytes. */
  read(path: string, limit: number): string | undefined;
  /** Replaces a file whole or not at all, and makes its folder. */
  write(path: string, text: string): void;
  append(path: string, text: string): void;
  copy(from: string, to: string): void;
  rename(from: string, to: string): void;
  remove(path: string): void;
  /** Runs the work while no other game can do the same for this path. */
  withLock<Result>(path: string, work: () => Result): Promise<Result>;
}

export function exists(files: Files, path: string): boolean {
  try {
    return files.info(path) !== undefined;
  } catch {
    return false;
  }
}

/** `kind` says what the file should be, such as "board". */
export function readText(files: Files, path: string, kind: string, limit: number): Checked<string> {
  try {
    const text = files.read(path, limit);
    if (text !== undefined) return accept(text);
    return refuse(`${displayPath(path)}: the file is too large. A ${kind} is at most ${limit / MEGABYTE} MB.`);
  } catch (error) {
    return refuse(`${displayPath(path)}: ${causeOf(error)}. Give the path of a ${kind} file.`);
  }
}

/** A name beside `path` that no file has, such as `path.damaged-2`. */
export function spareName(files: Files, path: string, word: string): string {
  let copy = 1;
  while (exists(files, `${path}.${word}-${copy}`)) copy++;
  return `${path}.${word}-${copy}`;
}

/** A JSON file that comes with the package, and so is trusted. */
export function readShippedJson<Data>(files: Files, path: string): Data {
  return JSON.parse(orThrow(readText(files, files.join(files.packageFolder, path), 'JSON', MEGABYTE)));
}
