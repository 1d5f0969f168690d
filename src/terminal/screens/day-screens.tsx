// The result of a day that has been won, and the list of earlier days.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { dayInWords, monthOf, WEEKDAYS, weekdayOf } from '../../core/days.js';
import type { GameTypes } from '../../core/game.js';
import { THEME } from '../../drawing/colour.js';
import type { Extent } from '../../drawing/raster.js';
import type { DayState } from '../../play/pages/day.js';
import type { DaysState, ListedDay } from '../../play/pages/days.js';
import { Choice, Clickable, visiblePart } from '../components/choice.js';
import { Centre, Page, Panel, paintBorder } from '../components/page.js';
import { Picture } from '../components/picture.js';
import { CALENDAR_WIDTH, Calendar, CalendarKey, Stars, StreakFigure } from '../components/records.js';
import { Figure, Gap, ThemedText } from '../components/text.js';
import { type Paint, useScreen } from '../screen.js';
import type { MapPreview } from './campaign-screen.js';

/** In a larger window the panels would drift apart. */
const LARGEST: Extent = { width: 130, height: 34 };
/** The title, the notice and the keys. */
const PAGE_ROWS = 3;
const FRAMED_HEIGHT = 26;
const SIDE_WIDTH = CALENDAR_WIDTH + 4;

interface DayProps<T extends GameTypes> {
  readonly title: string;
  readonly state: DayState<T>;
  readonly preview: MapPreview<T> | undefined;
}

function StoryLines<T extends GameTypes>({ state: { story } }: DayProps<T>): ReactElement {
  return (
    <Box flexDirection="column" flexGrow={1}>
      {story.lines.map((line, index) => (
        <ThemedText key={line} fg={index === 1 ? THEME.gold : THEME.bright} bold={index === 1}>
          {line}
        </ThemedText>
      ))}
    </Box>
  );
}

function DayFigures<T extends GameTypes>({ state: { story, next } }: DayProps<T>): ReactElement {
  const stars = story.record.win?.stars;
  return (
    <Box flexDirection="column" width={CALENDAR_WIDTH}>
      {stars !== undefined && (
        <Figure label="Earned">
          <Stars count={stars} />
        </Figure>
      )}
      <StreakFigure stats={story.stats} />
      <Figure label="Next puzzle" fg={THEME.accent}>
        {next}
      </Figure>
    </Box>
  );
}

/** In a low window the words have no frame, which leaves room for the whole of a standard board. */
export function DayPage<T extends GameTypes>(props: DayProps<T>): ReactElement {
  const { title, state, preview } = props;
  const screen = useScreen();
  const height = Math.min(screen.height, LARGEST.height) - PAGE_ROWS;
  const isFramed = screen.height >= FRAMED_HEIGHT;
  const paint: Paint = (canvas) => (isFramed ? paintBorder(canvas, 'Your day') : canvas.fill(THEME.sky));
  return (
    <Page title={title} detail={state.detail} notice={state.notice}>
      <Centre>
        <Box flexDirection="column" alignItems="center" justifyContent="center" height={height}>
          {preview && state.view && (
            <Picture paint={preview(state.view)} width={Math.min(screen.width, LARGEST.width) - 2} flexGrow={1} />
          )}
          <Picture paint={paint} width={78} flexShrink={0} paddingX={3} paddingY={Number(isFramed)}>
            <StoryLines {...props} />
            <DayFigures {...props} />
          </Picture>
        </Box>
      </Centre>
    </Page>
  );
}

function dayLine({ day, kind, standing, stars }: ListedDay, index: number, chosen: number): ReactElement {
  const date = `${WEEKDAYS[weekdayOf(day)]?.slice(0, 3)} ${String(Number(day.slice(8))).padStart(2)} ${monthOf(day).slice(0, 3)}`;
  return (
    <Clickable key={day} picked={index} justifyContent="space-between">
      <Choice label={date} note={kind} isChosen={index === chosen} />
      <ThemedText fg={standing === 'tried' ? THEME.warn : THEME.good}>
        {standing}
        {stars !== undefined && ' '}
        {stars !== undefined && <Stars count={stars} />}
      </ThemedText>
    </Clickable>
  );
}

export function DaysPage<T extends GameTypes>({
  title,
  state,
}: {
  readonly title: string;
  readonly state: DaysState<T>;
}): ReactElement {
  const { stats, days, chosen, day } = state;
  const room = Math.min(useScreen().height, LARGEST.height) - PAGE_ROWS - 3;
  return (
    <Page title={title} detail={dayInWords(day)} notice={state.notice}>
      <Centre>
        <Box>
          <Panel title="Earlier days" width={48}>
            {visiblePart(days, chosen, room).map(([index, listed]) => dayLine(listed, index, chosen))}
          </Panel>
          <Panel title="Daily games" width={SIDE_WIDTH}>
            <StreakFigure stats={stats} />
            <Calendar stats={stats} weeks={room - 6} chosen={day} />
            <Gap />
            <CalendarKey />
          </Panel>
        </Box>
      </Centre>
    </Page>
  );
}
