// The parts of the side panel that take clicks.

import type { ReactElement } from 'react';
import { THEME } from '../../../drawing/colour.js';
import type { Point } from '../../../drawing/raster.js';
import type { Canvas, Style } from '../../../terminal/canvas.js';
import { paintBorder } from '../../../terminal/components/page.js';
import { Picture } from '../../../terminal/components/picture.js';
import type { Frame, Paint } from '../../../terminal/screen.js';
import { colourOfGain } from '../drawing/scene.js';
import { COMPASS, type Compass, type Constellation } from '../rules/constellation.js';
import type { Preview } from '../rules/previews.js';
import { formatGain, formatPlace } from '../script/narration.js';
import { badgeStyle, labelOf } from './satellite-map.js';

const BUTTONS: Readonly<Record<Compass, Point>> = {
  N: { x: 8, y: 1 },
  W: { x: 2, y: 2 },
  E: { x: 14, y: 2 },
  S: { x: 8, y: 4 },
};
/** Where the change in score of each move is written. One with `end` is set against the right edge. */
const GAINS: Readonly<Record<Compass, Point & { readonly end?: true }>> = {
  N: { x: 20, y: 1, end: true },
  W: { x: 2, y: 3 },
  E: { x: 19, y: 3, end: true },
  S: { x: 20, y: 4, end: true },
};
const PLAIN: Style = { fg: THEME.bright, bg: THEME.line, bold: true };
const ADVISED: Style = { fg: THEME.sky, bg: THEME.gold, bold: true };

function paintButton(
  canvas: Canvas,
  frame: Frame,
  { x, y }: Point,
  label: string,
  name: string,
  style: Style = PLAIN,
): void {
  canvas.text(x, y, label, style);
  frame.onClick(canvas.region({ x, y, width: label.length, height: 1 }), () => ({ name }));
}

function paintGain(canvas: Canvas, { move, gain }: Preview): void {
  const { x, y, end } = GAINS[move.direction];
  const text = gain === undefined ? 'barred' : formatGain(gain);
  canvas.text(end ? x - text.length : x, y, text, { fg: gain === 0 ? THEME.faint : colourOfGain(gain) });
}

interface SelectionProps {
  readonly constellation: Constellation;
  readonly selected: number;
}

interface PadProps extends SelectionProps {
  readonly previews: readonly Preview[];
  readonly advised: Compass | undefined;
}

export function DirectionPad({ constellation, selected, previews, advised }: PadProps): ReactElement {
  const paint: Paint = (canvas, frame) => {
    paintBorder(canvas, `At ${formatPlace(constellation.satellite(selected))}`);
    for (const direction of COMPASS) {
      const label = direction === advised ? `[►${direction}◄]` : `[ ${direction} ]`;
      const style = direction === advised ? ADVISED : PLAIN;
      paintButton(canvas, frame, BUTTONS[direction], label, direction.toLowerCase(), style);
    }
    for (const preview of previews) paintGain(canvas, preview);
    paintButton(canvas, frame, { x: 9, y: 2 }, `(${selected})`, 'tab', badgeStyle(selected));
    paintButton(canvas, frame, { x: 2, y: 5 }, '[Give me a hint!]', 'h');
  };
  return <Picture paint={paint} height={7} flexShrink={0} />;
}

interface ListProps extends SelectionProps {
  readonly pinned: readonly number[] | undefined;
}

export function SatelliteList({ constellation, selected, pinned }: ListProps): ReactElement {
  const paint: Paint = (canvas, frame) => {
    paintBorder(canvas, 'Satellites');
    for (const [index, satellite] of constellation.satellites.entries()) {
      const number = index + 1;
      const place = formatPlace(satellite);
      canvas.text(2, number, labelOf(number, pinned), badgeStyle(number));
      if (number === selected) canvas.put(1, number, '►', { fg: THEME.bright });
      canvas.text(canvas.width - 2 - place.length, number, place, { bold: number === selected });
      frame.onClick(canvas.region({ x: 0, y: number, width: canvas.width, height: 1 }), () => ({
        name: 'pick',
        picked: `${number}`,
      }));
    }
  };
  return <Picture paint={paint} height={constellation.size + 2} flexShrink={0} />;
}
