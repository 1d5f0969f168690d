// Shows on a canvas, pixel for pixel, what one of the true-image painters draws.

import type { Cancel } from '../../core/platform.js';
import { type Extent, type FrameClock, type Image, Raster } from '../../drawing/raster.js';
import { CLOCK } from '../machine/browser.js';

/** `room` is in the screen's own pixels, of which `ratio` go to one of CSS. */
export type Painter<Painting> = (room: Extent, ratio: number, frame: FrameClock) => Painting;

/** How long a picture is prepared before the page gets a turn: while the player waits for it, and in spare time. */
const SLICES_MS = { awaited: 30, spare: 4 };
/** Spare time begins when nothing has been drawn for this long. */
const REST_MS = 50;
/** With reduced motion, the clock jumps by this much whenever an animation begins. */
const SKIP_MS = 10_000;
let skippedMs = 0;
const FRAME_MS = 16;
/** A device that takes this long over so many pictures in a row is given no more than this density. */
const SLOW = { ms: 30, count: 4, ratio: 2 };
let slowPictures = 0;

/** Says whether the image is ready. */
function prepare(image: Image, isSpareTime: boolean): boolean {
  const end = CLOCK.now() + (isSpareTime ? SLICES_MS.spare : SLICES_MS.awaited);
  while (image.prepare?.(isSpareTime)) if (CLOCK.now() > end) return false;
  return true;
}

/** A canvas has red in the lowest byte, and a raster blue. */
function turnRound(colours: Int32Array, pixels: Int32Array): void {
  for (let at = 0; at < colours.length; at++) {
    const colour = colours[at] as number;
    pixels[at] = 0xff000000 | (colour << 16) | (colour & 0xff00) | (colour >> 16);
  }
}

export class Easel<Painting extends Image & Extent> {
  painter: Painter<Painting> | undefined;
  /** What is on show. */
  painting: Painting | undefined;
  canvas: HTMLCanvasElement | undefined;
  /** The canvas's pixels to one of CSS. */
  protected ratio = 1;
  private shownAt = 0;
  private raster = new Raster(0, 0);
  private pixels = new ImageData(1, 1);
  private request: number | undefined;
  private cancelSpareWork: Cancel | undefined;

  readonly attach = (canvas: HTMLCanvasElement): Cancel => {
    const sizes = new ResizeObserver(() => this.invalidate());
    this.canvas = canvas;
    sizes.observe(canvas.parentElement as Element);
    return () => {
      sizes.disconnect();
      this.cancelSpareWork?.();
    };
  };

  /** Draws at once, unless it has only just done so. Waiting for the next frame would add to the time that a move takes. */
  repaint(): void {
    if (this.request || CLOCK.now() - this.shownAt < FRAME_MS || !this.painting) this.invalidate();
    else this.draw();
  }

  invalidate(): void {
    this.cancelSpareWork?.();
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.draw();
    });
  }

  private draw(): void {
    const { clientWidth = 0, clientHeight = 0 } = this.canvas?.parentElement ?? {};
    if (!this.painter || clientWidth === 0 || clientHeight === 0) return;
    const began = CLOCK.now();
    this.cancelSpareWork?.();
    this.ratio = slowPictures < SLOW.count ? devicePixelRatio : Math.min(devicePixelRatio, SLOW.ratio);
    const room = { width: Math.floor(clientWidth * this.ratio), height: Math.floor(clientHeight * this.ratio) };
    const painting = this.layOut(this.painter, room);
    const isNextMove = painting.width === this.raster.width && !this.request;
    // A picture that moves is another at each frame, and so would never be ready.
    if (this.request || prepare(painting, false)) this.show(this.canvas as HTMLCanvasElement, painting);
    else this.invalidate();
    if (isNextMove && slowPictures < SLOW.count) slowPictures = CLOCK.now() - began > SLOW.ms ? slowPictures + 1 : 0;
  }

  private layOut(painter: Painter<Painting>, room: Extent): Painting {
    let isMoving = false;
    const frame = (): FrameClock => ({ now: CLOCK.now() + skippedMs, animate: () => (isMoving = true) });
    const painting = painter(room, this.ratio, frame());
    if (!isMoving) return painting;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (isStill) skippedMs += SKIP_MS;
    else this.invalidate();
    return isStill ? painter(room, this.ratio, frame()) : painting;
  }

  private show(canvas: HTMLCanvasElement, painting: Painting): void {
    const { width, height } = painting;
    if (this.raster.width !== width || this.raster.height !== height) {
      this.raster = new Raster(width, height);
      this.pixels = new ImageData(width, height);
      Object.assign(canvas, { width, height });
    }
    Object.assign(canvas.style, { width: `${width / this.ratio}px`, height: `${height / this.ratio}px` });
    painting.draw(this.raster);
    turnRound(this.raster.pixels, new Int32Array(this.pixels.data.buffer));
    canvas.getContext('2d', { alpha: false })?.putImageData(this.pixels, 0, 0);
    this.painting = painting;
    this.shownAt = CLOCK.now();
    this.workAhead(painting, REST_MS);
  }

  private workAhead(image: Image, afterMs: number): void {
    this.cancelSpareWork = CLOCK.after(afterMs, () => prepare(image, true) || this.workAhead(image, 0));
  }
}
