import { Box } from 'ink';
import type { ReactElement } from 'react';
import { valueOn } from '../../../core/daily.js';
import type { ScoreEntry } from '../../../core/score-table.js';
import { grouped } from '../../../core/text.js';
import type { LoadedScores } from '../../../storage/score-file.js';
import type { App } from '../../../terminal/app.js';
import { Panel } from '../../../terminal/components/page.js';
import { Picture } from '../../../terminal/components/picture.js';
import { CALENDAR_WIDTH, Calendar, StreakFigure } from '../../../terminal/components/records.js';
import { Figure, Gap } from '../../../terminal/components/text.js';
import type { MenuEntry } from '../../../terminal/screens/menu.js';
import { showTitle, warningOf } from '../../../terminal/screens/show-title.js';
import {
  CLOSING_ENTRIES,
  leadingEntries,
  type PlayerRecord,
  type SharedChoice,
} from '../../../terminal/screens/title-entries.js';
import { DAILY_GRADES, type PuzzleGrade } from '../rules/setup.js';
import type { Lunar } from '../rules/state.js';
import { LUNAR_TITLE } from '../script/narration.js';
import { paintMoonscape } from './art.js';
import { TitleBanner } from './title-banner.js';

export type TitleChoice = SharedChoice | PuzzleGrade | 'classic';

const LISTED_SCORES = 3;

const OWN_ENTRIES: readonly MenuEntry<TitleChoice>[] = [
  {
    label: 'An easy puzzle',
    about: 'The shortest path does not win. Find the shortest route that does.',
    key: '1',
    answer: 'easy',
  },
  { label: 'A medium puzzle', about: 'Fuel and armour must be planned together.', key: '2', answer: 'medium' },
  {
    label: 'A hard puzzle',
    about: 'What saves fuel costs armour, and the way that wins is far from plain.',
    key: '3',
    answer: 'hard',
  },
  {
    label: 'The classic game',
    note: 'any board',
    about: 'Choose a board, the options and your own landing site.',
    key: 'b',
    answer: 'classic',
  },
];

/** The best games of all boards. */
function bestEntries({ data }: LoadedScores): ScoreEntry[] {
  return Object.values(data.tables)
    .flat()
    .sort((a, b) => b.score - a.score)
    .slice(0, LISTED_SCORES);
}

/** Puzzles ask for no initials, so a player can win many games and be in no top 5. */
function BestPastGame({ stats }: Pick<PlayerRecord, 'stats'>): ReactElement {
  const best = Math.max(0, ...stats.data.games.map(({ score, practice }) => (practice ? 0 : score)));
  if (best === 0) return <Figure label="Top scores">none yet</Figure>;
  return <Figure label="Best recent score">{grouped(best)}</Figure>;
}

function RecordPanel({ scores, stats }: PlayerRecord): ReactElement {
  const best = bestEntries(scores);
  return (
    <Panel title="Your record" width={CALENDAR_WIDTH + 4}>
      <StreakFigure stats={stats} />
      <Calendar stats={stats} weeks={2} />
      <Gap />
      {best.map(({ id, initials, score }, index) => (
        <Figure
          key={id}
          label={`${index === 0 ? 'Top scores' : ''}`}
        >{`${initials} ${grouped(score).padStart(5)}`}</Figure>
      ))}
      {best.length === 0 && <BestPastGame stats={stats} />}
    </Panel>
  );
}

export function askTitleChoice(app: App<Lunar>, record: PlayerRecord, fault: string | undefined): Promise<TitleChoice> {
  const entries = [
    ...leadingEntries(record, valueOn(DAILY_GRADES, record.stats.today)),
    ...OWN_ENTRIES,
    ...CLOSING_ENTRIES,
  ];
  const body = (lines: ReactElement[]): ReactElement => (
    <>
      <TitleBanner />
      <Box alignSelf="center" flexShrink={0}>
        <Panel title="Play" width={44}>
          {lines}
        </Panel>
        <RecordPanel {...record} />
      </Box>
      <Picture paint={paintMoonscape} flexGrow={1} />
    </>
  );
  return showTitle(app, entries, warningOf(record, fault), (lines) => ({ title: LUNAR_TITLE, children: body(lines) }));
}
