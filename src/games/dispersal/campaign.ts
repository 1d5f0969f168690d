import type { CampaignMission } from '../../core/campaign.js';
import { readShippedJson } from '../../core/files.js';
import type { Files } from '../../core/platform.js';
import { Session } from '../../core/session.js';
import type { Coordinates } from './rules/constellation.js';
import { type Dispersal, dispersal } from './rules/rules.js';
import type { MissionRules } from './rules/setup.js';

/** An entry of the data file. */
interface Entry extends Omit<MissionRules, 'number'> {
  readonly briefing: readonly [string, string];
  readonly satellites: readonly Coordinates[];
}

export function readCampaign(files: Files): CampaignMission<Dispersal>[] {
  return readShippedJson<Entry[]>(files, 'boards/missions/dispersal.json').map(
    ({ briefing, satellites, ...rules }, index) => {
      const mission = { ...rules, number: index + 1 };
      return { ...mission, briefing, start: () => Session.start(dispersal, { start: satellites, mission }) };
    },
  );
}
