import type { ReactElement } from 'react';
import type { GameTypes } from '../../core/game.js';
import { clamp } from '../../core/numbers.js';
import type { Cancel } from '../../core/platform.js';
import type { Moment } from '../../core/record.js';
import type { Binding } from '../../play/bindings.js';
import { graphicsBindings } from '../../play/controls.js';
import { Page } from '../components/page.js';
import type { Host } from '../host.js';
import type { Screen } from '../screen.js';
import type { GameUi } from './play-screen.js';

/** The speeds of a replay, in moves a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32];
const FIRST_SPEED = 2;
const LONG_STEP = 10;

/** A saved game, move by move. */
export class ReplayScreen<T extends GameTypes> implements Screen {
  private index = 0;
  private speed = FIRST_SPEED;
  private isPlaying = true;
  private cancelStep: Cancel | undefined;

  constructor(
    private readonly host: Host,
    private readonly ui: GameUi<T>,
    private readonly moments: readonly Moment<T>[],
  ) {
    this.goTo(0);
  }

  view(): ReactElement {
    const { ui, moment } = this;
    const { moves, outcome } = (this.moments.at(-1) ?? moment).result;
    const pace = this.isPlaying ? `${SPEEDS[this.speed]} a second` : 'paused';
    const detail = `Replay · move ${moment.result.moves} of ${moves} · ${this.isAtEnd ? outcome : pace}`;
    const notice = this.index > 0 ? ui.controls.status?.(moment.view, moment.events) : { text: ui.detail() };
    return (
      <Page title={ui.title} detail={detail} notice={notice}>
        {ui.body(moment.view, {})}
      </Page>
    );
  }

  bindings(): Binding[] {
    const { map } = this.ui.controls;
    return [
      { keys: [' ', 'p', 'enter'], does: this.isPlaying ? 'pause' : 'play', run: () => this.toggle() },
      { keys: ['left', 'right'], label: '←→', does: 'step', run: ({ name }) => this.step(name === 'left' ? -1 : 1) },
      { keys: ['up', '+'], label: '↑↓', does: 'speed', run: () => this.changeSpeed(1) },
      { keys: ['down', '-'], run: () => this.changeSpeed(-1) },
      {
        keys: ['[', ']'],
        label: '[ ]',
        does: 'skip',
        run: ({ name }) => this.step(name === '[' ? -LONG_STEP : LONG_STEP),
      },
      ...graphicsBindings(map, () => undefined),
      ...(map?.bindings() ?? []).map((binding) => ({ ...binding, does: undefined })),
    ];
  }

  setVisible(isVisible: boolean): void {
    this.cancelStep?.();
    if (!isVisible || !this.isPlaying) return;
    this.cancelStep = this.host.clock.after(1000 / (SPEEDS[this.speed] ?? 1), () => {
      this.goTo(this.index + 1);
      this.host.refresh();
    });
  }

  close(): void {
    this.setVisible(false);
  }

  private get moment(): Moment<T> {
    return this.moments[this.index] as Moment<T>;
  }

  private get isAtEnd(): boolean {
    return this.index === this.moments.length - 1;
  }

  private toggle(): void {
    this.isPlaying = !this.isPlaying;
    this.goTo(this.isAtEnd ? 0 : this.index);
  }

  private step(count: number): void {
    this.isPlaying = false;
    this.goTo(this.index + count);
  }

  private changeSpeed(change: number): void {
    this.speed = clamp(this.speed + change, 0, SPEEDS.length - 1);
    this.setVisible(true);
  }

  private goTo(index: number): void {
    this.index = clamp(index, 0, this.moments.length - 1);
    this.isPlaying &&= !this.isAtEnd;
    const { command } = this.moment;
    if (command !== undefined) this.ui.controls.focusOn?.(command);
    this.setVisible(true);
  }
}
