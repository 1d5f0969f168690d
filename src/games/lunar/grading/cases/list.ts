import { formatPosition, formatSize, positionsOf, STANDARD_SIZE, toPair } from '../../rules/geometry.js';
import { CLASSIC_CELLS, SAFE } from '../../rules/terrain.js';
import { type Drive, driveOf } from './drive.js';
import { CASE_FILE, inputOf, USUAL_INPUT } from './input.js';
import { PLANS } from './plans.js';
import { expectedInWords, routeInWords } from './words.js';

const INTRODUCTION = `These games test your own Lunar Rover, one rule each. Unless your assignment says otherwise,
your program reads a line each of: the board's file name (${CASE_FILE}), the row, the column,
every move as a capital letter, and N for "do not play again".
Print the fuel and the damage on every turn, in any wording that has the number after the word.
After an ending, further moves must change nothing.
Each board is ${formatSize(STANDARD_SIZE)}, and safe ground but for the cells listed. --json gives it in full.`;

function groundInWords({ board }: Drive): string {
  const kinds = CLASSIC_CELLS.filter((cell) => cell !== SAFE).flatMap((cell) => {
    const places = positionsOf(board.cells, cell).map(formatPosition);
    return places.length > 0 ? [`${cell} at ${places.join(' ')}`] : [];
  });
  return `Board: ${kinds.join('; ')}.`;
}

function caseInWords(drive: Drive, index: number): string {
  return [`${index + 1}. ${drive.rule}`, groundInWords(drive), routeInWords(drive), expectedInWords(drive)].join(
    '\n    ',
  );
}

function caseAsJson(drive: Drive): object {
  const { rule, board, site, keys, gauge, start, moves, ends } = drive;
  return {
    name: rule,
    file: CASE_FILE,
    cells: board.cells,
    from: toPair(site),
    moves: keys,
    input: inputOf(drive, USUAL_INPUT).stdin,
    gauge,
    expected: [start, ...moves.map(({ value }) => value)],
    ends,
  };
}

export function casesInWords(): string {
  return [INTRODUCTION, ...PLANS.map(driveOf).map(caseInWords)].join('\n\n');
}

export function casesAsJson(): object {
  return { cases: PLANS.map(driveOf).map(caseAsJson) };
}
