// The files and folders of a download before they are read, whether on the disk or in an archive.

import { InputError } from '../../core/checked.js';
import { causeOf } from '../../core/files.js';
import { MEGABYTE } from '../../core/numbers.js';
import { quote } from '../../core/text.js';
import { compareCodes, groupedBy } from './hand-in.js';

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

/** An item with a fault, which spoils the hand-in that holds it, and no other. */
interface FaultyItem {
  readonly kind: 'faulty';
  readonly name: string;
  readonly reason: string;
}

/** The items at the top of an archive, whose name gives its kind. Throws the cause if the archive cannot be opened. */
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

/** Runs `read`, and adds the path and the remedy to its failure. */
export async function reading<T>(path: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw new InputError(`Cannot read ${quote(path)}: ${causeOf(error)}. Hand it in again.`);
  }
}

export interface ArchiveEntry extends Pick<FileItem, 'size' | 'read'> {
  /** As the archive has it. That of a folder ends in a slash. */
  readonly path: string;
  readonly isLink: boolean;
}

interface Placed {
  readonly folders: readonly string[];
  readonly item?: Item;
}

/** A path that leaves its folder is kept as a fault in the last folder that it names, so that it has an owner. */
function placeFault(path: string, parts: readonly string[]): Placed {
  const folders = parts.slice(0, Math.max(0, parts.indexOf('..')));
  const reason = `The archive has the path ${quote(path)}, which leads out of its folder. Pack the files again, from their own folder.`;
  return { folders, item: { kind: 'faulty', name: parts.at(-1) ?? path, reason } };
}

function place({ path, isLink, size, read }: ArchiveEntry): Placed[] {
  const parts = path.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  const isFolder = /[/\\]$/.test(path);
  if (parts.length === 0) return [];
  if (parts.includes('..') || /^(?:[a-z]:)?[/\\]|\0/i.test(path)) return [placeFault(path, parts)];
  // A folder is kept though it holds only clutter, such as `.gitkeep`.
  if (parts.some(isClutter)) return [{ folders: parts.slice(0, parts.findIndex(isClutter)) }];
  if (isFolder) return [{ folders: parts }];
  const name = parts.at(-1) ?? path;
  const item: Item = isLink ? { kind: 'skipped', name, cause: LINK } : { kind: 'file', name, size, read };
  return [{ folders: parts.slice(0, -1), item }];
}

function itemsAt(placed: readonly Placed[], depth: number): Item[] {
  return [...groupedBy(placed, ({ folders }) => folders[depth])]
    .flatMap(([name, inner]): Item[] =>
      name === undefined
        ? inner.flatMap(({ item }) => item ?? [])
        : [{ kind: 'folder', name, list: () => itemsAt(inner, depth + 1) }],
    )
    .sort((a, b) => compareCodes(a.name, b.name));
}

/** An archive's flat list of paths, as the folders that it stands for. */
export function archiveTree(entries: readonly ArchiveEntry[]): Item[] {
  return itemsAt(entries.flatMap(place), 0);
}
