import { InputError } from '../../../core/checked.js';
import type { Call, ScoresCommand } from '../../../game-definition.js';
import { tableOf } from '../rules/score.js';
import { describeSetup, LUNAR_TITLE } from '../script/narration.js';
import { makesBoard, startLunar } from '../start.js';
import { type LunarFlags, openBoard, SETUP_FLAGS, startOf } from './flags.js';

export const LUNAR_SCORES: ScoresCommand<LunarFlags> = {
  description: 'print the top 5 of a board, and where they are kept',
  argument: ['[board]', 'a board file (default: boards/grid.txt)'],
  flags: SETUP_FLAGS,
  examples: ['lunar scores boards/grid.txt', 'lunar scores --random --seed week-3 --json'],
  table(call: Call<LunarFlags>): { name: string; title: string } {
    const start = startOf(call.args[0], call.flags);
    if (makesBoard(start) && start.isSeedDrawn) throw new InputError('Say which random board or puzzle with --seed.');
    const board = makesBoard(start) ? undefined : openBoard(start.path ?? 'boards/grid.txt', call);
    const { setup } = startLunar(start, board, 1);
    const description = describeSetup({ ...setup, seed: board ? undefined : setup.seed }, true);
    return { name: tableOf(setup), title: `${LUNAR_TITLE}: top 5 on ${description}` };
  },
};
