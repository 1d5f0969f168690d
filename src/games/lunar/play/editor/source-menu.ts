// The menu of what a board can start from: nothing, a seed, a file, or a board that was never saved.

import { anyKey, type Binding } from '../../../../play/bindings.js';
import { listBinding, pickBinding } from '../../../../play/choices.js';
import type { Notice } from '../../../../play/controls.js';
import type { PageState } from '../../../../play/pages/page.js';
import type { Board } from '../../rules/board.js';
import type { Source } from './workpiece.js';

export interface SourceEntry {
  readonly label: string;
  readonly note?: string;
  /** The board, where it is at hand to be shown. */
  readonly preview?: Board;
  /** Gives nothing if the author changes their mind. */
  open(): Source | undefined | Promise<Source | undefined>;
  /** Present on a draft. */
  discard?(): void;
}

export class SourceMenu implements PageState {
  chosen = 0;
  private isAsking = false;

  constructor(
    public entries: readonly SourceEntry[],
    private readonly done: (entry: SourceEntry | undefined) => void,
  ) {}

  get entry(): SourceEntry {
    return this.entries[this.chosen] as SourceEntry;
  }

  get notice(): Notice {
    if (this.isAsking) return { text: 'Throw this unsaved board away, for good?', tone: 'warn' };
    if (this.entry.discard) return { text: `Not saved: ${this.entry.label}.` };
    return { text: 'If the board that you leave is not saved, it is kept in this list.' };
  }

  bindings(): Binding[] {
    const { entries, chosen, entry, done } = this;
    if (this.isAsking)
      return [
        { keys: ['y'], does: 'throw it away', run: () => this.discard() },
        { keys: anyKey, label: 'Any other key', does: 'keep it', run: () => (this.isAsking = false) },
      ];
    return [
      listBinding(chosen, entries.length, (index) => (this.chosen = index)),
      { keys: ['enter'], does: 'open', run: () => done(entry) },
      pickBinding((index) => done(entries[index])),
      {
        keys: ['backspace'],
        label: 'Backspace',
        does: 'throw away',
        isOff: !entry.discard,
        run: () => (this.isAsking = true),
      },
      { keys: ['escape'], does: 'back', run: () => done(undefined) },
    ];
  }

  private discard(): void {
    this.entry.discard?.();
    this.entries = this.entries.toSpliced(this.chosen, 1);
    this.chosen = Math.min(this.chosen, this.entries.length - 1);
    this.isAsking = false;
  }
}
