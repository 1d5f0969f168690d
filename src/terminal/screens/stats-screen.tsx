import { Box } from 'ink';
import type { ReactElement } from 'react';
import { whenDayEnds } from '../../core/days.js';
import type { GameDefinition } from '../../core/definition.js';
import { counted, grouped } from '../../core/text.js';
import { THEME } from '../../drawing/colour.js';
import type { Extent } from '../../drawing/raster.js';
import { type Notice, warningNotice } from '../../play/controls.js';
import type { LoadedStats, PastGame } from '../../storage/stats-file.js';
import { Choice, Clickable, listBinding, pickBinding, visiblePart } from '../components/choice.js';
import { Centre, Page, Panel } from '../components/page.js';
import { CALENDAR_WIDTH, Calendar, StreakFigure } from '../components/records.js';
import { Faint, Figure, Gap, ThemedText } from '../components/text.js';
import type { Host } from '../host.js';
import { useScreen } from '../screen.js';

const LARGEST: Extent = { width: 110, height: 30 };
/** The title, the notice, the keys, and the frame of a panel. */
const FRAME_ROWS = 5;
const STREAK_ROWS = 7;

function gameLine(game: PastGame, index: number, chosen: number): ReactElement {
  const { date, name, outcome, score, practice } = game;
  const fg = practice ? THEME.faint : THEME.good;
  return (
    <Clickable key={game.id} picked={index} justifyContent="space-between" gap={1}>
      <Choice label={`${date.slice(5)} ${name}`} isChosen={index === chosen} />
      <Box flexShrink={0}>
        <ThemedText fg={score > 0 ? fg : THEME.faint}>{score > 0 ? grouped(score) : outcome}</ThemedText>
      </Box>
    </Clickable>
  );
}

function StreakPanel({ stats, weeks }: { readonly stats: LoadedStats; readonly weeks: number }): ReactElement {
  return (
    <Panel title="Daily games" width={CALENDAR_WIDTH + 4}>
      <StreakFigure stats={stats} />
      <Figure label="Games played">{grouped(stats.data.played)}</Figure>
      <Gap />
      <Calendar stats={stats} weeks={weeks} />
      <Gap />
      <Faint>A lit day counts. One that</Faint>
      <Faint>is underlined was played.</Faint>
    </Panel>
  );
}

function StatsPanels({ stats, chosen }: { readonly stats: LoadedStats; readonly chosen: number }): ReactElement {
  const { width, height } = useScreen();
  const room = Math.min(height, LARGEST.height) - FRAME_ROWS;
  const { games } = stats.data;
  return (
    <Box width={Math.min(width, LARGEST.width)} paddingX={1}>
      <StreakPanel stats={stats} weeks={room - STREAK_ROWS} />
      <Panel title="Past games" flexGrow={1} flexShrink={1} flexBasis={0}>
        {visiblePart(games, chosen, room).map(([index, game]) => gameLine(game, index, chosen))}
        {games.length === 0 && <Faint>None yet. Each one will be listed here.</Faint>}
      </Panel>
    </Box>
  );
}

function noticeOf(game: PastGame | undefined): Notice | undefined {
  if (!game) return undefined;
  const { name, outcome, moves, practice } = game;
  return { text: `${name}: ${outcome} after ${counted(moves, 'move')}${practice ? ', as practice' : ''}.` };
}

export interface StatsPage {
  readonly game: Pick<GameDefinition, 'title' | 'review'>;
  readonly stats: LoadedStats;
  /** The game that was last reviewed. */
  readonly last?: PastGame | undefined;
  /** Why the last game could not be opened. */
  readonly fault?: string | undefined;
}

/** The game to review, `new day` when the page is out of date, or nothing to go back. */
type StatsAnswer = PastGame | 'new day' | undefined;

export function askPastGame(host: Host, { game, stats, last, fault }: StatsPage): Promise<StatsAnswer> {
  const { games } = stats.data;
  const lastIndex = games.findIndex(({ id }) => id === last?.id);
  const first = Math.max(0, lastIndex);
  let chosen = first;
  const notice = (): Notice | undefined =>
    warningNotice(chosen === first ? (fault ?? stats.warning) : undefined) ?? noticeOf(games[chosen]);
  return host.show((done) => ({
    view: () => (
      <Page title={game.title} detail="Stats" notice={notice()}>
        <Centre>
          <StatsPanels stats={stats} chosen={chosen} />
        </Centre>
      </Page>
    ),
    bindings: () => [
      { ...listBinding(chosen, games.length, (index) => (chosen = index)), isOff: games.length === 0 },
      pickBinding((index) => done(games[index])),
      {
        keys: ['enter', 'r'],
        does: 'review',
        isOff: !game.review || games.length === 0,
        run: () => done(games[chosen]),
      },
      { keys: ['t', 'escape'], does: 'title', run: () => done(undefined) },
    ],
    close: whenDayEnds(host.clock, () => done('new day')),
  }));
}
