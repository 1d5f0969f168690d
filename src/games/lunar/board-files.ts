// Finds and reads a board file, whether the player's own or one that comes with the game.

import { displayPath, exists, readText } from '../../core/files.js';
import { MEGABYTE } from '../../core/numbers.js';
import type { Files, Output } from '../../core/platform.js';
import { type BoardOptions, type ParsedBoard, parseBoard } from './rules/board.js';

const MAX_BYTES = 8 * MEGABYTE;
const FOLDER = 'boards';

/** The boards that come with the game, named as in a checkout. */
export function shippedBoards(files: Files): string[] {
  const names = files.list(files.join(files.packageFolder, FOLDER)).filter((name) => name.endsWith('.txt'));
  return names.sort().map((name) => `${FOLDER}/${name}`);
}

/** `boards/grid.txt`, `grid.txt` and `grid` all name one shipped board. */
export function shippedBoardNamed(files: Files, path: string): string | undefined {
  const name = files.join(path.replaceAll('\\', '/')).replaceAll('\\', '/');
  return shippedBoards(files).find((board) => [name, `${FOLDER}/${name}`, `${FOLDER}/${name}.txt`].includes(board));
}

export function readBoardFile(files: Files, path: string, options: BoardOptions, name: string = path): ParsedBoard {
  const text = readText(files, path, 'board', MAX_BYTES);
  return text.ok ? parseBoard(text.value, name, options) : text;
}

export function readShippedBoard(files: Files, name: string, options: BoardOptions): ParsedBoard {
  return readBoardFile(files, files.join(files.packageFolder, name), options, name);
}

/** The file at `path` or, where there is none, the shipped board of that name. */
export function findBoard(files: Files, path: string, options: BoardOptions): ParsedBoard {
  const shipped = exists(files, path) ? undefined : shippedBoardNamed(files, path);
  if (!shipped) return readBoardFile(files, path, options);
  const parsed = readShippedBoard(files, shipped, options);
  const note = `There is no ${displayPath(path)} here, so this is the shipped ${shipped}.`;
  return parsed.ok ? { ...parsed, notes: [note, ...parsed.notes] } : parsed;
}

/** Passes a board's notes on to the user. */
export function withNotesShown(parsed: ParsedBoard, output: Output): ParsedBoard {
  for (const note of parsed.ok ? parsed.notes : []) output.err(`Note: ${note}\n`);
  return parsed;
}
