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

export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? printable(error instanceof Error ? error.message : String(error));
}

/** A path as messages show it. */
export function displayPath(path: string): string {
  return printable(shorten(path, 300));
}
