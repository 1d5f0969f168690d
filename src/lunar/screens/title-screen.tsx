import { Box } from 'ink';
import type { ReactElement } from 'react';
import { findBoard, readShippedBoard, shippedBoards, typedPath } from '../../storage/board-file.js';
import { Banner } from '../../terminal/components/banner.js';
import { Choice, chosenAfter, Typed } from '../../terminal/components/choice.js';
import { type KeyHint, Page } from '../../terminal/components/page.js';
import { Panel } from '../../terminal/components/panel.js';
import { Picture } from '../../terminal/components/picture.js';
import { Faint } from '../../terminal/components/say.js';
import type { Host, Screen } from '../../terminal/host.js';
import type { Key } from '../../terminal/keys.js';
import { useStage } from '../../terminal/stage.js';
import { edited } from '../../terminal/text-field.js';
import { THEME } from '../../terminal/theme.js';
import type { BoardOptions, BoardRefusal } from '../rules/board-parser.js';
import type { Board } from '../rules/state.js';
import { paintMoonscape } from './art.js';
import { TITLE } from './cockpit.js';

/** Without a board, the choice is a random one. */
export interface Chosen {
  readonly value?: Board;
  readonly notes: readonly string[];
}

export interface Refused extends BoardRefusal {
  readonly path: string;
}

const RANDOM = 'A random board';
const KEYS: readonly KeyHint[] = [
  ['↑↓', 'choose'],
  ['Enter', 'play'],
  ['Type', 'a path'],
  ['Esc', 'quit'],
];

function Masthead(): ReactElement {
  const { width, height } = useStage();
  const scale = width >= 130 && height >= 36 ? 2 : 1;
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      flexShrink={0}
      marginTop={scale * scale}
      marginBottom={scale - 1}
      gap={scale - 1}
    >
      <Banner text="LUNAR ROVER" colours={[THEME.bright, THEME.accent]} scale={scale} />
      <Faint>Land. Drive. Reach the target before fuel or armour runs out.</Faint>
    </Box>
  );
}

/** Lists the shipped boards and takes a path, until it has a valid board. */
export class TitleScreen implements Screen {
  private readonly boards = [...shippedBoards(), RANDOM];
  private chosen = 0;
  private typed = '';

  constructor(
    private readonly host: Host,
    private readonly options: BoardOptions,
    private readonly done: (chosen: Chosen) => void,
    private refused?: Refused,
  ) {}

  view(): ReactElement {
    const notice = this.refused && ({ text: this.refused.reason, tone: 'warn' } as const);
    return (
      <Page
        title={TITLE}
        notice={notice}
        keys={this.refused?.canPad ? [['Tab', 'pad the rows and play'], ...KEYS] : KEYS}
      >
        <Masthead />
        <Panel title="Choose a board" width={60} alignSelf="center">
          {this.boards.map((board, index) => (
            <Choice key={board} label={board} isChosen={index === this.chosen} />
          ))}
          <Box>
            <Choice label="A file of your own: " isChosen={this.chosen === this.boards.length} />
            {this.chosen === this.boards.length && <Typed text={this.typed.slice(-30)} />}
          </Box>
        </Panel>
        <Picture paint={paintMoonscape} flexGrow={1} />
      </Page>
    );
  }

  press(key: Key): void {
    const typed = edited(this.typed, key);
    if (key.name === 'escape') this.host.quit();
    else if (key.name === 'enter' && this.boards[this.chosen] === RANDOM) this.done({ notes: [] });
    else if (key.name === 'enter') this.open(this.boards[this.chosen] ?? typedPath(this.typed), this.options);
    else if (key.name === 'tab' && this.refused?.canPad) this.open(this.refused.path, { ...this.options, pad: true });
    else if (typed === undefined) this.chosen = chosenAfter(key, this.chosen, this.boards.length + 1);
    else [this.typed, this.chosen] = [typed, this.boards.length];
  }

  private open(path: string, options: BoardOptions): void {
    if (path === '') return;
    if (['q', 'quit'].includes(path.toLowerCase())) this.host.quit();
    const parsed = this.boards[this.chosen] === path ? readShippedBoard(path, options) : findBoard(path, options);
    this.typed = '';
    if (parsed.ok) this.done(parsed);
    else this.refused = { ...parsed, path };
  }
}
