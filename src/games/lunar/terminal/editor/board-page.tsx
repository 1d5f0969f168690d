// The editor's page: a bar of tools above the map, and beside it the brushes, the dials and the solver's findings.

import { Box, type BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { type Colour, mix, THEME } from '../../../../drawing/colour.js';
import type { Key } from '../../../../play/bindings.js';
import type { Reading } from '../../../../play/reading.js';
import type { Canvas } from '../../../../terminal/canvas.js';
import { Page, Panel } from '../../../../terminal/components/page.js';
import { Picture } from '../../../../terminal/components/picture.js';
import { ThemedText } from '../../../../terminal/components/text.js';
import { type Frame, type Paint, useScreen } from '../../../../terminal/screen.js';
import { helpPanels } from '../../../../terminal/screens/play-screen.js';
import { SMALL_SPRITES } from '../../drawing/sprites.js';
import { DIALS, type Dial, dialKey } from '../../play/editor/dials.js';
import { type Button, EDITOR_GUIDE, type EditorState } from '../../play/editor/editor-state.js';
import type { Brush } from '../../play/editor/edits.js';
import { BRUSHES, TOOLS } from '../../play/editor/palette.js';
import { ALIEN, LANDING } from '../../rules/terrain.js';
import { ALIEN_ENTRY, groundEntry, type LegendEntry, ROVER_ENTRY, Sample } from '../legend.js';
import { SurfaceLayout, type SurfaceView } from '../surface-view.js';

export const EDITOR_TITLE = 'Lunar Rover editor';

/** From this height on, the brushes have a line each. */
const ROOMY_HEIGHT = 34;
const CHOSEN = { fg: THEME.sky, bg: THEME.gold, bold: true };

function makeClickable(canvas: Canvas, frame: Frame, x: number, width: number, key: Key): void {
  frame.onClick(canvas.region({ x, y: 0, width, height: 1 }), () => key);
}

/** Gives the column after the button. */
function paintButton(canvas: Canvas, frame: Frame, x: number, { key, name, isOff }: Button, isChosen: boolean): number {
  const text = ` ${key} ${name} `;
  canvas.text(x, 0, text, isChosen ? CHOSEN : { fg: isOff ? THEME.line : THEME.text });
  if (!isChosen && !isOff) canvas.put(x + 1, 0, key, { fg: THEME.gold, bold: true });
  makeClickable(canvas, frame, x, text.length, { name: key });
  return x + text.length;
}

/** The tools, and then as many buttons as fit. */
function paintToolbar(canvas: Canvas, frame: Frame, { painting, buttons }: EditorState): void {
  canvas.fill(mix(THEME.band, THEME.sky, 0.5));
  let x = 0;
  for (const tool of TOOLS) x = paintButton(canvas, frame, x, tool, tool === painting.tool);
  canvas.put(x++, 0, '│', { fg: THEME.line });
  for (const button of buttons)
    if (x + `${button.key} ${button.name}`.length < canvas.width) x = paintButton(canvas, frame, x, button, false);
}

function entryOf(brush: Brush): LegendEntry {
  if (brush === LANDING) return ROVER_ENTRY;
  return brush === ALIEN ? ALIEN_ENTRY : groundEntry(brush);
}

function Brushes({ state, isPixel }: { readonly state: EditorState; readonly isPixel: boolean }): ReactElement {
  const isRoomy = useScreen().height >= ROOMY_HEIGHT;
  const sprites = isPixel ? SMALL_SPRITES : undefined;
  const layout: BoxProps = isRoomy ? {} : { height: 2 + BRUSHES.length / 2, flexWrap: 'wrap', paddingX: 1 };
  return (
    <Panel title="Brush" {...layout}>
      {BRUSHES.map((choice, index) => {
        const key = `${index + 1}`;
        const entry = entryOf(choice.brush);
        const paint: Paint = (canvas, frame) => {
          const isChosen = choice === state.painting.brush;
          canvas.text(0, 0, `${isChosen ? '►' : ' '}${key}`, { fg: THEME.gold, bold: true });
          canvas.text(7, 0, isRoomy ? entry.name : choice.name, isChosen ? CHOSEN : {});
          makeClickable(canvas, frame, 0, canvas.width, { name: key });
        };
        return (
          <Picture key={key} paint={paint} paddingLeft={3} height={1} width={isRoomy ? 26 : 14} flexShrink={0}>
            <Sample entry={entry} sprites={sprites} />
          </Picture>
        );
      })}
    </Panel>
  );
}

function paintDial(canvas: Canvas, frame: Frame, dial: Dial, { dials, work }: EditorState): void {
  const isChosen = dial === dials.chosen;
  const index = DIALS.indexOf(dial);
  const left = canvas.width - 9;
  canvas.text(0, 0, dial.label, { fg: isChosen ? THEME.gold : THEME.faint, bold: isChosen });
  canvas.text(left, 0, '◄       ►', { fg: isChosen ? THEME.gold : THEME.faint });
  canvas.text(
    left + 2,
    0,
    `${dial.valueOn(work.board)}`.padStart(4).padEnd(5),
    isChosen ? CHOSEN : { fg: THEME.bright, bold: true },
  );
  makeClickable(canvas, frame, 0, canvas.width, dialKey(index, 0));
  makeClickable(canvas, frame, left - 1, 3, dialKey(index, -1));
  makeClickable(canvas, frame, canvas.width - 2, 2, dialKey(index, 1));
}

function paintFinding(canvas: Canvas, { label, value, tone }: Reading): void {
  const fg: Colour = THEME[tone ?? 'faint'];
  canvas.text(0, 0, label, { fg: THEME.faint });
  canvas.text(canvas.width - value.length, 0, value, { fg, bold: tone !== undefined });
}

/** A panel whose lines are painted, since each is drawn again for every stroke. */
function paintedPanel(title: string, lines: readonly Paint[]): ReactElement {
  const paint: Paint = (canvas, frame) => {
    for (const [y, line] of lines.entries()) line(canvas.region({ x: 0, y, width: canvas.width, height: 1 }), frame);
  };
  return (
    <Panel title={title}>
      <Picture paint={paint} height={lines.length} flexShrink={0} />
    </Panel>
  );
}

function guide(): ReactElement {
  return (
    <Box flexDirection="column" gap={1}>
      {EDITOR_GUIDE.map((text) => (
        <ThemedText key={text} wrap>
          {text}
        </ThemedText>
      ))}
    </Box>
  );
}

function workbench(state: EditorState, surfaceView: SurfaceView): ReactElement {
  const { view, arrows, painting, ended, findings } = state;
  const scene = {
    view,
    arrows,
    cursor: ended ? undefined : painting.cursor,
    isEdited: true,
    isStill: painting.isByMouse,
  };
  const dialLines = DIALS.map(
    (dial): Paint =>
      (canvas, frame) =>
        paintDial(canvas, frame, dial, state),
  );
  return (
    <>
      <Picture paint={(canvas, frame) => paintToolbar(canvas, frame, state)} height={1} flexShrink={0} />
      <SurfaceLayout surfaceView={surfaceView} scene={scene}>
        <Brushes state={state} isPixel={surfaceView.isPixel} />
        {paintedPanel('Start and size · Tab', dialLines)}
        {paintedPanel(
          'Solver',
          findings.map((finding) => (canvas) => paintFinding(canvas, finding)),
        )}
      </SurfaceLayout>
    </>
  );
}

export function boardPage(state: EditorState, surfaceView: SurfaceView): ReactElement {
  const { detail, showsHelp } = state;
  return (
    <Page title={EDITOR_TITLE} detail={detail} notice={showsHelp ? undefined : state.notice}>
      {showsHelp
        ? helpPanels(state.helpLines, guide(), { title: 'Making a board', width: 34 })
        : workbench(state, surfaceView)}
    </Page>
  );
}
