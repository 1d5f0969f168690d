import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { valueOn } from '../../../core/daily.js';
import { type Manifest, readManifest } from '../../../core/files.js';
import { counted, printable } from '../../../core/text.js';
import { THEME } from '../../../drawing/colour.js';
import type { App } from '../../../terminal/app.js';
import { Panel } from '../../../terminal/components/page.js';
import { Banner, Picture } from '../../../terminal/components/picture.js';
import { Faint, Gap, Heading, ThemedText } from '../../../terminal/components/text.js';
import { type Paint, useScreen } from '../../../terminal/screen.js';
import type { MenuEntry } from '../../../terminal/screens/menu.js';
import { showTitle, warningOf } from '../../../terminal/screens/show-title.js';
import {
  CLOSING_ENTRIES,
  leadingEntries,
  type PlayerRecord,
  type SharedChoice,
} from '../../../terminal/screens/title-entries.js';
import { globeView } from '../drawing/projections.js';
import { Constellation } from '../rules/constellation.js';
import type { Dispersal } from '../rules/rules.js';
import { DAILY_LEVELS } from '../rules/setup.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import { paintSatelliteMap } from './satellite-map.js';

export type TitleChoice = SharedChoice | 'classic';

/** The globe comes to rest after a full turn, so that a forgotten splash uses no processor time. */
const TURN_MS = 30_000;
const DEMO = Constellation.of([
  [35, -30],
  [-20, 15],
  [10, 80],
  [-30, -75],
  [45, 150],
  [-15, -160],
]);
const CLASSIC: MenuEntry<TitleChoice> = {
  label: 'The classic game',
  note: 'any level',
  about: 'Fifty moves against the clock, for a place in the top 5.',
  key: 'b',
  answer: 'classic',
};

function Team({ number = '', members = [] }: NonNullable<Manifest['team']>): ReactElement {
  const names = [members].flat().map((member) => printable(String(member)));
  return (
    <ThemedText wrap>
      <Heading>Team {printable(String(number))}</Heading> {names.join(', ')}
    </ThemedText>
  );
}

function turningEarth(isPixel: boolean): Paint {
  let beganAt: number | undefined;
  return (canvas, frame) => {
    // The title does not wait for the coastlines: the globe joins it in the second frame.
    const isFirst = beganAt === undefined;
    beganAt ??= frame.now;
    const share = Math.min(1, (frame.now - beganAt) / TURN_MS);
    if (share < 1) frame.animate();
    if (!isFirst)
      paintSatelliteMap(
        canvas,
        frame,
        (room) => globeView(room, { lat: 20, lon: -360 * share }),
        { constellation: DEMO },
        isPixel,
      );
  };
}

interface SplashProps {
  readonly earth: Paint;
  readonly team: Manifest['team'];
  readonly children: ReactNode;
}

function Splash({ earth, team, children }: SplashProps): ReactElement {
  const { width, height } = useScreen();
  const scale = width >= 170 && height >= 36 ? 2 : 1;
  return (
    <Box flexGrow={1} paddingLeft={2 * scale * scale}>
      <Box flexDirection="column" alignSelf="center" width={47 * scale} flexShrink={0}>
        <Banner text="PERSONAL" colours={[THEME.accent, 0xaf87ff]} scale={scale} />
        <Gap />
        <Banner text="SPACE" colours={[0xaf87ff, 0xff87d7]} scale={scale} />
        <Gap />
        <Faint>Even satellites need room to breathe.</Faint>
        <Panel title="Play" width={44}>
          {children}
        </Panel>
        <Team {...team} />
      </Box>
      <Picture paint={earth} flexGrow={1} margin={scale * scale - 1} />
    </Box>
  );
}

/** The classic game comes first, so that Enter leads to its story. */
export function askTitleChoice(
  app: App<Dispersal>,
  record: PlayerRecord,
  isPixel: boolean,
  fault: string | undefined,
): Promise<TitleChoice> {
  const entries = [
    CLASSIC,
    ...leadingEntries(record, `level ${valueOn(DAILY_LEVELS, record.stats.today)}`),
    ...CLOSING_ENTRIES,
  ];
  const streak = record.stats.streaks.current;
  const detail = streak > 0 ? `Streak: ${counted(streak, 'day')}` : '';
  const { team } = readManifest(app.files);
  const earth = turningEarth(isPixel);
  return showTitle(app, entries, warningOf(record, fault), (lines) => ({
    title: DISPERSAL_TITLE,
    detail,
    children: (
      <Splash earth={earth} team={team}>
        {lines}
      </Splash>
    ),
  }));
}
