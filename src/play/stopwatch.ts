import type { Cancel, Clock } from '../core/platform.js';

const SECOND = 1000;

/** The time that a game has been in sight. With a limit, it ticks whenever the seconds that are left change. */
export class Stopwatch {
  private runningSince: number | undefined;
  private cancelTick: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private earlierMs: number,
    private readonly limitMs: number | undefined,
    private readonly onTick: () => void,
  ) {}

  get elapsedMs(): number {
    return Math.round(this.earlierMs + (this.runningSince === undefined ? 0 : this.clock.now() - this.runningSince));
  }

  /** Rounded up, so that it shows 0 only when time is up. */
  get secondsLeft(): number | undefined {
    return this.limitMs === undefined ? undefined : Math.max(0, Math.ceil((this.limitMs - this.elapsedMs) / SECOND));
  }

  setRunning(isRunning: boolean): void {
    this.earlierMs = this.elapsedMs;
    this.runningSince = isRunning ? this.clock.now() : undefined;
    this.cancelTick?.();
    if (isRunning && this.limitMs !== undefined) this.awaitTick();
  }

  private awaitTick(): void {
    const tick = (): void => {
      this.awaitTick();
      this.onTick();
    };
    this.cancelTick = this.clock.after(SECOND - (this.elapsedMs % SECOND), tick);
  }
}
