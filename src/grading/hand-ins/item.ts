import { InputError } from '../../core/checked.js';
import { causeOf } from '../../core/files.js';
import { MEGABYTE } from '../../core/numbers.js';
import { quote } from '../../core/text.js';

export const MAX_HAND_IN_BYTES = 50 * MEGABYTE;
export const LINK = 'it is a link, which is not followed';

/** The endings of archives, whether or not they can be opened. */
export const ARCHIVE_ENDING = /(?<=.)\.(?:zipx?|rar|7z|tar|t[gbx]z2?|(?:tar\.)?(?:gz|bz2|xz|zst|lz|lzma))$/i;

/** What a folder or an archive holds. Nothing is read until it is asked for, and what cannot be read throws then. */
export type Item = FileItem | FolderItem | SkippedItem | FaultyItem;

export interface FileItem {
  readonly kind: 'file';
  readonly name: string;
  /** Known without reading, so that limits are checked first. */
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export interface FolderItem {
  readonly kind: 'folder';
  readonly name: string;
  list(): readonly Item[];
}

/** A link, a pipe or a device. The hand-in is marked without it. */
interface SkippedItem {
  readonly kind: 'skipped';
  readonly name: string;
  readonly cause: string;
}

/** It spoils the hand-in that holds it, and no other. */
interface FaultyItem {
  readonly kind: 'faulty';
  readonly name: string;
  readonly reason: string;
}

/** The items at the top of an archive, whose name gives its kind. It throws the cause if there is no way in. */
export type ArchiveOpener = (name: string, bytes: Uint8Array) => Promise<readonly Item[]>;

/** What tools and operating systems leave in a folder unasked. */
export function isClutter(name: string): boolean {
  return /^(?:\.|(?:__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

/** Written for a person to read, and so neither a script nor part of a program. */
export function isDocument(path: string): boolean {
  return /(?:^|\/)(?:read_?me|licen[cs]e)[^/]*$|\.(?:md|pdf|docx?|odt|rtf|png|jpe?g)$/i.test(path);
}

export function isArchive({ kind, name }: Item): boolean {
  return kind === 'file' && ARCHIVE_ENDING.test(name);
}

/** Gives a failure to read the path and the remedy. */
export async function reading<T>(path: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw new InputError(`Cannot read ${quote(path)}: ${causeOf(error)}. Hand it in again.`);
  }
}
