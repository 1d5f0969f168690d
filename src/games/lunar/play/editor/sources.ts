// Where the editor's boards come from: the command line, and the entries of its menu.

import { accept, type Checked, orThrow } from '../../../../core/checked.js';
import { exists } from '../../../../core/files.js';
import type { Seeded } from '../../../../core/random.js';
import type { Session } from '../../../../core/session.js';
import type { Player } from '../../../../play/player.js';
import type { BoardOptions } from '../../rules/board.js';
import { generateBoard } from '../../rules/generator.js';
import { formatSize, type Size, STANDARD_SIZE } from '../../rules/geometry.js';
import { PUZZLE_KINDS, type PuzzleChoice } from '../../rules/setup.js';
import type { Lunar } from '../../rules/state.js';
import { boardToEdit, findBoard, type LunarFlags, puzzleChoiceOf } from '../../start.js';
import { boardFileAt } from './board-file.js';
import { type Drafts, draftName, type KeptDraft } from './drafts.js';
import { blankBoard, SMALL_SIZE } from './edits.js';
import type { SourceEntry } from './source-menu.js';
import type { Source } from './workpiece.js';

/** Makes a puzzle, behind a page that says so. */
export type StartPuzzle = (choice: PuzzleChoice, seed: string) => Promise<Session<Lunar>>;

export class Sources {
  constructor(
    private readonly player: Player<Lunar>,
    private readonly drafts: Drafts,
    private readonly startPuzzle: StartPuzzle,
  ) {}

  /** With a flag that makes a board, the path is only where to save it. With neither, the latest draft goes on. */
  async fromFlags(path: string | undefined, flags: LunarFlags & Seeded): Promise<Source> {
    const { seed, random, size } = flags;
    const file = path === undefined ? undefined : { path: this.player.files.absolute(path) };
    const choice = puzzleChoiceOf(undefined, flags);
    if (choice) return { ...(await this.puzzle(choice, seed)), file };
    if (random) return { ...this.random(seed, size), file };
    if (size) return { board: blankBoard(size), file };
    return path === undefined ? this.latest() : orThrow(this.inFile(path, flags));
  }

  /** The latest draft, or else a blank board. */
  latest(): Source {
    const { drafts, warning } = this.drafts.list();
    const notes = warning ? [warning] : [];
    return drafts[0] ? { ...this.resumed(drafts[0]), notes } : { board: blankBoard(SMALL_SIZE), notes };
  }

  /** A file's board, with any changes to it that were never saved. A file that is not there yet is a blank board. */
  inFile(path: string, options: BoardOptions): Checked<Source> {
    const { files } = this.player;
    const read = boardToEdit(files, path, options);
    if (read?.ok === false) return read;
    const notes = read?.notes.filter((note) => !note.startsWith('The board is')) ?? [];
    if (read && !exists(files, path)) return accept({ board: read.value, notes });
    const file = boardFileAt(files, path);
    const draft = this.drafts.forFile(file.path);
    return accept({ board: read?.value ?? blankBoard(SMALL_SIZE), file, draft, notes });
  }

  inExistingFile(path: string): Checked<Source> {
    const found = findBoard(this.player.files, path, {});
    return found.ok ? this.inFile(path, {}) : found;
  }

  /** `openPath` is the file of the draft that is open now, which is left out. */
  entries(askForFile: SourceEntry['open'], openPath: string | undefined): SourceEntry[] {
    const { drawSeed } = this.player;
    const blanks = [SMALL_SIZE, STANDARD_SIZE].map((size): SourceEntry => {
      const board = blankBoard(size);
      return { label: 'A blank board', note: formatSize(size), preview: board, open: () => ({ board }) };
    });
    const drafts = this.drafts.list().drafts.filter(({ path }) => path !== openPath);
    return [
      ...blanks,
      { label: 'A file', open: askForFile },
      ...PUZZLE_KINDS.map((kind) => ({
        label: 'A new puzzle',
        note: kind,
        open: () => this.puzzle({ kind }, drawSeed()),
      })),
      { label: 'A random board', note: formatSize(STANDARD_SIZE), open: () => this.random(drawSeed()) },
      ...drafts.map((draft) => this.draftEntry(draft)),
    ];
  }

  private draftEntry(draft: KeptDraft): SourceEntry {
    return {
      label: draftName(draft),
      preview: draft.board,
      open: () => this.resumed(draft),
      discard: () => this.drafts.discard(draft.path),
    };
  }

  /** Where the draft's file can still be read, undo goes back to what that holds. */
  private resumed(draft: KeptDraft): Source {
    const read = draft.file && boardToEdit(this.player.files, draft.file.path, {});
    return read?.ok ? { board: read.value, draft } : { draft };
  }

  private async puzzle(choice: PuzzleChoice, seed: string): Promise<Source> {
    const { board, from } = (await this.startPuzzle(choice, seed)).setup;
    return { board: { ...board, from, name: `${board.name}, seed ${seed}` } };
  }

  private random(seed: string, size?: Size): Source {
    const board = generateBoard(seed, size);
    return { board: { ...board, name: `random board, seed ${seed}` } };
  }
}
