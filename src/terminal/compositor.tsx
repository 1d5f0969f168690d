// Ink lays out the screen and writes its text. Pictures are painted beside it, in the boxes that it leaves for them,
// because Ink measures and tokenises every character of every frame, which is far too slow for a map.

import chalk from 'chalk';
import { Box, type DOMElement, type Instance, type RenderOptions, render } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { type Colour, rgb } from '../drawing/colour.js';
import type { Extent, Point, Rect } from '../drawing/raster.js';
import type { Key } from '../play/bindings.js';
import { attributesOf, Canvas, Grid, type Style } from './canvas.js';
import { XTERM_COLOURS } from './painter.js';
import { type Frame, type FrameImages, type KeyInfo, type Paint, ScreenContext } from './screen.js';
import { type Capabilities, SINGLE_WIDTH } from './terminal.js';

const STYLE_CODE = /\x1b\[([\d;]*)m/;

/** The codes that start and end each of Ink's text styles. */
const SWITCHES: Readonly<Record<number, Style>> = {
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  7: { inverse: true },
  9: { strikethrough: true },
  22: { bold: false, dim: false },
  23: { italic: false },
  24: { underline: false },
  27: { inverse: false },
  29: { strikethrough: false },
  39: { fg: undefined },
  49: { bg: undefined },
};

let segmenter: Intl.Segmenter | undefined;

function cellsOf(text: string): ArrayLike<string> {
  if (SINGLE_WIDTH.test(text)) return text;
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].flatMap(({ segment }) => {
    const width = stringWidth(segment);
    return [width === 0 ? '?' : segment, ...new Array<string>(Math.max(0, width - 1)).fill('')];
  });
}

/** `code` is that of a foreground: 30 to 37 and 90 to 97 for named colours, and 38 for any other. */
function colourOf(code: number, [kind, red = 0, green = 0, blue = 0]: readonly number[]): Colour | undefined {
  if (code === 38) return kind === 5 ? XTERM_COLOURS[red] : rgb(red, green, blue);
  return XTERM_COLOURS[code >= 90 ? code - 82 : code - 30];
}

/** Ink writes one change of style per code. */
function restyled(style: Style, parameters: string): Style {
  const [code = 0, ...values] = parameters.split(';').map(Number);
  if (code === 0) return {};
  if (code in SWITCHES) return { ...style, ...SWITCHES[code] };
  const isBackground = (code >= 40 && code <= 48) || code >= 100;
  return isBackground ? { ...style, bg: colourOf(code - 10, values) } : { ...style, fg: colourOf(code, values) };
}

function drawLine(canvas: Canvas, line: string, y: number): void {
  let style: Style = {};
  let x = 0;
  for (const [index, part] of line.split(STYLE_CODE).entries()) {
    if (index % 2 === 1) style = restyled(style, part);
    const cells = index % 2 === 1 ? '' : cellsOf(part);
    const isPadding = style.fg === undefined && style.bg === undefined && attributesOf(style) === 0;
    for (let cell = 0; cell < cells.length; cell++, x++) {
      if (!isPadding || cells[cell] !== ' ') canvas.put(x, y, cells[cell] ?? '', style);
    }
  }
}

/** Lays the frame that Ink wrote over the pictures. Ink's padding has no style, and lets the pictures show through. */
function drawInkText(canvas: Canvas, frame: string): void {
  for (const [y, line] of frame.split('\n').entries()) drawLine(canvas, line, y);
}

/** Stands in for standard output. In debug mode Ink writes each whole frame, at once and with no cursor codes. */
class InkOutput {
  columns = 0;
  rows = 0;
  frame = '';

  constructor(private readonly onFrame: () => void) {}

  write(frame: string): void {
    this.frame = frame;
    this.onFrame();
  }

  on(): void {}
  off(): void {}
}

/** Keys reach a screen through its bindings, so Ink is given an input that it never reads. */
const NO_INPUT = { isTTY: false };

export interface ClickZone extends Rect {
  readonly isDrawnOn?: boolean | undefined;
  key(point: Point): Key;
}

interface Composition {
  readonly grid: Grid;
  /** Later zones lie on top. */
  readonly zones: readonly ClickZone[];
  readonly isAnimated: boolean;
}

export interface InkEvents {
  /** React rendered by itself, as it does when a hook's state changes. */
  changed(): void;
  /** A component called `exit`, or threw the error. */
  exited(error?: unknown): void;
}

/** Where Ink's layout put a box, and how deeply it is nested. */
function placeOf(box: DOMElement): Rect & { readonly depth: number } {
  const { left = 0, top = 0, width = 0, height = 0 } = box.yogaNode?.getComputedLayout() ?? {};
  const outer = box.parentNode ? placeOf(box.parentNode) : { x: 0, y: 0, depth: 0 };
  return { x: outer.x + left, y: outer.y + top, width, height, depth: outer.depth + 1 };
}

/** Renders React elements through Ink, and joins Ink's text and the pictures into one grid of cells. */
export class Compositor {
  private readonly output = new InkOutput(() => this.isLayingOut || this.events.changed());
  private readonly pictures = new Map<DOMElement, Paint>();
  private ink: Instance | undefined;
  private isLayingOut = false;

  constructor(
    private readonly capabilities: Capabilities,
    private readonly events: InkEvents,
  ) {
    // Ink colours its text through this chalk. The painter reduces full colour to what the terminal has.
    chalk.level = 3;
  }

  layOut(element: ReactElement, { width, height }: Extent, keys: KeyInfo): void {
    this.output.columns = width;
    this.output.rows = height;
    const tree = (
      <ScreenContext value={{ width, height, ...this.capabilities, ...keys, pictures: this.pictures }}>
        <Box width={width} height={height} flexDirection="column">
          {element}
        </Box>
      </ScreenContext>
    );
    this.isLayingOut = true;
    if (this.ink) this.ink.rerender(tree);
    else this.ink = this.mount(tree);
    this.isLayingOut = false;
  }

  compose(now: number, images?: FrameImages): Composition {
    const grid = new Grid(this.output.columns, this.output.rows);
    const composition = { grid, zones: [] as ClickZone[], isAnimated: false };
    const frame: Frame = {
      ...this.capabilities,
      now,
      images,
      animate: () => Object.assign(composition, { isAnimated: true }),
      onClick: ({ rect }, key, isDrawnOn) => composition.zones.push({ ...rect, key, isDrawnOn }),
    };
    const placed = [...this.pictures].map(([box, paint]) => ({ place: placeOf(box), paint }));
    for (const { place, paint } of placed.sort((a, b) => a.place.depth - b.place.depth)) {
      const canvas = new Canvas(grid).region(place);
      if (canvas.width > 0 && canvas.height > 0) paint(canvas, frame);
    }
    drawInkText(new Canvas(grid), this.output.frame);
    return composition;
  }

  close(): void {
    this.ink?.unmount();
  }

  private mount(tree: ReactElement): Instance {
    const ink = render(tree, {
      stdout: this.output as unknown as RenderOptions['stdout'],
      stdin: NO_INPUT as unknown as RenderOptions['stdin'],
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
    ink.waitUntilExit().then(() => this.events.exited(), this.events.exited);
    return ink;
  }
}
