import { MAX_STARS } from '../../core/campaign.js';
import type { GameTypes } from '../../core/game.js';
import type { LoadedScores } from '../../storage/score-file.js';
import type { DayStatus, LoadedStats } from '../../storage/stats-file.js';
import type { App } from '../app.js';
import { enter, type Runner } from '../play/flows.js';
import type { MenuEntry } from './menu.js';

// The entries of a title screen that every game has.

/** What a title screen shows of the player's record. It is read before the screen opens. */
export interface PlayerRecord {
  readonly scores: LoadedScores;
  readonly stats: LoadedStats;
  readonly hasAutosave: boolean;
  readonly missionCount: number;
}

export type SharedChoice = 'daily' | 'continue' | 'campaign' | 'stats' | 'picker' | 'new day';

const DAILY_NOTES: Partial<Record<DayStatus, string>> = { counts: ', done', played: ', tried' };

export async function readRecord<T extends GameTypes>({ store }: App<T>, missionCount: number): Promise<PlayerRecord> {
  const hasAutosave = store.saves.autosaves().length > 0;
  return { scores: await store.scores.read(), stats: await store.stats.read(), hasAutosave, missionCount };
}

/** `kind` says what today's game is like, such as "hard". */
export function leadingEntries(
  { scores, stats, hasAutosave, missionCount }: PlayerRecord,
  kind: string,
): MenuEntry<SharedChoice>[] {
  const daily = `${kind}${DAILY_NOTES[stats.statusOf(stats.today)] ?? ''}`;
  const stars = `${scores.totalStars} of ${MAX_STARS * missionCount} ★`;
  const resume = {
    label: 'Continue your last game',
    about: 'Go on from where you left it.',
    key: 'c',
    answer: 'continue',
  } as const;
  return [
    {
      label: "Today's puzzle",
      note: daily,
      about: 'One a day, the same for everyone, and harder as the week goes on.',
      key: 'd',
      answer: 'daily',
    },
    ...(hasAutosave ? [resume] : []),
    {
      label: 'The campaign',
      note: stars,
      about: `${missionCount} missions, each with one new idea.`,
      key: 'm',
      answer: 'campaign',
    },
  ];
}

export const CLOSING_ENTRIES: readonly MenuEntry<SharedChoice>[] = [
  {
    label: 'Stats and past games',
    about: 'Your streak and calendar. Any past game can be reviewed.',
    key: 's',
    answer: 'stats',
  },
  { label: 'Other games', about: 'Back to the choice of games.', key: 'o', answer: 'picker' },
];

/** Follows a choice. Gives the reason if the autosave that was asked for cannot be opened. */
export async function followChoice<T extends GameTypes>(
  runner: Runner<T>,
  choice: Exclude<SharedChoice, 'picker'>,
): Promise<string | undefined> {
  const { saves, stats } = runner.app.store;
  if (choice === 'new day') return undefined;
  if (choice !== 'continue')
    return void (await enter(runner, choice === 'daily' ? { kind: choice, day: stats.today } : { kind: choice }));
  const game = saves.open();
  return game.ok ? void (await enter(runner, { kind: 'saved', game: game.value })) : game.reason;
}
