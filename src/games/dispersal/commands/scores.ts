import type { ScoresCommand } from '../../../game-definition.js';
import { tableOf } from '../rules/rules.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import { type DispersalFlags, levelFlag } from './flags.js';

export const DISPERSAL_SCORES: ScoresCommand<DispersalFlags> = {
  description: 'print the top 5, and where they are kept',
  flags: [levelFlag("that level's table, not the overall one")],
  examples: ['dispersal scores', 'dispersal scores --level 5 --json'],
  table: ({ flags: { level } }) => ({
    name: tableOf(level),
    title: `${DISPERSAL_TITLE}: top 5 ${level ? `at level ${level}` : 'overall'}`,
  }),
};
