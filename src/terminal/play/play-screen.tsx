import type { ReactElement } from 'react';
import type { GameTypes } from '../../core/game.js';
import { FREE_HINTS } from '../../core/session.js';
import { anyKey, type Binding, type KeyHint } from '../../play/bindings.js';
import type { LiveGame, LiveGameEvents } from '../../play/live-game.js';
import type { Notice } from '../../play/notice.js';
import { Page, type PageProps } from '../components/page.js';
import type { Host } from '../host.js';
import type { Key } from '../keys.js';
import type { Screen } from '../screen.js';
import { type GameUi, graphicsBinding, type Question } from './game-ui.js';
import { helpContent, type Modal, pauseContent } from './modals.js';

const LEAVING = 'Leave this game? Your moves are kept, so you can continue later.';

interface PlayScreenOptions<T extends GameTypes> {
  readonly ui: GameUi<T>;
  /** What the screen that the game was chosen on is called. */
  readonly backTo: string;
  /** Shown until the first key. */
  readonly notice?: Notice | undefined;
  /** Called just before the player leaves the game in order to start it again. */
  onRestart(): void;
}

/** Any game in play: the keys and pages that all games share, around a game's own map and keys. */
export class PlayScreen<T extends GameTypes> implements Screen {
  private readonly ui: GameUi<T>;

  private readonly game: LiveGame<T>;
  private notice: Notice | undefined;
  private question: Question | undefined;
  private modal: Modal | undefined;

  constructor(
    private readonly host: Host,
    private readonly options: PlayScreenOptions<T>,
    startGame: (events: LiveGameEvents<T>) => LiveGame<T>,
  ) {
    this.ui = options.ui;
    this.notice = options.notice;
    this.game = startGame({
      changed: () => host.refresh(),
      notify: (next) => this.notify(next),
      advised: (command) => this.focusOn(command),
    });
  }

  view(): ReactElement {
    const detail = `${this.game.isPractice ? 'Practice · ' : ''}${this.ui.detail()}`;
    return <Page title={this.ui.title} detail={detail} {...this.content()} />;
  }

  bindings(): Binding[] {
    const { game, question } = this;
    const onAnyKey = (does: string, run: () => void): Binding[] => [{ keys: anyKey, label: 'Any key', does, run }];
    if (game.secondsLeft === 0) return onAnyKey('go on', () => game.checkTime());
    if (game.hints.isAutopilotOn) return onAnyKey('stop the autopilot', () => game.hints.stop());
    if (this.modal) return onAnyKey('back to the game', () => this.showModal(undefined));
    return question ? this.answerBindings(question) : this.playBindings();
  }

  beforeKey(key: Key): void {
    this.notice = undefined;
    this.ui.beforeKey?.(key);
  }

  confirmQuit(quit: () => void): void {
    this.ask({ text: LEAVING, yes: ['y', 'leave'], run: quit });
  }

  setVisible(isVisible: boolean): void {
    this.game.setClockRunning(isVisible && !this.modal);
    if (!isVisible) this.game.hints.stop();
  }

  close(): void {
    this.host.resumeHint = this.game.close();
  }

  private playBindings(): Binding[] {
    const { ui, game } = this;
    const notify = (notice: Notice | undefined): void => this.notify(notice);
    return [
      ...ui.bindings(game.view, {
        send: (command) => game.send(command),
        notify,
        ask: (question) => this.ask(question),
      }),
      ...(ui.viewBindings?.() ?? []),
      this.backBinding(this.options.backTo),
      { keys: ['h'], does: 'hint', run: () => this.hint() },
      { keys: ['u'], does: 'undo', run: () => this.undo() },
      graphicsBinding(ui, notify),
      { keys: ['o'], does: 'autopilot', run: () => this.startAutopilot() },
      { keys: ['r'], does: 'redo', run: () => game.redo() },
      { keys: ['y'], does: 'start again', run: () => this.restart() },
      { keys: ['k'], does: 'keep (save)', run: () => game.save() },
      { keys: ['p'], does: 'pause', run: () => this.showModal('pause') },
      { keys: ['?'], does: 'help', run: () => this.showModal('help') },
    ];
  }

  private backBinding(backTo: string): Binding {
    const question: Question = { text: LEAVING, yes: ['t', 'leave'], run: () => this.game.leave() };
    return { keys: ['t'], help: [['t', backTo]], run: () => this.ask(question) };
  }

  private answerBindings({ yes: [key, does], run }: Question): Binding[] {
    const agree = (): void => {
      this.ask(undefined);
      run();
    };
    return [
      { keys: [key, 'y', 'enter'], does, run: agree },
      { keys: anyKey, label: 'Any other key', does: 'back to the game', run: () => this.ask(undefined) },
    ];
  }

  private restart(): void {
    this.options.onRestart();
    this.game.leave();
  }

  private notify(notice: Notice | undefined): void {
    this.notice = notice;
  }

  private focusOn(command: T['command']): void {
    this.ui.focusOn?.(command);
    this.host.refresh();
  }

  private ask(question: Question | undefined): void {
    this.question = question;
  }

  private showModal(modal: Modal | undefined): void {
    this.modal = modal;
    this.setVisible(true);
  }

  /** The player is told before, not after, a game stops counting. */
  private asPractice(what: string, yes: KeyHint, run: () => void): void {
    if (this.game.isPractice) run();
    else this.ask({ text: `${what} makes this game practice, which is not ranked.`, yes, run });
  }

  /** Unlike undo, such help costs a day's game all its later tries as well. */
  private asHelp(what: string, yes: KeyHint, run: () => void): void {
    const text = `${what} makes every try at this day practice, with no streak.`;
    if (this.game.isDayAtStake) this.ask({ text, yes, run });
    else this.asPractice(what, yes, run);
  }

  private hint(): void {
    const { game } = this;
    if (game.hints.isHinting) return;
    if (game.hasFreeHint) game.showHint();
    else this.asHelp(`A hint beyond the first ${FREE_HINTS}`, ['h', 'take it'], () => game.showHint());
  }

  private startAutopilot(): void {
    this.asHelp('The autopilot', ['o', 'start it'], () => this.game.startAutopilot());
  }

  private undo(): void {
    if (this.game.isPracticeAfterUndo) this.asPractice('Undo', ['u', 'undo'], () => this.game.undo());
    else this.game.undo();
  }

  private content(): Pick<PageProps, 'notice' | 'children'> {
    const { ui, game, question } = this;
    if (this.modal === 'pause') return pauseContent();
    if (this.modal === 'help') return helpContent(ui.rules, [...this.playBindings(), this.host.quitBinding(this)]);
    const children = ui.body(game.view, { hinted: game.hints.hinted, secondsLeft: game.secondsLeft });
    if (question) return { children, notice: { text: question.text, tone: 'warn' } };
    return { children, notice: this.notice ?? game.hints.notice ?? ui.status(game.view, game.events) };
  }
}
