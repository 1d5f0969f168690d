import { exists, type Files } from '../core/files.js';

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
