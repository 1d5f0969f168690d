// Finding and reading the user's files, and saying in plain words why that failed.

import { accept, type Checked, orThrow, refuse } from './checked.js';
import { MEGABYTE } from './numbers.js';
import type { Files } from './platform.js';
import { printable, shorten } from './text.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of the path is a file, not a folder',
  EEXIST: 'part of the path is a file, not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file may not grow that large',
  ENAMETOOLONG: 'the name is too long',
  ELOCKED: 'another game holds its lock',
  ERR_INVALID_ARG_VALUE: 'that is not a possible file name',
};

export function errorCodeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCodeOf(error) ?? ''] ?? printable(error instanceof Error ? error.message : String(error));
}

/** A path as messages show it. */
export function displayPath(path: string): string {
  return printable(shorten(path, 300));
}

/** How files that are not plain text begin, once their bytes have been read as text. */
const KINDS: readonly (readonly [RegExp, string])[] = [
  [/^PK\x03\x04.*word\//s, 'a Word document'],
  [/^PK\x03\x04.*xl\//s, 'an Excel workbook'],
  [/^PK\x03\x04.*opendocument/s, 'an OpenDocument file'],
  [/^PK[\x03\x05][\x04\x06]/, 'a zip file'],
  [/^ÐÏ\x11à/, 'a Word or other Office document'],
  [/^\s*\{\\rtf/, 'a rich text (RTF) file'],
  [/^%PDF-/, 'a PDF file'],
  [/^(?:‰PNG|ÿØÿ|GIF8[79]a)/, 'a binary image'],
];

/** Why a file that starts with this text is not plain text, with the remedy, or `undefined` if it is plain text. */
export function plainTextFault(text: string): string | undefined {
  const named = KINDS.find(([start]) => start.test(text))?.[1];
  const isBinary = text.includes('\0') && /^[^#\n]*\0/m.test(text);
  const kind = named ?? (isBinary ? 'a binary file' : undefined);
  return kind && `this is ${kind}. Save it as plain text (.txt, in UTF-8).`;
}

export function exists(files: Files, path: string): boolean {
  try {
    return files.info(path) !== undefined;
  } catch {
    return false;
  }
}

/** Reads a file of at most `limit` bytes. `kind` tells messages what the file should be, such as "board". */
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

export interface Manifest {
  readonly version: string;
  readonly team?: { readonly number?: string | number; readonly members?: string | readonly string[] };
}

/** The package.json is read when the game runs, so that a team can put in its own names without building again. */
export function readManifest(files: Files): Manifest {
  return readShippedJson(files, 'package.json');
}

/** As a POSIX shell reads one word: quotes group, and outside single quotes a backslash protects the next character. */
function unescaped(text: string): string {
  return text.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, '$1$2$3');
}

function fromFileUrl(text: string): string {
  try {
    const path = decodeURIComponent(text.replace(/^file:\/\/(?:localhost)?/i, ''));
    return path.replace(/^\/(?=[a-z]:)/i, '');
  } catch {
    return text;
  }
}

/**
 * A path as it is typed, or dropped on a terminal: in quotes, with escaped spaces, as a file URL, or starting with `~`.
 * A backslash may also be part of a Windows path, so the first reading that names a file is taken.
 */
export function typedPath(files: Files, typed: string): string {
  const text = typed.trim().replace(/^& (?=['"])/, '');
  const unquoted = text.replace(/^(["'])(.*)\1$/, '$2');
  const readings = /^file:\/\//i.test(unquoted) ? [fromFileUrl(unquoted)] : [unquoted, unescaped(text)];
  const paths = readings.map((path) => path.replace(/^~(?=[/\\])/, () => files.homeFolder));
  return paths.find((path) => exists(files, path)) ?? (paths[0] as string);
}
