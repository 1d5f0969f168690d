// The card of Personal Space in the picker, and its title screen, which the assignment calls the splash.

import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Manifest, readManifest } from '../../../core/files.js';
import type { Files } from '../../../core/platform.js';
import { counted, printable } from '../../../core/text.js';
import { THEME } from '../../../drawing/colour.js';
import type { Notice } from '../../../play/controls.js';
import { drawing } from '../../../terminal/art.js';
import type { Canvas } from '../../../terminal/canvas.js';
import { Centre, type PageProps, Panel } from '../../../terminal/components/page.js';
import { Banner, Picture } from '../../../terminal/components/picture.js';
import { Faint, Gap, Heading, ThemedText } from '../../../terminal/components/text.js';
import { type Frame, type Paint, useScreen } from '../../../terminal/screen.js';
import type { PickerCard } from '../../../terminal/screens/picker.js';
import type { TitleLayout } from '../../../terminal/screens/title.js';
import { globeView, type MapMaker } from '../drawing/projections.js';
import { Constellation } from '../rules/constellation.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import { badgeStyle } from './badges.js';
import { paintSatelliteMap } from './satellite-map.js';

export const DISPERSAL_CARD: PickerCard = {
  title: DISPERSAL_TITLE,
  pitch: ['Spread your satellites as far', 'apart as the Earth allows.'],
  art: drawing(
    `
=[1]=    .-~~%%~-.
       .%%%~~~%%%%%.   =[2]=
      (~%%%~~~%%%%%~)
      (~~~%%~~%%%~~~)
      (~~~%%%~~%%~%~)
       '~~%%~~~~~~~'
   =[3]= '-~~~~~-'`,
    { '%': THEME.good, "~.-()'": 0x5f87ff, '=': THEME.accent, 1: THEME.bad, 2: THEME.gold, 3: 0xff5fff },
  ),
};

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
    const globe: MapMaker = (area) => globeView(area, { lat: 20, lon: -360 * share });
    if (!isFirst) paintSatelliteMap(canvas, frame, globe, { constellation: DEMO }, isPixel);
  };
}

interface SplashProps {
  readonly earth: Paint;
  readonly team: Manifest['team'];
  readonly children: ReactNode;
}

/** In a lower window the menu needs the row. */
const ROWS_FOR_GAP = 26;

function Splash({ earth, team, children }: SplashProps): ReactElement {
  const { width, height } = useScreen();
  const scale = width >= 170 && height >= 36 ? 2 : 1;
  return (
    <Box flexGrow={1} paddingLeft={2 * scale * scale}>
      <Box flexDirection="column" alignSelf="center" width={47 * scale} flexShrink={0}>
        <Banner text="PERSONAL" colours={[THEME.accent, 0xaf87ff]} scale={scale} />
        <Gap />
        <Banner text="SPACE" colours={[0xaf87ff, 0xff87d7]} scale={scale} />
        {height >= ROWS_FOR_GAP && <Gap />}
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

export function dispersalTitle(files: Files, isPixel: boolean): TitleLayout {
  const { team } = readManifest(files);
  const earth = turningEarth(isPixel);
  return (lines, { stats: { streaks } }) => ({
    title: DISPERSAL_TITLE,
    detail: streaks.current > 0 ? `Streak: ${counted(streaks.current, 'day')}` : '',
    children: (
      <Splash earth={earth} team={team}>
        {lines}
      </Splash>
    ),
  });
}

const ORBIT_MS = 1600;
const ORBITING = 3;

/** Satellites that circle a small Earth, which show that the game has not hung. */
function paintOrbit(canvas: Canvas, frame: Frame): void {
  const x = canvas.width >> 1;
  const y = canvas.height >> 1;
  const placeAt = (turn: number): [number, number] => [
    x + Math.round((x - 1) * Math.cos(2 * Math.PI * turn)),
    y + Math.round(y * Math.sin(2 * Math.PI * turn)),
  ];
  frame.animate();
  for (let dot = 0; dot < 36; dot++) canvas.put(...placeAt(dot / 36), '·', { fg: THEME.line });
  canvas.put(x, y, '●', { fg: THEME.accent });
  for (let number = 1; number <= ORBITING; number++) {
    const [column, row] = placeAt(frame.now / ORBIT_MS + number / ORBITING);
    canvas.text(column - 1, row, `(${number})`, badgeStyle(number));
  }
}

export function launchingPage({ text }: Notice): PageProps {
  const children = (
    <Centre gap={1}>
      <Picture paint={paintOrbit} width={27} height={7} />
      <Heading>{text}</Heading>
    </Centre>
  );
  return { title: DISPERSAL_TITLE, children };
}
