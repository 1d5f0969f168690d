import type { Checked } from './checked.js';

/** What every game reports, at its end or on the way. */
export interface GameResult {
  readonly game: string;
  readonly outcome: string;
  readonly moves: number;
}

/** The types of one game, bundled so that shared code needs a single type parameter. */
export interface GameTypes {
  readonly setup: unknown;
  readonly state: unknown;
  readonly command: unknown;
  readonly event: unknown;
  readonly view: unknown;
  readonly result: GameResult;
  /** What a hint may mark on the map. */
  readonly place?: unknown;
}

export interface Step<T extends GameTypes> {
  readonly state: T['state'];
  readonly events: readonly T['event'][];
}

/** A game is a setup plus a list of commands. These pure functions are all of its rules. */
export interface Game<T extends GameTypes> {
  /** The game's command, which is also its name in results, saves and file names. */
  readonly name: string;
  /** Goes up when the same commands would give another game, so that a save can say which rules it was played by. */
  readonly rulesVersion: number;
  start(setup: T['setup']): T['state'];
  /** Reads what `format` wrote. The looser language of scripts is each game's `Reader`. */
  parse(text: string): T['command'] | undefined;
  format(command: T['command']): string;
  step(state: T['state'], command: T['command']): Checked<Step<T>>;
  /** Whether the command is a move, which is what undo takes back. */
  isMove(command: T['command']): boolean;
  /**
   * Lets undo also take back a command that is not a move, such as a landing. That is `free` if the command showed the
   * player nothing new, and otherwise makes the game `practice`. Undo passes over a command that gives `undefined`.
   */
  undoCost?(before: T['state'], command: T['command']): 'free' | 'practice' | undefined;
  /** Whether the command places a piece before play begins. Whoever takes a challenge is placed as its sender was. */
  isLanding?(command: T['command']): boolean;
  isOver(state: T['state']): boolean;
  /** Whether a game has failed although its result has a score. A challenge does not count that score. */
  isLost?(state: T['state']): boolean;
  /** All that a player may know. Screens, transcripts and advisors see nothing else. */
  view(state: T['state']): T['view'];
  result(state: T['state']): T['result'];
}
