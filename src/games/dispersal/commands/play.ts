import { INITIALS_FLAG } from '../../../core/flags.js';
import type { Call, Playable, PlayCommand } from '../../../game-definition.js';
import type { Dispersal } from '../rules/rules.js';
import { DispersalScriptSetup } from '../script/script-setup.js';
import { type DispersalFlags, SETUP_FLAGS, startOf } from './flags.js';

export const DISPERSAL_PLAY: PlayCommand<Dispersal, DispersalFlags> = {
  name: 'play',
  description: 'play by keyboard, or by a script on standard input (the default command)',
  flags: [...SETUP_FLAGS, INITIALS_FLAG],
  examples: ['dispersal --level 5', 'echo "1N 2E 3 south" | dispersal --level 3 --seed 7 --json'],
  prepare({ flags, output }: Call<DispersalFlags>): Playable<Dispersal> {
    const start = startOf(flags);
    return {
      byScript: () => new DispersalScriptSetup({ ...start, timer: false }, output),
      onScreen: async (app) => (await import('../terminal/flow.js')).dispersalFlow(app, start),
    };
  },
};
