import type { ReactElement } from 'react';
import type { Checked } from '../../core/checked.js';
import type { GameTypes } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import type { App } from '../app.js';
import { Help } from '../components/help.js';
import { type KeyHint, type Notice, Page, type PageProps } from '../components/page.js';
import type { Screen } from '../host.js';
import type { Key } from '../keys.js';
import type { Cockpit } from './cockpit.js';

const SHARED_KEYS: readonly KeyHint[] = [
  ['?', 'help'],
  ['q', 'quit'],
];

export interface Play<T extends GameTypes> {
  readonly cockpit: Cockpit<T>;
  readonly session: Session<T>;
  /** Shown until the first key. */
  readonly notice?: Notice | undefined;
}

/** Either game in play: it turns keys into commands until the session is over. */
export class PlayScreen<T extends GameTypes> implements Screen {
  private readonly cockpit: Cockpit<T>;
  private session: Session<T>;
  private notice: Notice | undefined;
  private mode: 'playing' | 'help' | 'leaving' = 'playing';

  constructor(
    private readonly app: App,
    play: Play<T>,
    private readonly done: (session: Session<T>) => void,
  ) {
    ({ cockpit: this.cockpit, session: this.session, notice: this.notice } = play);
  }

  view(): ReactElement {
    return <Page title={this.cockpit.title} detail={this.cockpit.detail(this.session)} {...this.page()} />;
  }

  press(key: Key): void {
    const { mode } = this;
    this.mode = 'playing';
    this.notice = undefined;
    if (mode === 'leaving' && ['y', 'enter'].includes(key.name)) this.app.host.quit();
    if (mode !== 'playing') return;
    if (key.name === '?') this.mode = 'help';
    else if (key.name === 'q') this.mode = 'leaving';
    else this.steer(key);
  }

  private steer(key: Key): void {
    const reaction = this.cockpit.press(key, this.session.view);
    if (reaction && 'command' in reaction) this.advance(this.session.play(reaction.command));
    else this.notice = reaction?.notice;
  }

  private advance(next: Checked<Session<T>>): void {
    if (next.ok) this.session = next.value;
    else this.notice = { text: next.reason, tone: 'bad' };
    if (this.session.isOver) this.done(this.session);
  }

  private page(): Omit<PageProps, 'title'> {
    const { cockpit, session } = this;
    if (this.mode === 'help') {
      const children = <Help keys={[...cockpit.help.keys, ...SHARED_KEYS]}>{cockpit.help.rules}</Help>;
      return { children, keys: [['Any key', 'back to the game']] };
    }
    const children = cockpit.body(session.view);
    if (this.mode === 'leaving') {
      return {
        children,
        notice: { text: 'Leave this game?', tone: 'warn' },
        keys: [
          ['y', 'leave'],
          ['Any other key', 'stay'],
        ],
      };
    }
    return {
      children,
      notice: this.notice ?? cockpit.status(session),
      keys: [...cockpit.keys(session.view), ...SHARED_KEYS],
    };
  }
}

/** Shows the game until it is over, which it may be already. */
export async function playToEnd<T extends GameTypes>(app: App, play: Play<T>): Promise<Session<T>> {
  return play.session.isOver ? play.session : app.host.show((done) => new PlayScreen(app, play, done));
}
