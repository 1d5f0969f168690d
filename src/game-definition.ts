// One record is a whole game. The command line is built from these, and knows no game by name.

import type { Advisor, Review, ReviewOptions } from './core/advice.js';
import type { CampaignMission } from './core/campaign.js';
import type { Day } from './core/days.js';
import type { Flag } from './core/flags.js';
import type { Game, GameTypes } from './core/game.js';
import type { Background, Files, Jobs, Output } from './core/platform.js';
import type { DrawSeed, Seeded } from './core/random.js';
import type { Session } from './core/session.js';
import type { OnProgress } from './script/progress.js';
import type { ScriptSetup, TextProtocol } from './script/text-protocol.js';
import type { LoadedGame } from './storage/save-files.js';
import type { SaveSchema } from './storage/save-format.js';
import type { LoadedScores } from './storage/score-file.js';
import type { App } from './terminal/app.js';
import type { EntryPoint } from './terminal/play/flows.js';
import type { GameUi } from './terminal/play/play-screen.js';
import type { PickerCard } from './terminal/screens/picker.js';

/** One use of a command: what was typed, and what the command may use. */
export interface Call<Flags> {
  readonly args: readonly string[];
  /** The command was typed, and is not merely the default. */
  readonly isNamed?: boolean;
  /** A seed has been drawn if none was given. */
  readonly flags: Flags & Seeded & { readonly json?: boolean };
  readonly output: Output;
  readonly files: Files;
  readonly drawSeed: DrawSeed;
  /** Runs long work behind a progress bar, where one can be shown. */
  withProgress<Result>(label: string, work: (onProgress?: OnProgress) => Result): Result;
  readScores(): Promise<LoadedScores>;
}

/** What a command takes, as `--help` shows it. */
interface Usage {
  /** Its syntax, such as `[board]`, and its help. */
  readonly argument?: readonly [syntax: string, help: string];
  readonly flags: readonly Flag[];
  readonly examples: readonly string[];
}

export interface NamedUsage extends Usage {
  readonly name: string;
  readonly description: string;
}

/** A run of games whose flags have been checked. It is played in one of two ways. */
export interface Playable<T extends GameTypes> {
  /** The file that the games are read from, which `--save` must not replace. */
  readonly reads?: string | undefined;
  /** Gives nothing if there is nothing to play, and it has said so. */
  byScript(): ScriptSetup<T> | Promise<undefined>;
  onScreen(app: App<T>): Promise<void>;
}

/** A command that starts games. It is also given the flags of scripts, and the game's `viewFlags`. */
export interface PlayCommand<T extends GameTypes, Flags> extends NamedUsage {
  prepare(call: Call<Flags>): Playable<T>;
  /** Whether a word where a command should be is this command's argument, and not a mistyped command. */
  isArgument?(word: string, files: Files): boolean;
}

/** A command that only prints. It gives `unmet` if what was asked for does not exist. */
export interface ToolCommand<Flags> extends NamedUsage {
  run(call: Call<Flags>): Promise<'unmet' | undefined>;
}

export interface ScoresCommand<Flags> extends Usage {
  readonly description: string;
  table(call: Call<Flags>): { readonly name: string; readonly title: string };
}

export interface GameScreens<T extends GameTypes, Flags> {
  /** Like every flow of screens, it returns only if the player asks for the picker. */
  open(app: App<T>, entry: EntryPoint<T>, call: Call<Flags>): Promise<void>;
  replayUi(app: App<T>, game: LoadedGame<T>, call: Call<Flags>): GameUi<T>;
}

/** The `load` functions keep React, the schemas and the background jobs off the path of a scripted game. */
export interface GameDefinition<T extends GameTypes = GameTypes, Flags = object> {
  readonly rules: Game<T>;
  readonly title: string;
  /** What follows the title in `--help`. */
  readonly tagline: string;
  readonly examples: readonly string[];
  readonly outcomes: readonly string[];
  readonly protocol: TextProtocol<T>;
  /** The flags that change how the game looks on screen. */
  readonly viewFlags: readonly Flag[];
  /** The default command. */
  readonly play: PlayCommand<T, Flags>;
  readonly tools: readonly ToolCommand<Flags>[];
  readonly scores: ScoresCommand<Flags>;
  /** A later game of a run that began with a save. */
  restart(setup: T['setup'], round: number, drawSeed: DrawSeed): Session<T>;
  /** The day's game, as a script plays it. */
  startDaily(day: Day): Session<T>;
  /** The day whose daily game this is, however it was started. */
  dailyDayOf(setup: T['setup']): Day | undefined;
  readCampaign(files: Files): CampaignMission<T>[];
  review(session: Session<T>, options: ReviewOptions<T>): Promise<Review<T>>;
  loadAdvisor(): Promise<new (offload: Background['run']) => Advisor<T>>;
  /** The pure functions that its advisor and screens run in the background, by names that no other game uses. */
  loadJobs(): Promise<Jobs>;
  loadSaveSchema(): Promise<SaveSchema<T>>;
  loadScreens(): Promise<GameScreens<T, Flags>>;
  loadPickerCard(): Promise<PickerCard>;
}
