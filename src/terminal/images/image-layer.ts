// Which true images are on the screen. The code that draws and encodes them is not loaded until one is wanted.

import { THEME } from '../../drawing/colour.js';
import type { Image, Rect } from '../../drawing/raster.js';
import type { Canvas } from '../canvas.js';
import type { ImageSupport } from '../image-support.js';
import { type FrameImages, Lazy } from '../screen.js';
import type { Terminal } from '../terminal.js';
import type { TerminalLink } from '../terminal-link.js';
import type { ShownImage } from './shown-image.js';

/** An image, and the character cells that it covers. */
export interface PlacedImage extends Image {
  readonly rect: Rect;
}

const SHOWN_IMAGE = new Lazy(() => import('./shown-image.js'));

function keyOf({ x, y, width, height }: Rect, { protocol, cell }: ImageSupport): string {
  return [x, y, width, height, protocol, cell.width, cell.height].join();
}

/** Every image on the screen. */
export class ImageLayer {
  /** The player wants maps as images. */
  isWanted = false;
  /** A frame was dropped, so the screen is not up to date. */
  isStale = false;
  private readonly shown = new Map<string, ShownImage>();
  private mustRedraw = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly link: TerminalLink,
    private readonly loaded: () => void,
  ) {}

  /** Present while maps are shown as images. */
  get support(): ImageSupport | undefined {
    const support = this.isWanted ? this.link.support : undefined;
    return support?.ok && SHOWN_IMAGE.get(this.loaded) ? support.value : undefined;
  }

  /** What the pictures of one frame are given. They add their images to `placed`. */
  forFrame(placed: PlacedImage[]): FrameImages | undefined {
    const show = (area: Canvas, image: Image): void => {
      area.fill(THEME.sky);
      placed.push({ ...image, rect: { ...area.rect, width: area.width, height: area.height } });
    };
    const { support } = this;
    return support && { cell: support.cell, load: (code) => code.get(this.loaded), show };
  }

  /** Has every image sent afresh, for when the terminal may have lost them. */
  forget(): void {
    this.mustRedraw = true;
  }

  /** Takes away the images that this frame does not have. `uncovered` is called with the cells that each one covered. */
  erase(placed: readonly PlacedImage[], uncovered: (rect: Rect) => void): string {
    const { support, mustRedraw } = this;
    const kept = support && !mustRedraw ? placed.map(({ rect }) => keyOf(rect, support)) : [];
    const gone = [...this.shown].filter(([key]) => !kept.includes(key));
    this.mustRedraw = false;
    for (const [key, { rect }] of gone) {
      this.shown.delete(key);
      uncovered(rect);
    }
    return gone.map(([, image]) => image.erase()).join('');
  }

  /** Gives nothing while the terminal is behind, so that frames are dropped and never queued. */
  draw(placed: readonly PlacedImage[]): string {
    const { support } = this;
    this.isStale = placed.length > 0 && this.link.isBehind;
    return support && !this.isStale ? placed.map((image) => this.placeFor(image, support)?.update(image)).join('') : '';
  }

  private placeFor({ rect }: PlacedImage, support: ImageSupport): ShownImage | undefined {
    const key = keyOf(rect, support);
    const code = SHOWN_IMAGE.get(this.loaded);
    if (code && !this.shown.has(key)) {
      const place = new code.ShownImage(rect, support, this.terminal);
      this.shown.set(key, place);
      this.terminal.setCleanup(place.eraseAll);
    }
    return this.shown.get(key);
  }
}
