// The prompt of the classic game: which board to play, and with which options.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { typedPath } from '../../../core/files.js';
import { type Binding, typingBinding } from '../../../play/bindings.js';
import { type Notice, warningNotice } from '../../../play/controls.js';
import { Choice, Clickable, listBinding, nextValue, OptionsMenu, Typed } from '../../../terminal/components/choice.js';
import { Page, Panel } from '../../../terminal/components/page.js';
import { Picture } from '../../../terminal/components/picture.js';
import type { App } from '../../../terminal/game-screens.js';
import type { Screen } from '../../../terminal/screen.js';
import type { Board, BoardOptions, BoardRefusal, ParsedBoard } from '../rules/board.js';
import { LUNAR_OPTIONS, type LunarOptions } from '../rules/setup.js';
import type { Lunar } from '../rules/state.js';
import { LUNAR_TITLE } from '../script/narration.js';
import { findBoard, type LunarStart, readShippedBoard, shippedBoards } from '../start.js';
import { paintMoonscape } from './art.js';
import { TitleBanner } from './title.js';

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
export class BoardScreen implements Screen {
  readonly takesText = true;
  readonly hasOwnExit = true;
  private readonly entries: readonly Entry[];
  /** Counts through the entries, then the field for a path, then the settings. */
  private chosen = 0;
  private typed = '';

  constructor(
    private readonly app: App<Lunar>,
    private readonly boardOptions: BoardOptions & Pick<LunarStart, 'asksForPath'>,
    private options: LunarOptions,
    private readonly done: (choice: BoardChoice | undefined) => void,
    private refused?: RefusedBoard,
  ) {
    this.entries = [
      ...shippedBoards(app.files).map((path) => ({
        label: path,
        choose: () => this.take(readShippedBoard(app.files, path, boardOptions), path),
      })),
      { label: 'A random board', choose: () => done({ notes: [], options: this.options }) },
    ];
    if (boardOptions.asksForPath && !refused) this.chosen = this.entries.length;
  }

  view(): ReactElement {
    const { entries, chosen, setting, refused } = this;
    const notice: Notice | undefined = setting
      ? { text: LUNAR_OPTIONS[setting].about }
      : (warningNotice(refused?.reason) ?? (chosen === entries.length ? ASK_FOR_PATH : undefined));
    return (
      <Page title={LUNAR_TITLE} notice={notice}>
        <TitleBanner />
        <Box alignSelf="center" flexShrink={0}>
          <Panel title="Choose a board" width={50}>
            {this.lines()}
          </Panel>
          <OptionsMenu options={LUNAR_OPTIONS} values={this.options} chosen={setting} />
        </Box>
        <Picture paint={paintMoonscape} flexGrow={1} />
      </Page>
    );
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

  private lines(): ReactElement[] {
    const { entries, chosen } = this;
    return [...entries.map(({ label }) => label), 'A file of your own: '].map((label, index) => (
      <Clickable key={label} picked={index}>
        <Choice label={label} isChosen={index === chosen} />
        {index === chosen && index === entries.length && <Typed text={this.typed.slice(-22)} />}
      </Clickable>
    ));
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
    else this.open(typedPath(this.app.files, this.typed), this.boardOptions);
  }

  private get setting(): keyof LunarOptions | undefined {
    return SETTINGS[this.chosen - this.entries.length - 1];
  }

  private open(path: string, options: BoardOptions): void {
    if (TYPED_QUIT.test(path)) this.app.host.quit();
    else if (path !== '') this.take(findBoard(this.app.files, path, options), path);
  }

  private take(parsed: ParsedBoard, path: string): void {
    this.typed = '';
    if (parsed.ok) this.done({ board: parsed.value, notes: parsed.notes, options: this.options });
    else this.refused = { ...parsed, path };
  }
}
