// Hints and the autopilot, for any game that has an advisor.

import type { Advice, Advisor, Hint, Landmark } from '../core/advice.js';
import type { GameTypes } from '../core/game.js';
import type { Cancel, Clock } from '../core/platform.js';
import { fingerprint } from '../core/random.js';
import { recordOf } from '../core/record.js';
import type { Session } from '../core/session.js';
import type { Notice, Sketched } from './controls.js';

/** Slow enough to follow by eye. */
const AUTOPILOT_MS = 130;

/** What hints put on the map. */
export interface HintOverlays<T extends GameTypes> {
  /** The command that the hint on show recommends. */
  readonly hinted?: T['command'] | undefined;
  /** The commands that the last hint gave and that are still to be played or sketched. */
  readonly hintedCommands?: readonly T['command'][] | undefined;
  readonly hintedPlace?: T['place'] | undefined;
}

interface HintedGame<T extends GameTypes> {
  readonly session: Session<T>;
  send(command: T['command']): void;
  /** `hint` is a fingerprint. `show` is not called if the player will not pay. */
  payForHint(hint: string, show: () => void): void;
}

interface HintListener<T extends GameTypes> {
  changed(): void;
  advised(command: T['command']): void;
  sketched(): Sketched<T> | undefined;
}

/** By setup, the places whose ideas have been told, so that no try at the same game spends a hint on one again. */
const TOLD = new WeakMap<object, Set<string>>();

function ideasToldIn<T extends GameTypes>({ setup }: Session<T>): Set<string> {
  const told = TOLD.get(setup as object) ?? new Set();
  TOLD.set(setup as object, told);
  return told;
}

/** What tells one idea from another. A hint that gives moves, or mends a sketch, is no idea. */
function ideaKey<T extends GameTypes>({ commands, landmark, retreat }: Hint<T>): string | undefined {
  return commands.length === 0 && landmark && !retreat ? JSON.stringify(landmark.place) : undefined;
}

function hintsOf<T extends GameTypes>(advice: Advice<T>): readonly Hint<T>[] {
  const { plan } = advice;
  return advice.hints?.(plan) ?? [{ text: advice.describe(plan), commands: plan.slice(0, 1) }];
}

function startsWith(actions: readonly string[], first: readonly string[]): boolean {
  return first.every((action, index) => action === actions[index]);
}

export class Hints<T extends GameTypes> {
  private mode: 'off' | 'hint' | 'autopilot' = 'off';
  /** The advice for the present turn, or for the end of the sketch, once it has come. */
  private advice: Advice<T> | undefined;
  /** The formatted commands of the sketch that the advice goes on from. */
  private sketch: readonly string[] = [];
  /** The hint on show, and then those that more presses would show. */
  private queue: readonly Hint<T>[] = [];
  private given: readonly T['command'][] = [];
  private landmark: Landmark<T> | undefined;
  private request: AbortController | undefined;
  private cancelMove: Cancel | undefined;

  constructor(
    private readonly advisor: Advisor<T> | undefined,
    private readonly clock: Clock,
    private readonly game: HintedGame<T>,
    private readonly listener: HintListener<T>,
  ) {}

  /** Whether a press of the hint key would show anything new. */
  get hasNext(): boolean {
    return this.mode !== 'hint' || this.queue.length > 1;
  }

  get isAutopilotOn(): boolean {
    return this.mode === 'autopilot';
  }

  get overlays(): HintOverlays<T> {
    return { hinted: this.queue[0]?.commands[0], hintedCommands: this.given, hintedPlace: this.landmark?.place };
  }

  get notice(): Notice | undefined {
    const [hint] = this.queue;
    if (this.mode === 'off') return undefined;
    if (!this.advice) return { text: this.isAutopilotOn ? 'Autopilot: planning…' : 'Thinking…', tone: 'gold' };
    return hint && { text: hint.text, tone: this.advice.plan.length > 0 || hint.retreat ? 'gold' : 'warn' };
  }

  showNext(): void {
    if (this.mode === 'hint') this.offer(this.queue.slice(1));
    else this.start('hint');
  }

  /** The autopilot drives from where the game stands, whatever has been sketched. */
  startAutopilot(): void {
    this.stop();
    if (this.sketch.length > 0) this.advice = undefined;
    this.sketch = [];
    this.given = [];
    this.start('autopilot');
  }

  stop(): void {
    this.mode = 'off';
    this.queue = [];
    this.cancelMove?.();
    this.request?.abort();
    this.request = undefined;
  }

  /** Called after each change to the game. `action` is a formatted command, or undo or redo. */
  moved(action: string): void {
    const { isAutopilotOn } = this;
    const { isOver, view } = this.game.session;
    this.advance(this.sketch.length === 0 ? action : undefined);
    this.sketch = [];
    if (this.landmark?.isReached(view)) this.landmark = undefined;
    if (isAutopilotOn && !isOver) this.start('autopilot');
  }

  /** Keeps up with the pencil: to a hint, a command that is sketched is as one that is played. */
  followSketch(): void {
    if (this.isAutopilotOn) return;
    const { game } = this.game.session;
    const sketch = this.listener.sketched()?.commands.map((command) => game.format(command)) ?? [];
    const retreat = this.queue[0]?.retreat;
    if (startsWith(sketch, this.sketch)) for (const action of sketch.slice(this.sketch.length)) this.advance(action);
    else if (!retreat || sketch.length < retreat.kept || !startsWith(this.sketch, sketch)) this.advance(undefined);
    else if (sketch.length === retreat.kept) this.goOnWith(retreat.advice);
    this.sketch = sketch;
  }

  /** The sketch has been erased as a hint said. That hint has paid for the first moves from there. */
  private goOnWith(advice: Advice<T>): void {
    this.advice = advice;
    this.put(hintsOf(advice).filter(({ commands }) => commands.length > 0));
  }

  /** Keeps what is left of the advice if the action follows it, and otherwise forgets it. */
  private advance(action: string | undefined): void {
    const { advice, given } = this;
    const { game } = this.game.session;
    const isFollowed = ([next]: readonly T['command'][]): boolean => next !== undefined && game.format(next) === action;
    const holds = advice?.isFirm && advice.plan.length > 1 && isFollowed(advice.plan);
    this.advice = holds ? { ...advice, plan: advice.plan.slice(1) } : undefined;
    this.given = isFollowed(given) ? given.slice(1) : [];
    this.stop();
  }

  private start(mode: 'hint' | 'autopilot'): void {
    this.mode = mode;
    if (this.advice) this.act(this.advice);
    else if (!this.request) void this.askAdvisor();
  }

  private async askAdvisor(): Promise<void> {
    if (!this.advisor) return;
    const { game, history } = this.game.session;
    const request = new AbortController();
    this.request = request;
    const views = history.map(({ state }) => game.view(state));
    const sketch = this.sketch.length > 0 ? this.listener.sketched()?.views() : undefined;
    const advice = await this.advisor.advise(views, request.signal, sketch);
    if (request.signal.aborted) return;
    this.request = undefined;
    this.advice = advice;
    this.act(advice);
  }

  /** An autopilot with nothing to play turns into a hint, which says why. */
  private act(advice: Advice<T>): void {
    const [next] = advice.plan;
    if (next !== undefined && this.isAutopilotOn) {
      this.cancelMove = this.clock.after(AUTOPILOT_MS, () => this.game.send(next));
      this.listener.advised(next);
      this.listener.changed();
    } else if (this.isAutopilotOn) this.show(hintsOf(advice));
    else this.offer(hintsOf(advice).filter((hint, index, all) => index === all.length - 1 || this.isNews(hint)));
  }

  /** Shows the first of the hints once it is paid for. Until then, whatever was on show stays. */
  private offer(queue: readonly Hint<T>[]): void {
    const [hint] = queue;
    if (this.queue.length === 0) this.mode = 'off';
    if (hint) this.game.payForHint(this.fingerprintOf(hint), () => this.show(queue));
    this.listener.changed();
  }

  /** An idea is the same wherever it is told. Any other hint is the same only after the same moves. */
  private fingerprintOf(hint: Hint<T>): string {
    const { session } = this.game;
    const place = ideaKey(hint) ?? [...recordOf(session).commands, ...this.sketch];
    return fingerprint(
      JSON.stringify([place, hint.text, hint.commands.map((command) => session.game.format(command))]),
    );
  }

  /** An idea is told once, and moves that are still on the map are not given again. */
  private isNews(hint: Hint<T>): boolean {
    const idea = ideaKey(hint);
    return idea ? !ideasToldIn(this.game.session).has(idea) : hint.commands.length > this.given.length;
  }

  private show(queue: readonly Hint<T>[]): void {
    this.put(queue);
    this.listener.changed();
  }

  private put(queue: readonly Hint<T>[]): void {
    const [hint] = queue;
    const next = hint?.commands[0] ?? hint?.focus;
    const idea = hint && ideaKey(hint);
    this.mode = 'hint';
    this.queue = queue;
    this.given = hint?.commands ?? [];
    this.landmark = hint?.landmark;
    if (next !== undefined) this.listener.advised(next);
    if (idea) ideasToldIn(this.game.session).add(idea);
  }
}
