// The prompt of the classic game: which board to play, and with which options.

import { typedPath } from '../../../core/files.js';
import { type Binding, typingBinding } from '../../../play/bindings.js';
import { listBinding, nextValue } from '../../../play/choices.js';
import { type Notice, warningNotice } from '../../../play/controls.js';
import type { PageState } from '../../../play/pages/page.js';
import type { Player } from '../../../play/player.js';
import type { Board, BoardOptions, BoardRefusal, ParsedBoard } from '../rules/board.js';
import { LUNAR_OPTIONS, type LunarOptions } from '../rules/setup.js';
import type { Lunar } from '../rules/state.js';
import { findBoard, type LunarStart, readShippedBoard, shippedBoards } from '../start.js';

export interface BoardChoice {
  /** Without one, the game is on a random board. */
  readonly board?: Board;
  readonly notes: readonly string[];
  readonly options: LunarOptions;
}

export interface RefusedBoard extends BoardRefusal {
  readonly path: string;
}

interface Entry {
  readonly label: string;
  choose(): void;
}

/** Someone who presses q to leave finds it in the field for a path, and then presses Enter. */
const TYPED_QUIT = /^q(uit)?$/i;
const ASK_FOR_PATH: Notice = { text: 'Which board? Type its path, or drop the file here, and press Enter.' };
const SETTINGS = Object.keys(LUNAR_OPTIONS) as (keyof LunarOptions)[];

/** Lists the boards, with the options beside them, and takes a path until it has a valid one. */
export class BoardChoiceState implements PageState {
  readonly takesText = true;
  readonly hasOwnExit = true;
  private readonly entries: readonly Entry[];
  /** Counts through the entries, then the field for a path, then the settings. */
  chosen = 0;
  typed = '';

  constructor(
    private readonly player: Player<Lunar>,
    private readonly boardOptions: BoardOptions & Pick<LunarStart, 'asksForPath'>,
    public options: LunarOptions,
    private readonly done: (choice: BoardChoice | undefined) => void,
    private refused?: RefusedBoard,
  ) {
    this.entries = [
      ...shippedBoards(player.files).map((path) => ({
        label: path,
        choose: () => this.take(readShippedBoard(player.files, path, boardOptions), path),
      })),
      { label: 'A random board', choose: () => done({ notes: [], options: this.options }) },
    ];
    if (boardOptions.asksForPath && !refused) this.chosen = this.entries.length;
  }

  /** The lines of the list. The last is the field for a path. */
  get labels(): string[] {
    return [...this.entries.map(({ label }) => label), 'A file of your own: '];
  }

  get isTyping(): boolean {
    return this.chosen === this.entries.length;
  }

  get notice(): Notice | undefined {
    const { setting, refused } = this;
    if (setting) return { text: LUNAR_OPTIONS[setting].about };
    return warningNotice(refused?.reason) ?? (this.isTyping ? ASK_FOR_PATH : undefined);
  }

  bindings(): Binding[] {
    const { entries, setting, refused } = this;
    const pad = (): void => this.open(refused?.path ?? '', { ...this.boardOptions, pad: true });
    const otherPanel = setting ? 0 : entries.length + 1;
    return [
      { keys: ['tab'], does: 'pad the rows and play', isOff: !refused?.canPad, run: pad },
      listBinding(this.chosen, entries.length + 1 + SETTINGS.length, (index) => this.choose(index)),
      { keys: ['left', 'right'], label: '←→', does: 'options', run: () => this.choose(otherPanel) },
      { keys: setting ? ['enter', ' '] : ['enter'], does: 'play or change', run: () => this.confirm() },
      { ...typingBinding(this.typed, (text) => this.type(text)), label: 'Type', does: 'a path' },
      { keys: ['pick'], run: ({ picked = '' }) => this.pick(picked) },
      { keys: ['escape'], does: 'title', run: () => this.done(undefined) },
    ];
  }

  /** A click picks a line by its number, or a setting by its name. */
  private pick(picked: string): void {
    const setting = SETTINGS.indexOf(picked as keyof LunarOptions);
    this.choose(setting < 0 ? Number(picked) : this.entries.length + 1 + setting);
    this.confirm();
  }

  private choose(index: number): void {
    this.chosen = index;
  }

  private type(text: string): void {
    this.typed = text;
    this.chosen = this.entries.length;
  }

  private confirm(): void {
    const { setting, options } = this;
    const entry = this.entries[this.chosen];
    if (setting) this.options = { ...options, [setting]: nextValue(LUNAR_OPTIONS[setting], options[setting]) };
    else if (entry) entry.choose();
    else this.open(typedPath(this.player.files, this.typed), this.boardOptions);
  }

  /** The option that the cursor is on. */
  get setting(): keyof LunarOptions | undefined {
    return SETTINGS[this.chosen - this.entries.length - 1];
  }

  private open(path: string, options: BoardOptions): void {
    if (TYPED_QUIT.test(path)) this.player.frontEnd.quit?.();
    else if (path !== '') this.take(findBoard(this.player.files, path, options), path);
  }

  private take(parsed: ParsedBoard, path: string): void {
    this.typed = '';
    if (parsed.ok) this.done({ board: parsed.value, notes: parsed.notes, options: this.options });
    else this.refused = { ...parsed, path };
  }
}
