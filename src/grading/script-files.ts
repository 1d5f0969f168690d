import { accept, type Checked, refuse } from '../core/checked.js';
import { causeOf, type Files } from '../core/files.js';
import { MEGABYTE } from '../core/numbers.js';

function scriptsAt(files: Files, path: string): string[] {
  try {
    const folder = /[/\\]$/.test(path) ? path : `${path}/`;
    return files.list(path).flatMap((name) => (name.startsWith('.') ? [] : [folder + name]));
  } catch {
    // It is a file, or else reading it will say what is wrong.
    return [path];
  }
}

/** The files named, and those in the folders named, in an order of names that no locale changes. */
export function listScripts(files: Files, paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => scriptsAt(files, path)))].sort();
}

/** Only plain files are read: a pipe or a device could hold up the whole batch. */
export function readScript(files: Files, path: string, limit: number): Checked<string> {
  try {
    if (files.info(path)?.isFile === false) return refuse('It is not a plain file.');
    const text = files.read(path, limit);
    return text !== undefined ? accept(text) : refuse(`It is too large. A script is at most ${limit / MEGABYTE} MB.`);
  } catch (error) {
    return refuse(`It cannot be read: ${causeOf(error)}.`);
  }
}
