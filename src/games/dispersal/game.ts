import { choiceFlag, GRAPHICS_FLAG } from '../../core/flags.js';
import { Session } from '../../core/session.js';
import type { GameDefinition } from '../../game-definition.js';
import { readCampaign } from './campaign.js';
import type { DispersalFlags } from './commands/flags.js';
import { DISPERSAL_PLAY } from './commands/play.js';
import { DISPERSAL_SCORES } from './commands/scores.js';
import { DISPERSAL_SOLVE } from './commands/solve.js';
import { DISPERSAL_OUTCOMES, type Dispersal, dispersal } from './rules/rules.js';
import { dailyDayOf, dailySetup } from './rules/setup.js';
import { DISPERSAL_TITLE } from './script/narration.js';
import { dispersalProtocol } from './script/protocol.js';
import { restartDispersal, VIEWS } from './start.js';

export const dispersalDefinition: GameDefinition<Dispersal, DispersalFlags> = {
  rules: dispersal,
  title: DISPERSAL_TITLE,
  tagline: 'spread satellites as far apart as they will go',
  examples: ['dispersal', 'dispersal daily', 'dispersal --level 5', 'dispersal play --help'],
  outcomes: DISPERSAL_OUTCOMES,
  protocol: dispersalProtocol,
  viewFlags: [choiceFlag('--view <name>', 'the first view (default: globe from level 9)', VIEWS), GRAPHICS_FLAG],
  play: DISPERSAL_PLAY,
  tools: [DISPERSAL_SOLVE],
  scores: DISPERSAL_SCORES,
  restart: restartDispersal,
  startDaily: (day) => Session.start(dispersal, dailySetup(day)),
  dailyDayOf,
  readCampaign,
  review: async (session, options) => (await import('./solver/review.js')).reviewDispersal(session, options),
  loadAdvisor: async () => (await import('./solver/advisor.js')).DispersalAdvisor,
  loadJobs: async () => (await import('./solver/planner.js')).DISPERSAL_JOBS,
  loadSaveSchema: async () => (await import('./save-schema.js')).DISPERSAL_SAVE_SCHEMA,
  loadScreens: async () => (await import('./terminal/flow.js')).DISPERSAL_SCREENS,
  loadPickerCard: async () => (await import('./terminal/picker-card.js')).DISPERSAL_CARD,
};
