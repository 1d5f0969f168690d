import type { ReactElement } from 'react';
import type { Cancel, Clock } from '../core/platform.js';
import type { Point } from '../drawing/raster.js';
import type { Key } from '../play/bindings.js';
import type { Grid } from './canvas.js';
import { type ClickZone, Compositor, type InkEvents } from './compositor.js';
import { ImageLayer, type PlacedImage } from './images/image-layer.js';
import { Painter } from './painter.js';
import type { KeyInfo } from './screen.js';
import { BEGIN_FRAME, END_FRAME, type Terminal } from './terminal.js';
import type { TerminalLink } from './terminal-link.js';

const FRAME_MS = 25;

/** Puts React elements on a terminal, and keeps painting for as long as a picture is animated. */
export class Display {
  readonly images: ImageLayer;
  private readonly compositor: Compositor;
  private readonly painter: Painter;
  private zones: readonly ClickZone[] = [];
  private cancelPaint: Cancel | undefined;
  private isShowing = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly clock: Clock,
    private readonly link: TerminalLink,
    { changed, exited }: InkEvents,
  ) {
    this.images = new ImageLayer(terminal, link, changed);
    this.painter = new Painter(terminal.capabilities);
    this.compositor = new Compositor(terminal.capabilities, { changed: () => this.paintAfter(0), exited });
  }

  show(element: ReactElement, keys: KeyInfo): void {
    this.isShowing = true;
    this.compositor.layOut(element, this.terminal.size, { ...keys, imageCell: this.images.support?.cell });
    this.paint();
  }

  /** The last frame stays on the terminal, but no longer moves or takes clicks. */
  freeze(): void {
    this.isShowing = false;
    this.zones = [];
    this.cancelPaint?.();
  }

  /** Forgets what is on the terminal, so that the next frame is written whole. */
  forget(): void {
    this.painter.forget();
    this.images.forget();
  }

  /** The key that a click there stands for. */
  keyAt({ x, y }: Point): Key | undefined {
    const zone = this.zones.findLast(
      (area) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height,
    );
    return zone?.key({ x: x - zone.x, y: y - zone.y });
  }

  close(): void {
    this.freeze();
    this.compositor.close();
  }

  /** The terminal has caught up, so a frame that was dropped can be sent. */
  catchUp(): void {
    if (this.images.isStale) this.paintAfter(0);
  }

  private write(grid: Grid, placed: readonly PlacedImage[]): void {
    const erased = this.images.erase(placed, (rect) => this.painter.forgetArea(rect));
    const text = erased + this.painter.paint(grid);
    const drawn = this.images.draw(placed);
    this.terminal.write(text || drawn ? BEGIN_FRAME + text + drawn + END_FRAME : '');
    if (drawn) this.link.ask();
  }

  private paint(): void {
    const began = this.clock.now();
    const placed: PlacedImage[] = [];
    const { grid, zones, isAnimated } = this.compositor.compose(began, this.images.forFrame(placed));
    this.zones = zones;
    this.terminal.setMouse(zones.length > 0);
    this.write(grid, placed);
    this.cancelPaint?.();
    if (isAnimated) this.paintAfter(Math.max(1, FRAME_MS - (this.clock.now() - began)));
  }

  private paintAfter(ms: number): void {
    if (!this.isShowing) return;
    this.cancelPaint?.();
    this.cancelPaint = ms === 0 ? this.clock.soon(() => this.paint()) : this.clock.after(ms, () => this.paint());
  }
}
