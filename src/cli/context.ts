import type { GameTypes } from '../core/game.js';
import type { Output } from '../core/platform.js';
import type { Call, GameDefinition } from '../game-definition.js';
import type { Machine } from '../node/machine.js';
import { withProgress } from '../script/progress.js';
import type { LoadedScores } from '../storage/score-file.js';
import type { Store } from '../storage/store.js';

export const EXIT = { ran: 0, unmet: 1, couldNotRun: 2 } as const;

/** One run of the program. */
export interface Context {
  readonly machine: Machine;
  exitCode: number;
}

/** The flags that every command takes, and those that several do. */
export interface SharedFlags {
  readonly dataDir?: string;
  readonly ascii?: boolean;
  readonly plain?: boolean;
  readonly seed?: string;
  readonly initials?: string;
  readonly graphics?: string;
  readonly save?: string;
}

/** A command of one game, as it was typed. */
export interface GameCall<Flags = object> extends Call<Flags & SharedFlags> {
  readonly game: GameDefinition;
  readonly context: Context;
  openStore(): Promise<Store<GameTypes>>;
}

export function wantsPlain({ isTyped, hasScreenReader }: Machine, { plain }: SharedFlags): boolean {
  return plain === true || (isTyped && hasScreenReader);
}

export function warnOf({ warning }: { readonly warning?: string | undefined }, output: Output): void {
  if (warning) output.err(`Warning: ${warning}\n`);
}

async function openStore(game: GameDefinition, machine: Machine, { dataDir }: SharedFlags): Promise<Store<GameTypes>> {
  const { Store } = await import('../storage/store.js');
  return new Store(machine, await machine.dataFolder(dataDir), await game.loadSaveSchema());
}

export function callOf<Flags extends object = object>(
  game: GameDefinition,
  context: Context,
  args: readonly string[],
  flags: Flags & SharedFlags,
): GameCall<Flags> {
  const { machine } = context;
  return {
    game,
    context,
    args,
    flags: {
      ...flags,
      plain: wantsPlain(machine, flags),
      seed: flags.seed ?? machine.newSeed(),
      isSeedDrawn: flags.seed === undefined,
    },
    output: machine.output,
    files: machine.files,
    drawSeed: machine.newSeed,
    withProgress: (label, work) => withProgress(label, machine, work),
    openStore: () => openStore(game, machine, flags),
    async readScores(): Promise<LoadedScores> {
      const scores = await (await openStore(game, machine, flags)).scores.read();
      warnOf(scores, machine.output);
      return scores;
    },
  };
}
