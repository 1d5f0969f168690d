// What a student's program is given, from a template.

import { accept, type Checked, refuse } from '../../../../core/checked.js';
import { quote } from '../../../../core/text.js';
import type { ProgramInput } from '../../../../grading/programs.js';
import { formatBoard } from '../../rules/board.js';
import type { Drive } from './drive.js';

/** Short, because beginners read a name into a small array. */
export const CASE_FILE = 'case.txt';
export const USUAL_INPUT = '{file}\n{row}\n{col}\n{moves}\nN\n';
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

export function parseTemplate(text: string = USUAL_INPUT): Checked<string> {
  const used: string[] = text.match(PLACEHOLDER) ?? [];
  const unknown = used.find((name) => !(name in FILLERS));
  if (unknown) return refuse(`input: ${quote(unknown)} stands for nothing. Use ${Object.keys(FILLERS).join(', ')}.`);
  if (!used.some((name) => name in MOVE_FILLERS))
    return refuse(`input: it gives the program no moves. Add {moves}, as in ${JSON.stringify(USUAL_INPUT)}.`);
  // YAML turns \n into a line end only between double quotes.
  const lines = text.replaceAll('\\n', '\n');
  return accept(lines.endsWith('\n') ? lines : `${lines}\n`);
}

export function inputOf(drive: Drive, template: string): ProgramInput {
  const stdin = template.replace(PLACEHOLDER, (name) => String(FILLERS[name]?.(drive)));
  return { stdin, files: { [CASE_FILE]: formatBoard(drive.board) }, pathVariables: { PERILUNE_BOARD: CASE_FILE } };
}
