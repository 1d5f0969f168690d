import type { Extent, Point } from '../../../drawing/raster.js';
import { type Binding, type Key, SHIFT_ARROWS } from '../../../play/bindings.js';
import type { Notice } from '../../../play/controls.js';
import type { Canvas } from '../../../terminal/canvas.js';
import type { Graphics } from '../../../terminal/graphics.js';
import type { Frame } from '../../../terminal/screen.js';
import type { Capabilities } from '../../../terminal/terminal.js';
import { directionOf } from '../play/direction-keys.js';
import type { Size } from '../rules/geometry.js';
import type { LunarView } from '../rules/state.js';
import { Camera } from './camera.js';
import { paintAsImage } from './image-code.js';
import { boardLayout } from './image-layout.js';
import { roomFor } from './map-frame.js';
import { paintMinimap } from './minimap.js';
import { EFFECT_MS, type Effect } from './pixel/effects.js';
import { paintPixelMap } from './pixel/pixel-map.js';
import type { SpriteSet } from './pixel/sprites.js';
import { Zoom } from './pixel/zoom.js';
import { pickKey, type Scene } from './scene.js';
import { paintTextMap, textTile } from './text-map.js';

/** The sprites need 256 colours to be told apart. */
const PIXEL_COLOUR_LEVEL = 2;

export function hasPixels({ colourLevel, unicode }: Capabilities): boolean {
  return unicode && colourLevel >= PIXEL_COLOUR_LEVEL;
}

/** The animation that belongs to a moment of the game, and a name for that moment. */
function animationOf({ outcome, moves, rovers }: LunarView): { kind: Effect['kind']; name: string } | undefined {
  if (outcome !== 'unfinished') return { kind: outcome === 'won' ? 'win' : 'crash', name: `end ${moves}` };
  return moves === 0 && rovers.length > 0 ? { kind: 'landing', name: `landing ${rovers.length}` } : undefined;
}

/** How the surface is looked at: in text or in pixels, through a camera that follows the rover. */
export class SurfaceView {
  private readonly camera = new Camera();
  private readonly zoom = new Zoom();
  private animation: { readonly name: string; readonly beganAt: number } | undefined;

  constructor(
    private readonly capabilities: Capabilities,
    private readonly graphics: Graphics,
  ) {}

  get isPixel(): boolean {
    return this.graphics.wantsPixels === true && hasPixels(this.capabilities) && !this.graphics.showsImages;
  }

  /** Why the pixels that were asked for do not show. */
  get notice(): Notice | undefined {
    return this.graphics.wantsPixels && !hasPixels(this.capabilities)
      ? { text: 'Pixel graphics need 256 colours and UTF-8, so the map stays in text.', tone: 'warn' }
      : undefined;
  }

  toggle(): void {
    this.graphics.next({ isPixel: this.isPixel, hasPixels: hasPixels(this.capabilities) });
  }

  /** A replay takes + and - for its speed, so z zooms too. */
  bindings(): Binding[] {
    const isOff = !this.isPixel;
    const zoom = ({ name }: Key): void => (name === 'z' ? this.zoom.cycle() : this.zoom.change(name === '-' ? 1 : -1));
    return [
      { keys: ['+', '=', '-', 'z'], label: '+-', does: 'zoom', help: [['+ - z', 'zoom the pixels']], isOff, run: zoom },
      { keys: SHIFT_ARROWS, run: (key) => this.camera.pan(directionOf(key)) },
    ];
  }

  /** What a map of that size is drawn in. The text view has none. */
  spritesFor(area: Extent, board: Size): SpriteSet | undefined {
    const sprites = this.zoom.spritesFor(area, board);
    return this.isPixel ? sprites : undefined;
  }

  /** `imageCell` is given while maps are images. */
  scrolls(area: Extent, board: Size, imageCell?: Extent): boolean {
    const tile = this.spritesFor(area, board)?.tile ?? textTile(area, board);
    const room = imageCell ? boardLayout(area, imageCell, board).room : roomFor(area, board, tile);
    return room.rows < board.rows || room.cols < board.cols;
  }

  paint(canvas: Canvas, frame: Frame, scene: Scene): void {
    if (paintAsImage(canvas, frame, scene, this.camera)) return;
    const sprites = this.spritesFor(canvas, scene.view);
    const viewport = sprites
      ? paintPixelMap(canvas, scene, this.camera, { sprites, effect: this.effectAt(frame, scene.view) })
      : paintTextMap(canvas, scene, this.camera);
    const { window, tile } = viewport;
    const pick = ({ x, y }: Point): Key =>
      pickKey({ row: window.row + Math.floor(y / tile.height), col: window.col + Math.floor(x / tile.width) });
    if (scene.cursor || scene.sketch) frame.onClick(viewport.canvas, pick);
  }

  /** The animation of the ending, and then the routes in text, where they show whole. */
  paintEnding(canvas: Canvas, frame: Frame, scene: Scene): void {
    if (paintAsImage(canvas, frame, scene, this.camera)) return;
    const sprites = this.spritesFor(canvas, scene.view);
    const effect = sprites && this.effectAt(frame, scene.view);
    if (sprites && (effect || !this.scrolls(canvas, scene.view)))
      paintPixelMap(canvas, scene, this.camera, { sprites, effect });
    else paintTextMap(canvas, scene, new Camera());
  }

  paintMinimap(canvas: Canvas, scene: Scene): void {
    paintMinimap(canvas, scene, this.camera.window, hasPixels(this.capabilities));
  }

  /** An animation is only drawn: it holds up no key, and the next move ends it. */
  private effectAt({ now, animate }: Frame, view: LunarView): Effect | undefined {
    const animation = animationOf(view);
    if (animation?.name !== this.animation?.name) this.animation = animation && { name: animation.name, beganAt: now };
    const share = animation && this.animation ? (now - this.animation.beganAt) / EFFECT_MS[animation.kind] : 1;
    if (!animation || share >= 1) return undefined;
    animate();
    return { kind: animation.kind, share };
  }
}
