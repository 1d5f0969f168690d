import { GRAPHICS_FLAG } from '../../core/flags.js';
import type { GameDefinition } from '../../game-definition.js';
import { readCampaign } from './campaign.js';
import type { LunarFlags } from './commands/flags.js';
import { LUNAR_PLAY } from './commands/play.js';
import { LUNAR_SCORES } from './commands/scores.js';
import { LUNAR_TOOLS } from './commands/tools.js';
import { lunar } from './rules/rules.js';
import { dailyDayOf } from './rules/setup.js';
import { LUNAR_OUTCOMES, type Lunar } from './rules/state.js';
import { LUNAR_TITLE } from './script/narration.js';
import { lunarProtocol } from './script/protocol.js';
import { restartLunar, startDailyPuzzle } from './start.js';

export const lunarDefinition: GameDefinition<Lunar, LunarFlags> = {
  rules: lunar,
  title: LUNAR_TITLE,
  tagline: 'land on the Moon and drive to the target',
  examples: ['lunar', 'lunar daily', 'lunar play boards/grid.txt', 'lunar play --help'],
  outcomes: LUNAR_OUTCOMES,
  protocol: lunarProtocol,
  viewFlags: [GRAPHICS_FLAG],
  play: LUNAR_PLAY,
  tools: LUNAR_TOOLS,
  scores: LUNAR_SCORES,
  restart: restartLunar,
  startDaily: startDailyPuzzle,
  dailyDayOf,
  readCampaign,
  review: async (session, options) => (await import('./solver/review.js')).reviewLunar(session, options),
  loadAdvisor: async () => (await import('./solver/advisor.js')).LunarAdvisor,
  loadJobs: async () => (await import('./solver/jobs.js')).LUNAR_JOBS,
  loadSaveSchema: async () => (await import('./save-schema.js')).LUNAR_SAVE_SCHEMA,
  loadScreens: async () => (await import('./terminal/flow.js')).LUNAR_SCREENS,
  loadPickerCard: async () => (await import('./terminal/picker-card.js')).LUNAR_CARD,
};
