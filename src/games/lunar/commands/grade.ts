import { InputError, orThrow } from '../../../core/checked.js';
import { needsSeed } from '../../../core/rule-options.js';
import type { Call, GradeCommand, GradingJob } from '../../../game-definition.js';
import { NEEDS_SEED } from '../../../grading/grader.js';
import { readBoardFile, withNotesShown } from '../board-files.js';
import { LunarMarking } from '../grading/marking.js';
import { LUNAR_OPTIONS } from '../rules/setup.js';
import type { Lunar } from '../rules/state.js';
import { makesBoard, startLunar } from '../start.js';
import { fromFlag, type LunarFlags, SETUP_FLAGS, startOf } from './flags.js';

export const LUNAR_GRADE: GradeCommand<Lunar, LunarFlags> = {
  usage: '[options] <board> <script...>',
  argument: ['<files...>', 'the board (unless --random or --puzzle), then script files or folders of them'],
  flags: [...SETUP_FLAGS, fromFlag('the landing site of every script')],
  examples: ['lunar grade week3.txt handins/ --from 8,0 --format csv', 'lunar grade --random --seed week-3 handins/'],
  prepare({ args, flags, files, output }: Call<LunarFlags>): GradingJob<Lunar> {
    const start = startOf(undefined, flags);
    if (start.isSeedDrawn && (makesBoard(start) || needsSeed(LUNAR_OPTIONS, start))) throw new InputError(NEEDS_SEED);
    const board = makesBoard(start)
      ? undefined
      : orThrow(withNotesShown(readBoardFile(files, args[0] ?? '', flags), output));
    const grading = new LunarMarking(startLunar(start, board, 1));
    if (grading.siteWarning) output.err(`Warning: ${grading.siteWarning}\n`);
    return { grading, paths: args.slice(board ? 1 : 0) };
  },
};
