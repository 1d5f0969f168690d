import type { CampaignMission } from '../../core/campaign.js';
import { orThrow } from '../../core/checked.js';
import { readShippedJson } from '../../core/files.js';
import type { Files } from '../../core/platform.js';
import { Session } from '../../core/session.js';
import { readShippedBoard } from './board-files.js';
import { lunar } from './rules/rules.js';
import type { LunarOptions, LunarSetup } from './rules/setup.js';
import type { Lunar } from './rules/state.js';

const FOLDER = 'boards/missions';

/** An entry of missions.json. */
interface Entry {
  readonly name: string;
  readonly briefing: readonly [string, string];
  readonly board: string;
  /** The landing site of each rover, as row and column. */
  readonly sites: readonly (readonly [number, number])[];
  readonly options?: LunarOptions & Pick<LunarSetup, 'seed' | 'par'>;
}

export interface Mission extends Entry, CampaignMission<Lunar> {
  readonly cells: readonly string[];
}

function readEntries(files: Files): Entry[] {
  return readShippedJson<Entry[]>(files, `${FOLDER}/missions.json`);
}

/** Reads no board, which saves about 3 ms of the title screen. */
export function countMissions(files: Files): number {
  return readEntries(files).length;
}

export function readCampaign(files: Files): Mission[] {
  return readEntries(files).map((entry, index) => {
    const { cells } = orThrow(readShippedBoard(files, `${FOLDER}/${entry.board}`, {}));
    const mission: Mission = { ...entry, number: index + 1, cells, start: () => startMission(mission) };
    return mission;
  });
}

/** The mission that a game is of, if any. */
export function missionOf(files: Files, { mission }: LunarSetup): Mission | undefined {
  return mission === undefined ? undefined : readCampaign(files)[mission - 1];
}

/** A game of the mission, with every rover landed. */
export function startMission({ number, name, cells, sites, options }: Mission): Session<Lunar> {
  const [from, ...others] = sites.map(([row, col]) => ({ row, col }));
  const setup = { board: { name: `Mission ${number}: ${name}`, cells }, from, mission: number, ...options };
  return others.reduce((session, site) => orThrow(session.play({ kind: 'land', site })), Session.start(lunar, setup));
}
