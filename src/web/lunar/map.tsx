// The Moon on the page. A board whose cells would be too small for a finger is zoomed, under a strip of all of it.

import type { ReactElement } from 'react';
import type { Extent, Point } from '../../drawing/raster.js';
import { Camera, fittingSide, tiledLayout } from '../../games/lunar/drawing/camera.js';
import { laidOutImage } from '../../games/lunar/drawing/image-map.js';
import type { Scene } from '../../games/lunar/drawing/scene.js';
import { directionOf } from '../../games/lunar/play/controls.js';
import type { Position } from '../../games/lunar/rules/geometry.js';
import { lunarProtocol } from '../../games/lunar/script/protocol.js';
import { type Binding, type Key, SHIFT_ARROWS } from '../../play/bindings.js';
import type { MapKeys } from '../../play/controls.js';
import type { Host } from '../host.js';
import { type Gestures, type Paint, Picture } from '../parts/picture.js';

/** In pixels of CSS: a cell too small to play on, one that is zoomed, the largest, and a line of the rulers. */
const SIZES = { small: 13, zoomed: 26, largest: 64, line: 19 };
/** A strip has cells of at least this size, needs a room this tall, and takes at most this share of it. */
const STRIP = { side: 3, room: 370, share: 0.36 };

/** What a finger does to the cells. Without `swipe` or `drag`, a drag moves the camera. */
export interface CellGestures extends Pick<Gestures, 'swipe'> {
  tap?(cell: Position): void;
  drag?(cell: Position): void;
}

export class BoardView implements MapKeys {
  /** A map has been on screen. */
  hasShown = false;
  private readonly camera = new Camera();
  private readonly stripCamera = new Camera();
  /** The player has asked for the other size than the one that fits. */
  private isOtherSize = false;
  /** Set when the map is painted. */
  private stripHeight = 0;
  private dragged: Point = { x: 0, y: 0 };

  constructor(private readonly host: Host) {}

  bindings(): Binding[] {
    const zoom = (): void => {
      this.isOtherSize = !this.isOtherSize;
    };
    return [
      { keys: ['z', '+', '=', '-'], does: 'zoom', run: zoom },
      { keys: SHIFT_ARROWS, run: (key: Key) => this.camera.pan(directionOf(key)) },
    ];
  }

  map(scene: Scene, gestures: CellGestures = {}): ReactElement {
    const { stripHeight: height } = this;
    return (
      <div className={scene.sketch ? 'map sketch' : 'map'}>
        <Picture paint={this.paintOf(scene, gestures)} label={lunarProtocol.inWords?.(scene.view)} />
        {height > 0 && (
          <div className="strip" style={{ height }}>
            <Picture paint={this.stripOf(scene)} />
          </div>
        )}
      </div>
    );
  }

  /** The side of a cell and the height of the strip, in the screen's pixels. */
  private sizesFor(room: Extent, ratio: number, { view }: Scene): { side: number; strip: number } {
    const fitting = Math.min(fittingSide(room, view, SIZES.line * ratio), Math.floor(SIZES.largest * ratio));
    const isSmall = fitting < SIZES.small * ratio;
    if (isSmall === this.isOtherSize) return { side: Math.max(fitting, Math.ceil(STRIP.side * ratio)), strip: 0 };
    if (!isSmall) return { side: Math.round(1.6 * fitting), strip: 0 };
    const stripSide = fittingSide({ ...room, height: STRIP.share * room.height }, view, 0);
    const hasRoom = stripSide >= STRIP.side * ratio && room.height >= STRIP.room * ratio;
    const strip = hasRoom ? stripSide * view.rows : 0;
    const tall = Math.floor((room.height - strip - 1.2 * SIZES.line * ratio) / view.rows);
    return {
      side: Math.round(tall >= 1.3 * SIZES.small * ratio ? Math.min(tall, SIZES.zoomed * ratio) : SIZES.zoomed * ratio),
      strip,
    };
  }

  private paintOf(scene: Scene, { tap, swipe, drag }: CellGestures): Paint {
    return (room, ratio, frame) => {
      const { side, strip } = this.sizesFor(room, ratio, scene);
      const area = { ...room, height: room.height - strip };
      const layout = tiledLayout(area, scene.view, { width: side, height: side }, SIZES.line * ratio);
      const image = laidOutImage(layout, scene, this.camera, frame);
      this.showStrip(Math.ceil(strip / ratio));
      const pan = swipe ? undefined : (_at: Point, by: Point): void => this.panBy(by, side);
      return {
        ...image,
        draw: (raster) => {
          image.draw(raster);
          if (!this.hasShown) this.host.refresh();
          this.hasShown = true;
        },
        swipe,
        tap: (at) => tap?.(image.pick(at)),
        drag: drag ? (at) => drag(image.pick(at)) : pan,
      };
    };
  }

  private showStrip(height: number): void {
    if (height !== this.stripHeight) this.host.refresh();
    this.stripHeight = height;
  }

  private stripOf(scene: Scene): Paint {
    return (room, _ratio, frame) => {
      const side = Math.max(1, fittingSide(room, scene.view, 0));
      const layout = tiledLayout(room, scene.view, { width: side, height: side }, 0);
      const image = laidOutImage(layout, scene, this.stripCamera, frame, this.camera.window);
      const look = (at: Point): void => {
        this.camera.centreOn(image.pick(at));
        this.host.refresh();
      };
      return { ...image, tap: look, drag: look };
    };
  }

  /** The camera moves by whole cells, and the rest of the drag is kept. */
  private panBy(by: Point, side: number): void {
    const x = this.dragged.x + by.x;
    const y = this.dragged.y + by.y;
    this.camera.moveBy({ row: -Math.trunc(y / side), col: -Math.trunc(x / side) });
    this.dragged = { x: x % side, y: y % side };
    this.host.refresh();
  }
}
