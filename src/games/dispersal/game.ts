// The rules, protocol and commands of Personal Space. Its screens start at terminal/screens.ts, and its grading at
// grading/grading.ts.

import { valueOn } from '../../core/daily.js';
import { defineGame, type GameDefinition } from '../../core/definition.js';
import { choiceFlag, GRAPHICS_FLAG } from '../../core/flags.js';
import { DISPERSAL_PLAY, DISPERSAL_SCORES, DISPERSAL_TOOLS } from './commands.js';
import { DISPERSAL_OUTCOMES, type Dispersal, dispersal } from './rules/rules.js';
import { DAILY_KINDS, dailyDayOf } from './rules/setup.js';
import { DISPERSAL_TITLE } from './script/narration.js';
import { dispersalProtocol } from './script/protocol.js';
import { type DispersalFlags, readCampaign, restartDispersal, startDailyPuzzle, VIEWS } from './start.js';

export const DISPERSAL: GameDefinition<Dispersal, DispersalFlags> = defineGame({
  rules: dispersal,
  title: DISPERSAL_TITLE,
  tagline: 'spread satellites as far apart as they will go',
  examples: ['dispersal', 'dispersal daily', 'dispersal --puzzle easy', 'dispersal --level 5', 'dispersal play --help'],
  outcomes: DISPERSAL_OUTCOMES,
  protocol: dispersalProtocol,
  viewFlags: [choiceFlag('--view <name>', 'the first view (default: globe from level 9)', VIEWS), GRAPHICS_FLAG],
  play: DISPERSAL_PLAY,
  tools: DISPERSAL_TOOLS,
  scores: DISPERSAL_SCORES,
  restart: restartDispersal,
  daily: { start: startDailyPuzzle, kindOf: (day) => valueOn(DAILY_KINDS, day), dayOf: dailyDayOf },
  campaign: { read: readCampaign, numberOf: ({ mission }) => mission?.number },
  review: async (session, options) => (await import('./solver/review.js')).reviewDispersal(session, options),
  provedPar: async ({ result }) => result.par,
  loadAdvisor: async () => (await import('./solver/advisor.js')).DispersalAdvisor,
  loadJobs: async () => (await import('./solver/planner.js')).DISPERSAL_JOBS,
  loadCodeFormat: async () => (await import('./code-format.js')).DISPERSAL_CODES,
  loadSetupSchema: async () => (await import('./setup-schema.js')).DISPERSAL_SETUP,
});
