import type { GameTypes } from '../../core/game.js';
import { clamp } from '../../core/numbers.js';
import type { Cancel } from '../../core/platform.js';
import type { Moment } from '../../core/record.js';
import type { Binding } from '../bindings.js';
import { type Controls, graphicsBindings, type Notice } from '../controls.js';
import type { Overlays } from '../play-state.js';
import type { FrontEnd } from '../player.js';
import type { PageState } from './page.js';

/** The speeds of a replay, in moves a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32];
const FIRST_SPEED = 2;
const LONG_STEP = 10;

/** A saved game, move by move. */
export class ReplayState<T extends GameTypes> implements PageState {
  protected index = 0;
  private speed = FIRST_SPEED;
  private isPlaying = true;
  private cancelStep: Cancel | undefined;

  constructor(
    private readonly frontEnd: FrontEnd,
    private readonly controls: Controls<T>,
    protected readonly moments: readonly Moment<T>[],
  ) {
    this.goTo(0);
  }

  get overlays(): Overlays<T> {
    return {};
  }

  get detail(): string {
    const { moment } = this;
    const { moves, outcome } = (this.moments.at(-1) ?? moment).result;
    return `Replay · move ${moment.result.moves} of ${moves} · ${this.isAtEnd ? outcome : this.pace}`;
  }

  /** What the last command did. There is none at the start, where a front end names the game. */
  get notice(): Notice | undefined {
    const { view, events } = this.moment;
    return this.index > 0 ? (this.controls.status?.(view, events) ?? { text: '' }) : undefined;
  }

  bindings(): Binding[] {
    const { map } = this.controls;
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
    this.cancelStep = this.frontEnd.clock.after(1000 / (SPEEDS[this.speed] ?? 1), () => {
      this.goTo(this.index + 1);
      this.frontEnd.refresh();
    });
  }

  close(): void {
    this.setVisible(false);
  }

  get moment(): Moment<T> {
    return this.moments[this.index] as Moment<T>;
  }

  protected get pace(): string {
    return this.isPlaying ? `${SPEEDS[this.speed]} a second` : 'paused';
  }

  protected get isAtEnd(): boolean {
    return this.index === this.moments.length - 1;
  }

  private toggle(): void {
    this.isPlaying = !this.isPlaying;
    this.goTo(this.isAtEnd ? 0 : this.index);
  }

  protected step(count: number): void {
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
    if (command !== undefined) this.controls.focusOn?.(command);
    this.setVisible(true);
  }
}
