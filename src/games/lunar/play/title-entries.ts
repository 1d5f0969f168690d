// The words and keys of Lunar Rover's own entries on the title page. flow.ts says where each leads.

import { capitalised, withArticle } from '../../../core/text.js';
import type { TitleEntry } from '../../../play/pages/title.js';
import { isSmall, PUZZLE_KINDS, type PuzzleKind } from '../rules/setup.js';
import { PUZZLE_POINTS } from '../script/narration.js';

type Wording = Omit<TitleEntry, 'answer'>;

export const NEW_PUZZLE: Wording = {
  label: 'A new puzzle',
  note: `${PUZZLE_KINDS.length} kinds`,
  about: 'Puzzles without end, of every kind that the week has.',
  key: 'n',
};

export function puzzleEntry(kind: PuzzleKind): Wording {
  return {
    label: `${capitalised(withArticle(kind))} puzzle`,
    note: isSmall(kind) ? 'small board' : undefined,
    about: PUZZLE_POINTS[kind],
    key: `${PUZZLE_KINDS.indexOf(kind) + 1}`,
  };
}

export const CLASSIC: Wording = {
  label: 'The classic game',
  note: 'any board',
  about: 'Choose a board, the options and your own landing site.',
  key: 'b',
};

const EDITOR: Wording = {
  label: 'Make a board',
  note: 'the editor',
  about: 'Draw a board of your own, win it, and dare a friend to beat you.',
  key: 'e',
};

/** `waiting` names the unsaved board that the editor would open on. */
export function editorEntry(waiting: string | undefined): Wording {
  if (waiting === undefined) return EDITOR;
  return { ...EDITOR, label: 'Go on with your board', note: 'not saved', about: `The editor has kept it: ${waiting}.` };
}
