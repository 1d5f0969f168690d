import { jsonLine } from '../../../core/text.js';
import type { Call } from '../../../game-definition.js';
import { type Drive, driveOf } from '../grading/cases/drive.js';
import { CASE_FILE, inputOf, USUAL_INPUT } from '../grading/cases/input.js';
import { PLANS } from '../grading/cases/plans.js';
import { expectedInWords, routeInWords } from '../grading/cases/words.js';
import { formatPosition, formatSize, positionsOf, STANDARD_SIZE, toPair } from '../rules/geometry.js';
import { CLASSIC_CELLS, SAFE } from '../rules/terrain.js';
import type { LunarFlags } from './flags.js';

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

export function listCases({ flags, output }: Call<LunarFlags>): undefined {
  const drives = PLANS.map(driveOf);
  const text = flags.json
    ? jsonLine({ cases: drives.map(caseAsJson) })
    : [INTRODUCTION, ...drives.map(caseInWords)].join('\n\n');
  output.out(`${text}\n`);
}
