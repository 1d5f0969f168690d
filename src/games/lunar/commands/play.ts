import { exists } from '../../../core/files.js';
import { INITIALS_FLAG } from '../../../core/flags.js';
import type { Call, Playable, PlayCommand } from '../../../game-definition.js';
import { shippedBoardNamed } from '../board-files.js';
import type { Lunar } from '../rules/state.js';
import { LunarScriptSetup } from '../script/script-setup.js';
import { fromFlag, type LunarFlags, SETUP_FLAGS, startOf } from './flags.js';

export const LUNAR_PLAY: PlayCommand<Lunar, LunarFlags> = {
  name: 'play',
  description: 'play by keyboard, or by a script on standard input (the default command)',
  argument: ['[board]', 'a board file; without one, the game asks'],
  flags: [fromFlag('land there, and go straight to driving'), INITIALS_FLAG, ...SETUP_FLAGS],
  examples: [
    'lunar play boards/grid.txt',
    'lunar play --puzzle hard',
    'lunar play --random --seed week-3',
    'lunar play boards/grid.txt --fog --aliens 4 --graphics pixel',
    'echo "8 1 3d s" | lunar play boards/grid.txt --json',
  ],
  isArgument: (word, files) =>
    /[./\\]/.test(word) || exists(files, word) || shippedBoardNamed(files, word) !== undefined,
  prepare({ args, flags, files, output, drawSeed, isNamed }: Call<LunarFlags>): Playable<Lunar> {
    const start = startOf(args[0], flags);
    return {
      reads: start.path,
      byScript: () => new LunarScriptSetup(start, files, output, drawSeed),
      onScreen: async (app) => (await import('../terminal/flow.js')).lunarFlow(app, { ...start, asksForPath: isNamed }),
    };
  },
};
