// A game's first module: its rules, its text protocol and its commands. The command line is built from these
// definitions, and knows no game by name. A game's screens and its grading are two more modules, and are optional.

import type { GenericSchema } from 'valibot';
import type { Advisor, Review, ReviewOptions } from './advice.js';
import type { Campaign } from './campaign.js';
import type { CodeFormat } from './codes/format.js';
import type { Daily } from './daily.js';
import { type Flag, INITIALS_FLAG, SEED_FLAG } from './flags.js';
import type { Game, GameTypes } from './game.js';
import type { Background, Files, Jobs, OnProgress, Output } from './platform.js';
import { ONE_TABLE, type ProtocolParts, type ScriptSetup, type TextProtocol, withDefaultProtocol } from './protocol.js';
import { type DrawSeed, noteDrawnSeed, type Seeded, seedOfRound } from './random.js';
import { Session } from './session.js';

/** One use of a command: what was typed, and what the command may use. */
export interface Call<Flags> {
  readonly args: readonly string[];
  /** The command's name was typed, so it is not running merely as the default. */
  readonly isNamed?: boolean;
  /** A seed has been drawn if none was given. */
  readonly flags: Flags & Seeded & { readonly json?: boolean; readonly initials?: string };
  readonly output: Output;
  readonly files: Files;
  readonly drawSeed: DrawSeed;
  /** Runs long work behind a progress bar, where one can be shown. */
  withProgress<Result>(label: string, work: (onProgress?: OnProgress) => Result): Result;
}

/** What a command takes, as `--help` shows it. */
interface Usage {
  /** The argument's syntax, such as `[board]`, and its help. */
  readonly argument?: readonly [syntax: string, help: string];
  readonly flags: readonly Flag[];
  readonly examples: readonly string[];
}

export interface NamedUsage extends Usage {
  readonly name: string;
  readonly description: string;
}

/** The default command. It also gets the flags of scripts, and the game's `viewFlags`. */
export interface PlayCommand<T extends GameTypes, Flags> extends Usage {
  /** Throws an `InputError` for flags that disagree, before a screen is opened or a script is read. */
  check?(call: Call<Flags>): void;
  /** How the games of a scripted run begin. */
  byScript(call: Call<Flags>): ScriptSetup<T>;
  /** Whether a word where a command should be is this command's argument, and not a mistyped command. */
  isArgument?(word: string, files: Files): boolean;
}

/** A command that only prints. `run` gives `unmet` if what was asked for does not exist. */
export interface ToolCommand<Flags> extends NamedUsage {
  run(call: Call<Flags>): Promise<'unmet' | undefined>;
}

/** The command of an editor, which works only on screen. */
export interface EditCommand<Flags> extends Usage {
  readonly description: string;
  /** Throws an `InputError` for flags or a file that cannot be used, before a screen is opened. */
  check(call: Call<Flags>): void;
  /** What to do where there is no screen. */
  readonly withoutScreen: string;
}

export interface ScoresCommand<Flags> extends Usage {
  readonly description: string;
  /** The score table that the call asks for. */
  table(call: Call<Flags>): { readonly name: string; readonly title: string };
}

/** How a game begins. A game whose setup is only a seed can leave all of this to `defineGame`. */
interface Starting<T extends GameTypes, Flags> {
  readonly play: PlayCommand<T, Flags>;
  /** A later game of a run that began with a save. Rounds count from 1. */
  restart(setup: T['setup'], round: number, drawSeed: DrawSeed): Session<T>;
  /** Checks the setup in a save. It is loaded late, since a scripted game seldom needs it. */
  loadSetupSchema(): Promise<GenericSchema<unknown, T['setup']>>;
}

/** The parts that a game may lack. Each one that it has gives it commands or keys. */
interface Extras<T extends GameTypes, Flags> {
  /** Gives the command `daily`, and streaks. */
  readonly daily?: Daily<T>;
  /** Gives the command `campaign`, and stars. */
  readonly campaign?: Campaign<T>;
  /** Gives the command `edit`. */
  readonly edit?: EditCommand<Flags>;
  /** Gives the command `review`. */
  review?(session: Session<T>, options: ReviewOptions<T>): Promise<Review<T>>;
  /** The fewest moves that win from a game's start, if that can be proved. A friend is dared to match such a win. */
  provedPar?(session: Session<T>, offload: Background['run'], signal: AbortSignal): Promise<number | undefined>;
  /** Makes the game's codes short. Without it a code holds the setup as JSON, and the commands as text. */
  loadCodeFormat?(): Promise<CodeFormat<T>>;
  /** Gives hints and the autopilot. */
  loadAdvisor?(): Promise<new (offload: Background['run']) => Advisor<T>>;
  /** The pure functions that the advisor and the screens run in the background, by names that no other game uses. */
  loadJobs?(): Promise<Jobs>;
}

/** The parts for which `defineGame` has a default. */
interface Defaulted<Flags> {
  readonly examples: readonly string[];
  /** The flags that change how the game looks on screen. */
  readonly viewFlags: readonly Flag[];
  readonly tools: readonly ToolCommand<Flags>[];
  readonly scores: ScoresCommand<Flags>;
}

interface Essentials<T extends GameTypes> {
  readonly rules: Game<T>;
  readonly title: string;
  /** What follows the title in `--help`. */
  readonly tagline: string;
  /** Every outcome that a result can have. The first is the one that counts as success. */
  readonly outcomes: readonly string[];
}

export interface GameDefinition<T extends GameTypes = GameTypes, Flags = object>
  extends Essentials<T>,
    Starting<T, Flags>,
    Defaulted<Flags>,
    Extras<T, Flags> {
  readonly protocol: TextProtocol<T>;
}

export interface SeedSetup {
  readonly seed: string;
}

type GameParts<T extends GameTypes, Flags> = Essentials<T> &
  Partial<Defaulted<Flags>> &
  Extras<T, Flags> & { readonly protocol: ProtocolParts<T> } & (SeedSetup extends T['setup']
    ? Partial<Starting<T, Flags>>
    : Starting<T, Flags>);

/** Starts each game from `--seed`, and each later game of a run from `SEED+1`, `SEED+2` and so on. */
function startingBySeed<T extends GameTypes, Flags>(rules: Game<T>): Starting<T, Flags> {
  const start = (seed: string, round: number): Session<T> => Session.start(rules, { seed: seedOfRound(seed, round) });
  const byScript = ({ flags, output }: Call<Flags>): ScriptSetup<T> => {
    noteDrawnSeed(flags, output);
    return { initials: flags.initials, questions: () => [], session: (round) => start(flags.seed, round) };
  };
  const loadSetupSchema = async (): Promise<GenericSchema<unknown, SeedSetup>> =>
    (await import('./schemas.js')).seedSetup;
  return {
    play: { flags: [SEED_FLAG, INITIALS_FLAG], examples: [`perilune ${rules.name} --seed 7`], byScript },
    restart: (setup, round) => start((setup as SeedSetup).seed, round),
    loadSetupSchema,
  };
}

function oneScoreTable<Flags>(name: string, title: string): ScoresCommand<Flags> {
  return {
    description: 'print the top 5, and where they are kept',
    flags: [],
    examples: [`perilune ${name} scores`],
    table: () => ({ name: ONE_TABLE, title: `${title}: top 5` }),
  };
}

/** Fills in what a game leaves out. examples/template has a whole game that leaves out all it can. */
export function defineGame<T extends GameTypes, Flags = object>(parts: GameParts<T, Flags>): GameDefinition<T, Flags> {
  const { rules, title } = parts;
  return {
    examples: [`perilune ${rules.name}`],
    viewFlags: [],
    tools: [],
    scores: oneScoreTable(rules.name, title),
    ...startingBySeed<T, Flags>(rules),
    ...parts,
    protocol: withDefaultProtocol(rules, title, parts.protocol),
  };
}
