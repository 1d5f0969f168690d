import chalk from 'chalk';
import { Box, type DOMElement, type Instance, type RenderOptions, render } from 'ink';
import type { ReactElement } from 'react';
import type { Extent, Point, Rect } from '../drawing/raster.js';
import type { Key } from '../play/bindings.js';
import { Canvas, Grid } from './canvas.js';
import { InkInput, InkOutput } from './ink-streams.js';
import { drawInkText } from './ink-text.js';
import { type Frame, type FrameImages, type KeyInfo, type Paint, placeOf, ScreenContext } from './screen-context.js';
import type { Capabilities } from './terminal.js';

export interface ClickZone extends Rect {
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

/** Renders React elements through Ink, and joins Ink's text and the pictures into one grid of cells. */
export class Compositor {
  readonly input = new InkInput();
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
      onClick: ({ rect }, key) => composition.zones.push({ ...rect, key }),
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
      stdin: this.input as unknown as RenderOptions['stdin'],
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
    ink.waitUntilExit().then(() => this.events.exited(), this.events.exited);
    return ink;
  }
}
