import { mix, THEME } from '../../../drawing/colour.js';
import type { Canvas } from '../../../terminal/canvas.js';
import { Centre, type PageProps } from '../../../terminal/components/page.js';
import { Picture } from '../../../terminal/components/picture.js';
import { Heading } from '../../../terminal/components/text.js';
import type { Frame } from '../../../terminal/screen.js';
import type { PuzzleKind } from '../rules/setup.js';
import { LUNAR_TITLE } from '../script/narration.js';
import { paintMoonscape } from './art.js';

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
export function surveyingPage({ grade }: PuzzleKind): PageProps {
  const children = (
    <>
      <Centre gap={1}>
        <Heading>{`Surveying the Moon for ${grade === 'easy' ? 'an' : 'a'} ${grade} puzzle`}</Heading>
        <Picture paint={paintSweep} width={36} height={1} />
      </Centre>
      <Picture paint={paintMoonscape} flexGrow={1} />
    </>
  );
  return { title: LUNAR_TITLE, children };
}
