// A canvas that one of the true-image painters draws on, pixel for pixel, and what a finger or a mouse does on it.

import { type PointerEvent, type ReactElement, useLayoutEffect, useRef } from 'react';
import { type Extent, type FrameClock, type Image, type Point, Raster } from '../../drawing/raster.js';

/** Places are in the canvas's pixels. */
export interface Gestures {
  tap?(at: Point, isFinger: boolean): void;
  /** Called once in a stroke, with the name of an arrow key. */
  swipe?(key: string): void;
  drag?(at: Point, by: Point): void;
  release?(): void;
}

export interface Painting extends Image, Extent, Gestures {}

/** `room` is in the screen's own pixels, of which `ratio` go to one of CSS. */
export type Paint = (room: Extent, ratio: number, frame: FrameClock) => Painting;

/** How far a stroke goes before it is not a tap, and before it is a swipe, in pixels of CSS. */
const SLIP = 8;
const SWIPE = 24;
/** With reduced motion, the clock jumps by this much whenever an animation begins. */
const SKIP_MS = 10_000;
let skippedMs = 0;

class Easel {
  paint: Paint | undefined;
  private painting: Painting | undefined;
  private buffers: { readonly raster: Raster; readonly image: ImageData } | undefined;
  private request: number | undefined;
  private stroke: { readonly from: Point; last: Point; farthest: number } | undefined;
  private readonly sizes = new ResizeObserver(() => this.invalidate());
  private canvas: HTMLCanvasElement | undefined;

  readonly attach = (canvas: HTMLCanvasElement): (() => void) => {
    this.canvas = canvas;
    this.sizes.observe(canvas.parentElement as Element);
    return () => this.sizes.disconnect();
  };

  invalidate(): void {
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      const box = this.canvas?.parentElement;
      const ratio = devicePixelRatio;
      if (!box || !this.paint || box.clientWidth < SWIPE || box.clientHeight < SLIP) return;
      const room = { width: Math.floor(box.clientWidth * ratio), height: Math.floor(box.clientHeight * ratio) };
      this.painting = this.layOut(this.paint, room, ratio);
      this.show(this.canvas as HTMLCanvasElement, this.painting, ratio);
    });
  }

  readonly down = (event: PointerEvent): void => {
    const from = this.placeOf(event);
    this.stroke = event.isPrimary && event.button === 0 ? { from, last: from, farthest: 0 } : undefined;
    event.currentTarget.setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const { stroke, painting } = this;
    if (!stroke) return;
    const at = this.placeOf(event);
    const x = (at.x - stroke.from.x) / devicePixelRatio;
    const y = (at.y - stroke.from.y) / devicePixelRatio;
    const hasSwiped = stroke.farthest >= SWIPE;
    stroke.farthest = Math.max(stroke.farthest, Math.hypot(x, y));
    if (stroke.farthest < SLIP) return;
    const [back, forth, along] = Math.abs(x) > Math.abs(y) ? ['left', 'right', x] : ['up', 'down', y];
    if (!hasSwiped && stroke.farthest >= SWIPE) painting?.swipe?.(along < 0 ? back : forth);
    painting?.drag?.(at, { x: at.x - stroke.last.x, y: at.y - stroke.last.y });
    if (painting?.drag) this.invalidate();
    stroke.last = at;
  };

  readonly up = ({ type, pointerType }: PointerEvent): void => {
    const { stroke, painting } = this;
    this.stroke = undefined;
    if (stroke && stroke.farthest < SLIP && type === 'pointerup') painting?.tap?.(stroke.from, pointerType !== 'mouse');
    painting?.release?.();
    if (painting?.release) this.invalidate();
  };

  private placeOf({ clientX, clientY }: PointerEvent): Point {
    const { left = 0, top = 0 } = this.canvas?.getBoundingClientRect() ?? {};
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  private layOut(paint: Paint, room: Extent, ratio: number): Painting {
    let isMoving = false;
    const frame = (): FrameClock => ({ now: performance.now() + skippedMs, animate: () => (isMoving = true) });
    const painting = paint(room, ratio, frame());
    if (!isMoving) return painting;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (isStill) skippedMs += SKIP_MS;
    else this.invalidate();
    return isStill ? paint(room, ratio, frame()) : painting;
  }

  private show(canvas: HTMLCanvasElement, painting: Painting, ratio: number): void {
    const { width, height } = painting;
    if (this.buffers?.raster.width !== width || this.buffers.raster.height !== height) {
      this.buffers = { raster: new Raster(width, height), image: new ImageData(width, height) };
      Object.assign(canvas, { width, height });
    }
    Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    const { raster, image } = this.buffers;
    painting.draw(raster);
    copyAsRgba(raster.pixels, new Int32Array(image.data.buffer));
    canvas.getContext('2d', { alpha: false })?.putImageData(image, 0, 0);
  }
}

/** A canvas has red in the lowest byte. */
function copyAsRgba(colours: Int32Array, pixels: Int32Array): void {
  for (let at = 0; at < colours.length; at++) {
    const colour = colours[at] as number;
    pixels[at] = 0xff000000 | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
  }
}

interface PictureProps {
  readonly paint: Paint;
  /** What it shows, for a screen reader. Without one it is an ornament. */
  readonly label?: string;
  readonly className?: string;
}

export function Picture({ paint, label, className = '' }: PictureProps): ReactElement {
  const kept = useRef<Easel>(undefined);
  kept.current ??= new Easel();
  const easel = kept.current;
  useLayoutEffect(() => {
    easel.paint = paint;
    easel.invalidate();
  }, [easel, paint]);
  const pointer = { onPointerDown: easel.down, onPointerMove: easel.move, onPointerUp: easel.up };
  return (
    <div className={`picture ${className}`} {...pointer} onPointerCancel={easel.up}>
      <canvas ref={easel.attach} width={0} height={0} role="img" aria-label={label} aria-hidden={!label} />
    </div>
  );
}
