// The board that is being edited, with undo and redo.

import { type Board, formatBoard } from '../../rules/board.js';

export function isSameBoard(one: Board, other: Board): boolean {
  return one === other || formatBoard(one) === formatBoard(other);
}

/** Older steps are forgotten, since on the largest board a step can hold a megabyte. */
const MAX_STEPS = 1000;

export class BoardHistory {
  private past: readonly Board[] = [];
  private future: readonly Board[] = [];

  /** `changed` hears of every change, by undo and redo too. */
  constructor(
    public board: Board,
    private readonly changed: (board: Board) => void,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /**
   * Begins one step, and gives the function that sets its outcome. A stroke calls that again and again, and is still
   * undone at once. A step that leaves the board as it was is no step, and keeps what redo would bring back.
   */
  beginStep(): (board: Board) => void {
    const { board: before, past, future } = this;
    return (board) => {
      const isChange = !isSameBoard(board, before);
      this.past = isChange ? [...past.slice(1 - MAX_STEPS), before] : past;
      this.future = isChange ? [] : future;
      this.show(board);
    };
  }

  undo(): void {
    const board = this.past.at(-1);
    if (!board) return;
    this.past = this.past.slice(0, -1);
    this.future = [this.board, ...this.future];
    this.show(board);
  }

  redo(): void {
    const [board, ...later] = this.future;
    if (!board) return;
    this.past = [...this.past, this.board];
    this.future = later;
    this.show(board);
  }

  private show(board: Board): void {
    if (isSameBoard(board, this.board)) return;
    this.board = board;
    this.changed(board);
  }
}
