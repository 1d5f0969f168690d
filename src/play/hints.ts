import type { Advice, Advisor } from '../core/advice.js';
import type { GameTypes } from '../core/game.js';
import type { Cancel, Clock } from '../core/platform.js';
import type { Session } from '../core/session.js';
import type { Notice } from './controls.js';

/** Slow enough to follow by eye. */
const AUTOPILOT_MS = 130;

interface HintedGame<T extends GameTypes> {
  session(): Session<T>;
  /** Advice has come, with this as its next command. */
  advised(command: T['command'] | undefined): void;
  play(command: T['command']): void;
}

/** Hints and the autopilot, for any game that has an advisor. */
export class Hints<T extends GameTypes> {
  private mode: 'off' | 'hint' | 'autopilot' = 'off';
  /** The advice for the present turn, once it has come. */
  private advice: Advice<T> | undefined;
  private request: AbortController | undefined;
  private cancelMove: Cancel | undefined;

  constructor(
    private readonly advisor: Advisor<T> | undefined,
    private readonly clock: Clock,
    private readonly game: HintedGame<T>,
  ) {}

  get isHinting(): boolean {
    return this.mode === 'hint';
  }

  get isAutopilotOn(): boolean {
    return this.mode === 'autopilot';
  }

  get hinted(): T['command'] | undefined {
    return this.isHinting ? this.advice?.plan[0] : undefined;
  }

  get notice(): Notice | undefined {
    if (this.mode === 'off') return undefined;
    if (!this.advice) return { text: this.isAutopilotOn ? 'Autopilot: planning…' : 'Thinking…', tone: 'gold' };
    const { plan } = this.advice;
    return this.isHinting ? { text: this.advice.describe(plan), tone: plan.length > 0 ? 'gold' : 'warn' } : undefined;
  }

  start(mode: 'hint' | 'autopilot'): void {
    this.mode = mode;
    if (this.advice) this.act(this.advice);
    else if (!this.request) void this.askAdvisor();
  }

  stop(): void {
    this.mode = 'off';
    this.cancelMove?.();
    this.request?.abort();
    this.request = undefined;
  }

  /** Called after each change to the game. `action` is a formatted command, or undo or redo. */
  moved(action: string): void {
    const { advice, isAutopilotOn } = this;
    const { game, isOver } = this.game.session();
    const [next, ...plan] = advice?.isFirm ? advice.plan : [];
    const isFollowed = next !== undefined && game.format(next) === action;
    this.advice = advice && isFollowed && plan.length > 0 ? { ...advice, plan } : undefined;
    this.stop();
    if (isAutopilotOn && !isOver) this.start('autopilot');
  }

  private async askAdvisor(): Promise<void> {
    if (!this.advisor) return;
    const { game, history } = this.game.session();
    const request = new AbortController();
    this.request = request;
    const advice = await this.advisor.advise(
      history.map(({ state }) => game.view(state)),
      request.signal,
    );
    if (request.signal.aborted) return;
    this.request = undefined;
    this.advice = advice;
    this.act(advice);
  }

  /** An autopilot with nothing to play turns into a hint, which says why. */
  private act({ plan: [next] }: Advice<T>): void {
    if (next === undefined) this.mode = 'hint';
    else if (this.isAutopilotOn) this.cancelMove = this.clock.after(AUTOPILOT_MS, () => this.game.play(next));
    this.game.advised(next);
  }
}
