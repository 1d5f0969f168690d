// Lunar Rover's rules, protocol and commands. Its screens start at terminal/screens.ts, and its grading at
// grading/grading.ts.

import { valueOn } from '../../core/daily.js';
import { defineGame, type GameDefinition } from '../../core/definition.js';
import { GRAPHICS_FLAG } from '../../core/flags.js';
import { LUNAR_EDIT, LUNAR_PLAY, LUNAR_SCORES, LUNAR_TOOLS } from './commands.js';
import { lunar } from './rules/rules.js';
import { DAILY_KINDS, dailyDayOf } from './rules/setup.js';
import { LUNAR_OUTCOMES, type Lunar } from './rules/state.js';
import { LUNAR_TITLE } from './script/narration.js';
import { lunarProtocol } from './script/protocol.js';
import { type LunarFlags, readCampaign, restartLunar, startDailyPuzzle } from './start.js';

export const LUNAR: GameDefinition<Lunar, LunarFlags> = defineGame({
  rules: lunar,
  title: LUNAR_TITLE,
  tagline: 'land on the Moon and drive to the target',
  examples: ['lunar', 'lunar daily', 'lunar play boards/grid.txt', 'lunar play --help'],
  outcomes: LUNAR_OUTCOMES,
  protocol: lunarProtocol,
  viewFlags: [GRAPHICS_FLAG],
  play: LUNAR_PLAY,
  edit: LUNAR_EDIT,
  tools: LUNAR_TOOLS,
  scores: LUNAR_SCORES,
  restart: restartLunar,
  daily: { start: startDailyPuzzle, kindOf: (day) => valueOn(DAILY_KINDS, day), dayOf: dailyDayOf },
  campaign: { read: readCampaign, numberOf: ({ mission }) => mission },
  review: async (session, options) => (await import('./solver/review.js')).reviewLunar(session, options),
  provedPar: async (...search) => (await import('./solver/proved-par.js')).provedPar(...search),
  loadAdvisor: async () => (await import('./solver/advisor.js')).LunarAdvisor,
  loadJobs: async () => (await import('./solver/jobs.js')).LUNAR_JOBS,
  loadCodeFormat: async () => (await import('./code-format.js')).LUNAR_CODES,
  loadSetupSchema: async () => (await import('./setup-schema.js')).LUNAR_SETUP,
});
