// Writes a board to a file. If that would lose anything that the file holds, a copy is kept beside it.

import { accept, type Checked, refuse } from '../../../../core/checked.js';
import { causeOf, displayPath, exists, spareName } from '../../../../core/files.js';
import type { Files } from '../../../../core/platform.js';
import { fingerprint } from '../../../../core/random.js';
import { printable } from '../../../../core/text.js';
import { type Board, formatBoard, parseBoard } from '../../rules/board.js';
import { findGrid } from '../../rules/board-lines.js';
import { formatSize, STANDARD_SIZE, sizeOf } from '../../rules/geometry.js';
import { MAX_BOARD_BYTES } from '../../start.js';
import { isSameBoard } from './history.js';

/** The file that a board belongs to. */
export interface BoardFile {
  readonly path: string;
  /** The fingerprint of its text when the editor last read or wrote it. Absent if it has done neither. */
  readonly fingerprint?: string | undefined;
}

export function baseName(path: string): string {
  return printable(path.split(/[\\/]/).at(-1) ?? '');
}

function textIn(files: Files, path: string): string | undefined {
  try {
    return files.info(path)?.isFile ? files.read(path, MAX_BOARD_BYTES) : undefined;
  } catch {
    return undefined;
  }
}

/** The file as it is now, for a board that was just read from it. */
export function boardFileAt(files: Files, path: string): BoardFile {
  const text = textIn(files, path);
  return { path: files.absolute(path), fingerprint: text && fingerprint(text) };
}

/** Whether the path holds something other than what the editor last saw there. */
export function holdsOtherWork(files: Files, file: BoardFile): boolean {
  if (!exists(files, file.path) || files.info(file.path)?.size === 0) return false;
  return file.fingerprint === undefined || boardFileAt(files, file.path).fingerprint !== file.fingerprint;
}

/** Why the file of this board would not read back as the same board, if it would not. */
export function savingFault(board: Board): string | undefined {
  const read = parseBoard(formatBoard(board));
  if (read.ok && isSameBoard(read.value, board)) return undefined;
  const remedy = board.cells.length > 1 ? `Paint something past column ${STANDARD_SIZE.cols - 1}, or change` : 'Change';
  return `This ${formatSize(sizeOf(board.cells))} file would be read as ${formatSize(STANDARD_SIZE)}. ${remedy} the size.`;
}

/** The title of the board's own file, to be written again, and whether the file has nothing else but its board. */
function titleIn(text: string): { title: string; isAll: boolean } {
  const title = findGrid(text, false)
    .title.map((line) => `${line}\n`)
    .join('');
  const read = parseBoard(text, '', { pad: true });
  const squeezed = (lines: string): string => lines.replace(/\s/g, '').toLowerCase();
  return { title, isAll: read.ok && squeezed(title + formatBoard(read.value)) === squeezed(text) };
}

export interface SavedBoard {
  readonly file: BoardFile;
  /** Where the file's earlier text is kept, if it is. */
  readonly spare: string | undefined;
}

export function saveBoard(files: Files, file: BoardFile, board: Board): Checked<SavedBoard> {
  const { path } = file;
  try {
    if (files.info(path)?.isReadOnly) return refuse(`${displayPath(path)} is read-only. Choose another name.`);
    const isOther = holdsOtherWork(files, file);
    const own = isOther ? undefined : textIn(files, path);
    const { title, isAll } = own ? titleIn(own) : { title: '', isAll: !isOther };
    const spare = isAll ? undefined : spareName(files, path, 'old');
    if (spare) files.copy(path, spare);
    files.write(path, title + formatBoard(board));
    return accept({ file: boardFileAt(files, path), spare });
  } catch (error) {
    return refuse(`${displayPath(path)} cannot be written: ${causeOf(error)}. Choose another place.`);
  }
}
