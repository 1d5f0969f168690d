// Lunar Rover before a game begins: its card in the picker, its title screen, and the wait for a puzzle.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { ScoreEntry } from '../../../core/score-table.js';
import { grouped } from '../../../core/text.js';
import { mix, THEME } from '../../../drawing/colour.js';
import type { Notice } from '../../../play/controls.js';
import type { PlayerRecord } from '../../../play/pages/title.js';
import type { LoadedScores } from '../../../storage/score-file.js';
import { drawing } from '../../../terminal/art.js';
import type { Canvas } from '../../../terminal/canvas.js';
import { Centre, type PageProps, Panel } from '../../../terminal/components/page.js';
import { Banner, Picture } from '../../../terminal/components/picture.js';
import { CALENDAR_WIDTH, Calendar, StreakFigure } from '../../../terminal/components/records.js';
import { Faint, Figure, Heading } from '../../../terminal/components/text.js';
import { type Frame, useScreen } from '../../../terminal/screen.js';
import type { PickerCard } from '../../../terminal/screens/picker.js';
import { LUNAR_TITLE } from '../script/narration.js';
import { paintMoonscape } from './art.js';

export const LUNAR_CARD: PickerCard = {
  title: LUNAR_TITLE,
  pitch: ['Land on the Moon, and reach', 'the target in one piece.'],
  art: drawing(
    `
      '            .
                     |$$>
     (-   [oo]       |
    __|____||_     .:|:.
   |__________|  .:XXXXX:.
   (O)-(O)--(O) .XXXXXXXXX
~~..~~~~.~~~~~..~~~~~.~~~~~~`,
    { oO: THEME.accent, '$>': THEME.gold, "~.:X'": THEME.faint },
  ),
};

export function TitleBanner(): ReactElement {
  const { width, height } = useScreen();
  const scale = width >= 130 && height >= 36 ? 2 : 1;
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      flexShrink={0}
      marginTop={scale * scale}
      marginBottom={scale - 1}
      gap={scale - 1}
    >
      <Banner text="LUNAR ROVER" colours={[THEME.bright, THEME.accent]} scale={scale} />
      <Faint>Land. Drive. Reach the target before fuel or armour runs out.</Faint>
    </Box>
  );
}

const LISTED_SCORES = 3;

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
      {best.map(({ id, initials, score }, index) => (
        <Figure key={id} label={index === 0 ? 'Top scores' : ''}>
          {`${initials} ${grouped(score).padStart(5)}`}
        </Figure>
      ))}
      {best.length === 0 && <BestPastGame stats={stats} />}
    </Panel>
  );
}

export function lunarTitle(lines: ReactElement[], record: PlayerRecord): PageProps {
  const children = (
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
  return { title: LUNAR_TITLE, children };
}

const SWEEP_MS = 900;

/** A light that runs to and fro, since the search cannot say how far it has come. */
function paintSweep(canvas: Canvas, { now, animate }: Frame): void {
  const place = canvas.width * Math.abs(((now / SWEEP_MS) % 2) - 1);
  for (let x = 0; x < canvas.width; x++) {
    const glow = 1 - Math.abs(x - place) / 5;
    canvas.put(x, 0, glow > 0 ? '■' : '·', { fg: mix(THEME.line, THEME.accent, glow) });
  }
  animate();
}

/** Shown while a puzzle is being made. */
export function surveyingPage({ text }: Notice): PageProps {
  const children = (
    <>
      <Centre gap={1}>
        <Heading>{text}</Heading>
        <Picture paint={paintSweep} width={36} height={1} />
      </Centre>
      <Picture paint={paintMoonscape} flexGrow={1} />
    </>
  );
  return { title: LUNAR_TITLE, children };
}
