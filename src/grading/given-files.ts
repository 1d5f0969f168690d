// The instructor's `files`: how they are read, and how they take the place of a student's own.

import { InputError } from '../core/checked.js';
import { causeOf, displayPath } from '../core/files.js';
import { MEGABYTE } from '../core/numbers.js';
import type { Files } from '../core/platform.js';
import type { LineNote } from '../core/protocol.js';
import { quote } from '../core/text.js';
import type { HandInFile } from './hand-ins/hand-in.js';
import { lastPart } from './hand-ins/wanted.js';

const MAX_BYTES = 64 * MEGABYTE;
const MAX_DEPTH = 16;
const CLUTTER = /^(?:\.git|\.DS_Store|__pycache__|Thumbs\.db)$/;
const HEADER = /\.(?:h|hh|hpp|hxx)$/i;
/** A Python module. Many folders have their own of the names that are left out. */
const MODULE = /^(?!__|main\.|conftest\.|setup\.)[^/]+\.py$/i;

/** One of the instructor's files. Its `path` is its place in a hand-in. */
export interface GivenFile extends HandInFile {
  /** Where it is on this machine. */
  readonly source: string;
  /** The file or the folder that the assignment lists for it. */
  readonly listed: string;
}

/**
 * A file below the assignment's folder keeps its path, and one from elsewhere goes to the top of the hand-in.
 * As in rsync, only what follows a `/./` is kept.
 */
function placeOf(whole: string): string {
  const written = whole.replace(/^.*\/\.\/(?=.)/, '');
  const parts = written.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  const isElsewhere = /^(?:~?[/\\]|[a-z]:)/i.test(written) || parts.includes('..');
  return (isElsewhere ? parts.slice(-1) : parts).join('/');
}

function filesAt(files: Files, source: string, path: string): Omit<GivenFile, 'listed'>[] {
  if (files.info(source)?.isFile === false && path.split('/').length < MAX_DEPTH) {
    const names = files.list(source).filter((name) => !CLUTTER.test(name));
    return names.sort().flatMap((name) => filesAt(files, files.join(source, name), `${path}/${name}`));
  }
  const bytes = files.readBytes(source, MAX_BYTES);
  if (!bytes) throw new Error(`it is larger than ${MAX_BYTES / MEGABYTE} MB`);
  return [{ path, source, bytes }];
}

function readEntry(files: Files, written: string, source: string): GivenFile[] {
  const path = placeOf(written);
  if (path === '' || path === '..')
    throw new InputError(`${quote(written)} would give students the assignment itself. Name each file.`);
  try {
    return filesAt(files, source, path).map((file) => ({ ...file, listed: source }));
  } catch (error) {
    const remedy = "Name each file or folder in full, from the assignment's own folder.";
    throw new InputError(`${displayPath(source)} cannot be read: ${causeOf(error)}. ${remedy}`);
  }
}

/** Reads the files and folders that an assignment lists. Throws an `InputError` if one cannot be used. */
export function readGivenFiles(
  files: Files,
  list: readonly string[],
  pathOf: (written: string) => string,
): GivenFile[] {
  const byPlace = new Map<string, GivenFile>();
  for (const file of list.flatMap((written) => readEntry(files, written, pathOf(written)))) {
    const other = byPlace.get(file.path.toLowerCase());
    if (other && other.source !== file.source)
      throw new InputError(`two files would both be ${quote(file.path)} in a hand-in. Rename one.`);
    byPlace.set(file.path.toLowerCase(), file);
  }
  return [...byPlace.values()];
}

/** `make` reads a GNUmakefile before a Makefile. */
function comparable(path: string): string {
  return path.toLowerCase().replace(/gnumakefile$/, 'makefile');
}

/** Whether the two cannot both be there on every disk. One may be a folder of the other's name. */
function collides(own: string, given: string): boolean {
  const a = `${comparable(own)}/`;
  const b = `${comparable(given)}/`;
  return a.startsWith(b) || b.startsWith(a);
}

/** A compiler and Python look beside a source file first, so a copy in another folder would be used in place of ours. */
function shadows(own: string, given: string): boolean {
  return (HEADER.test(given) || MODULE.test(given)) && comparable(lastPart(own)) === comparable(lastPart(given));
}

function rivalOf({ path }: HandInFile, given: readonly GivenFile[]): GivenFile | undefined {
  return given.find((file) => collides(path, file.path)) ?? given.find((file) => shadows(path, file.path));
}

/** A shadowing copy keeps its name and gets our text, so that whatever includes it still finds it. */
export function withGivenFiles(own: readonly HandInFile[], given: readonly GivenFile[]): HandInFile[] {
  const kept = own.flatMap((file) => {
    const rival = rivalOf(file, given);
    if (!rival) return file;
    const isOursAlready = given.some(({ path }) => path === file.path);
    return shadows(file.path, rival.path) && !isOursAlready ? { path: file.path, bytes: rival.bytes } : [];
  });
  return [...kept, ...given];
}

/** Counts from 1, and is 0 if the texts differ at most in their line ends. */
function firstDifferentLine(a: string, b: string): number {
  const linesIn = (text: string): string[] => text.replace(/\r\n?/g, '\n').replace(/\n$/, '').split('\n');
  const these = linesIn(a);
  const those = linesIn(b);
  return (these.length > those.length ? these : those).findIndex((_, at) => these[at] !== those[at]) + 1;
}

/** A warning for each of a student's files that was replaced by a different one. */
export function replacementsIn(
  own: readonly HandInFile[],
  given: readonly GivenFile[],
  decode: (bytes: Uint8Array) => string,
): LineNote[] {
  return own.flatMap((file) => {
    const rival = rivalOf(file, given);
    const line = rival ? firstDifferentLine(decode(file.bytes), decode(rival.bytes)) : 0;
    if (!rival || line === 0) return [];
    const reason = `Your ${quote(file.path)} differs at line ${line} from the assignment's ${quote(rival.path)}, which was used in its place.`;
    return { line, text: file.path, reason };
  });
}
