// What is typed to a student's own game. A dialogue is a template, which is either learnt or given by the key `input`.

import { accept, type Checked, refuse } from '../../../../core/checked.js';
import { quote } from '../../../../core/text.js';
import type { ProgramInput } from '../../../../grading/programs.js';
import { DIRECTIONS, type Position } from '../../rules/geometry.js';
import type { Cell } from '../../rules/terrain.js';
import type { Drive, Move } from './drives.js';

/** Short, because beginners read a name into a small array. */
export const BOARD_FILE = 'case.txt';
const PLACEHOLDER = /\{[^{}]*\}/g;
const MOVES = /\{(?:moves|moves-lower|route)\}/;
/** From the first of the row and the column to the second. */
const SITE = /\{(?:row|col)(?:\+1)?\}(?:.*?\{(?:row|col)(?:\+1)?\})?/s;
const PLACEHOLDERS = ['file', 'board', 'row', 'col', 'row+1', 'col+1', 'moves', 'moves-lower', 'route'].map(
  (name) => `{${name}}`,
);

export interface Dialogue {
  /** All that is typed, up to the last move. */
  readonly template: string;
  /** What declines another game. */
  readonly no: string;
  /** The keys that go up, left, down and right. */
  readonly keys: string;
  /** Enter is pressed after a move onto any of these. */
  readonly pausesOn: readonly Cell[];
  /** For a program that never asks for its board: the names that it may open. It gets an argument too. */
  readonly fixedNames?: readonly string[] | undefined;
  /** For a program that loses whatever is typed before it asks. */
  readonly isPaced?: boolean;
}

export const USUAL_DIALOGUE: Dialogue = {
  template: '{file}\n{row}\n{col}\n{moves}',
  no: 'N',
  keys: 'WASD',
  pausesOn: [],
};

export function parseDialogue(text: string): Checked<Dialogue> {
  const unknown = text.match(PLACEHOLDER)?.find((name) => !PLACEHOLDERS.includes(name));
  if (unknown) return refuse(`input: ${quote(unknown)} stands for nothing. Use ${PLACEHOLDERS.join(', ')}.`);
  // YAML turns \n into a line end only between double quotes.
  const lines = text.replaceAll('\\n', '\n');
  const moves = MOVES.exec(lines);
  if (!moves)
    return refuse(
      'input: it gives the program no moves. Add {moves}, as in "{file}\\n{row}\\n{col}\\n{moves}\\nN\\n".',
    );
  const end = moves.index + moves[0].length;
  return accept({ ...USUAL_DIALOGUE, template: lines.slice(0, end), no: lines.slice(end).replace(/^\n|\n$/g, '') });
}

export function asksForSite({ template }: Dialogue): boolean {
  return SITE.test(template);
}

/** The template from its question about the file, from that about the site, and from the moves. */
export function laterParts({ template }: Dialogue): { fromFile: string; fromSite: string; fromMoves: string } {
  const from = (part: RegExp): string => template.slice(Math.max(0, template.search(part)));
  return { fromFile: from(/\{file\}/), fromSite: from(SITE), fromMoves: from(MOVES) };
}

/** A board file that a program must refuse. One with no text is missing. */
export interface BadFile {
  readonly name: string;
  readonly text?: string;
}

/** Wrong answers that are typed before the right ones. */
export interface WrongAnswers {
  readonly files?: readonly BadFile[];
  /** Gives the wrong answers and then the right one. `say` words a site in the program's own way. */
  sites?(say: (site: Position) => string): string[];
  /** The lines that follow each wrong answer, for a program that pauses after its complaint. */
  readonly after?: readonly string[];
}

function siteIn(template: string, { row, col }: Position): string {
  return template.replace(
    /\{(row|col)(\+1)?\}/g,
    (_, name, plus) => `${(name === 'row' ? row : col) + (plus ? 1 : 0)}`,
  );
}

function movesIn({ template, keys, pausesOn }: Dialogue, moves: readonly Move[]): string {
  const letters = template.includes('{moves-lower}') ? keys.toLowerCase() : keys;
  const typed = moves.map(({ direction, ground }, index) => {
    const pauses = pausesOn.includes(ground) && index < moves.length - 1;
    return `${letters[DIRECTIONS.indexOf(direction)]}${pauses ? '\n' : ''}`;
  });
  return typed.join(template.includes('{route}') ? '' : '\n');
}

/** What is typed for one game, up to its last move. */
export function gameTyped(
  dialogue: Dialogue,
  drive: Drive,
  { files = [], sites, after = [] }: WrongAnswers = {},
): string {
  const inTurn = (answers: readonly string[]): string => answers.join(['', ...after, ''].join('\n'));
  const names = [...files.map(({ name }) => name), BOARD_FILE];
  // A program with a fixed name takes its first file unasked, and may ask only if that one is bad.
  const unasked = dialogue.fixedNames && files.length > 0 ? `${inTurn(names.slice(1))}\n` : '';
  const typed = dialogue.template
    .replace(SITE, (part) => (sites ? inTurn(sites((site) => siteIn(part, site))) : part))
    .replaceAll('{file}', inTurn(names))
    .replaceAll('{board}', () => drive.cells.join('\n'))
    .replace(new RegExp(MOVES, 'g'), movesIn(dialogue, drive.moves));
  return unasked + siteIn(typed, drive.site);
}

/** What is typed for a whole run: one game, no to another, and moves that should change nothing. */
export function runTyped(dialogue: Dialogue, drive: Drive, wrong?: WrongAnswers): string {
  return [gameTyped(dialogue, drive, wrong), dialogue.no, movesIn(dialogue, drive.further)].join('\n');
}

export function inputOf(
  { fixedNames, isPaced }: Dialogue,
  drive: Drive,
  typed: string,
  bad: readonly BadFile[] = [],
): ProgramInput {
  const good = { name: BOARD_FILE, text: `${drive.cells.join('\n')}\n` };
  const first = bad[0] ?? good;
  const fixed = (fixedNames ?? []).map((name) => ({ name, text: first.text }));
  // Some programs add the extension themselves.
  const extended = [...bad, good].map(({ name, text }) => ({ name: `${name}.txt`, text }));
  const files = [...fixed, ...extended, ...bad, good].flatMap(({ name, text }) => (text ? [[name, text]] : []));
  return {
    stdin: `${typed}\n`,
    files: Object.fromEntries(files),
    pathVariables: { PERILUNE_BOARD: BOARD_FILE },
    isPaced,
    argument: fixedNames && first.name,
  };
}
