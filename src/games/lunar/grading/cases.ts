// The cases as a student meets them: what their program is given, and each case and its faults in words for a beginner.

import { accept, type Checked, refuse } from '../../../core/checked.js';
import { capitalised, quote } from '../../../core/text.js';
import type { CaseKeys, RuleCase } from '../../../grading/game-grading.js';
import type { ProgramInput } from '../../../grading/programs.js';
import { formatBoard } from '../rules/board.js';
import { formatPosition, formatSize, positionsOf, STANDARD_SIZE, toPair } from '../rules/geometry.js';
import { CLASSIC_CELLS, SAFE, TERRAIN } from '../rules/terrain.js';
import { type Drive, driveOf, PLANS } from './case-drives.js';
import { gaugePatterns, type Mismatch, mismatchIn, readingsIn } from './case-readings.js';

/** Short, because beginners read a name into a small array. */
const CASE_FILE = 'case.txt';
const USUAL_INPUT = '{file}\n{row}\n{col}\n{moves}\nN\n';
const PLACEHOLDER = /\{[^{}]*\}/g;

type Fillers = Readonly<Record<string, (drive: Drive) => string | number>>;

const MOVE_FILLERS: Fillers = {
  '{moves}': ({ keys }) => [...keys].join('\n'),
  '{moves-lower}': ({ keys }) => [...keys.toLowerCase()].join('\n'),
  '{route}': ({ keys }) => keys,
};

const FILLERS: Fillers = {
  '{file}': () => CASE_FILE,
  '{board}': ({ board }) => board.cells.join('\n'),
  '{row}': ({ site }) => site.row,
  '{col}': ({ site }) => site.col,
  '{row+1}': ({ site }) => site.row + 1,
  '{col+1}': ({ site }) => site.col + 1,
  ...MOVE_FILLERS,
};

function parseTemplate(text: string = USUAL_INPUT): Checked<string> {
  const used: string[] = text.match(PLACEHOLDER) ?? [];
  const unknown = used.find((name) => !(name in FILLERS));
  if (unknown) return refuse(`input: ${quote(unknown)} stands for nothing. Use ${Object.keys(FILLERS).join(', ')}.`);
  if (!used.some((name) => name in MOVE_FILLERS))
    return refuse(`input: it gives the program no moves. Add {moves}, as in ${JSON.stringify(USUAL_INPUT)}.`);
  // YAML turns \n into a line end only between double quotes.
  const lines = text.replaceAll('\\n', '\n');
  return accept(lines.endsWith('\n') ? lines : `${lines}\n`);
}

function inputOf(drive: Drive, template: string): ProgramInput {
  const stdin = template.replace(PLACEHOLDER, (name) => String(FILLERS[name]?.(drive)));
  return { stdin, files: { [CASE_FILE]: formatBoard(drive.board) }, pathVariables: { PERILUNE_BOARD: CASE_FILE } };
}

function routeInWords({ site, keys }: Drive): string {
  return `Land at ${formatPosition(site)} and drive ${keys}.`;
}

function moveInWords({ keys, moves }: Drive, move: number): string {
  const cell = moves[move - 1]?.cell;
  return `move ${move} (${keys[move - 1]}, ${cell === undefined ? 'off the board' : `onto ${TERRAIN[cell].name}`})`;
}

/** The gauge on landing, and after each move that changes it. */
function expectedInWords(drive: Drive): string {
  const values = [drive.start, ...drive.moves.map(({ value }) => value)];
  const changes = values.filter((value, index) => value !== values[index - 1]);
  const shown = changes.length > 8 ? [...changes.slice(0, 3), '...', ...changes.slice(-4)] : changes;
  const ending = drive.ends ? ` The game ends on ${moveInWords(drive, drive.moves.length)}.` : '';
  return `Expected ${drive.gauge}: ${shown.join(', ')}.${ending}`;
}

function whatHappened(drive: Drive, { reached: { value, next, isShown }, seen }: Mismatch): string {
  const { gauge, moves, ends } = drive;
  if (!isShown && seen === undefined)
    return `Expected ${gauge} ${value}, but found no ${gauge} in your output. Print it on every turn, as in "${gauge}: ${value}".`;
  const instead =
    seen === undefined
      ? `showed no change from ${value}. Did it end too soon, or move to another cell?`
      : `showed ${seen}.`;
  if (next)
    return `On ${moveInWords(drive, next.move)}, ${gauge} should go from ${value} to ${next.value}, but your program ${instead}`;
  if (!isShown) return `${capitalised(gauge)} should be ${value}, but your program ${instead}`;
  const until = ends ? ` up to the end of the game, on ${moveInWords(drive, moves.length)}, and after it` : '';
  return `${capitalised(gauge)} should stay at ${value}${until}, but your program ${instead}`;
}

function faultInWords(drive: Drive, mismatch: Mismatch): string {
  return [`Rule: ${drive.rule}.`, `  ${routeInWords(drive)}`, `  ${whatHappened(drive, mismatch)}`].join('\n');
}

function caseOf(drive: Drive, template: string, pattern: RegExp): RuleCase {
  return {
    name: drive.rule,
    input: inputOf(drive, template),
    faultIn(output: string): string | undefined {
      const mismatch = mismatchIn(drive, readingsIn(output, pattern));
      return mismatch && faultInWords(drive, mismatch);
    },
  };
}

/** The cases that test a student's own Lunar Rover. `input` and `read` adapt them to another hand-out. */
export function ruleCases(keys: CaseKeys): Checked<RuleCase[]> {
  const template = parseTemplate(keys.input);
  if (!template.ok) return template;
  const patterns = gaugePatterns(keys.read);
  if (!patterns.ok) return patterns;
  return accept(PLANS.map(driveOf).map((drive) => caseOf(drive, template.value, patterns.value[drive.gauge])));
}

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
