// Checks of what a program hands to the lunar parts of the library.

import { check } from '../../../core/arguments.js';
import { BOARD_CHARACTERS, type Board } from './board.js';
import { MAX_SIDE, type Position } from './geometry.js';
import { CELLS, type Cell } from './terrain.js';

const ROW = new RegExp(`^[${BOARD_CHARACTERS.join('').replace('-', '\\-')}]{1,${MAX_SIDE}}$`);

/** Clean rows of one length, within the limits. */
export function isGrid(cells: unknown): boolean {
  if (!Array.isArray(cells) || cells.length === 0 || cells.length > MAX_SIDE) return false;
  return Array.from(cells).every((row) => typeof row === 'string' && ROW.test(row) && row.length === cells[0].length);
}

export function checkCells(cells: unknown): void {
  check(isGrid(cells), 'The cells of a board are a list of rows of one length, as parseBoard gives them', cells);
}

export function checkBoard(board: Board): void {
  check(typeof board === 'object' && board !== null, 'A board is what parseBoard or generateBoard gives', board);
  checkCells(board.cells);
  check(typeof (board.name ?? '') === 'string', "A board's name is a text", board.name);
}

/** It may be off the board. */
export function checkPosition(position: Position): void {
  check(
    typeof position === 'object' && position !== null && !Array.isArray(position),
    'A position is { row, col }',
    position,
  );
  check(Number.isInteger(position.row), 'A row is a whole number', position.row);
  check(Number.isInteger(position.col), 'A column is a whole number', position.col);
}

export function checkCell(cell: unknown): void {
  check(CELLS.includes(cell as Cell), 'A cell is one character of ground, as LunarSurface.at gives it', cell);
}
