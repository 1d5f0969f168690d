// The Earth in a terminal: a viewpoint, with the choice among text, braille and true images.

import type { Notice } from '../../../play/controls.js';
import type { Canvas } from '../../../terminal/canvas.js';
import type { Graphics } from '../../../terminal/graphics.js';
import type { Frame } from '../../../terminal/screen.js';
import type { SatelliteScene } from '../drawing/scene.js';
import { type ViewChoices, Viewpoint } from '../drawing/viewpoint.js';
import type { DispersalSetup } from '../rules/setup.js';
import { paintSatelliteMap } from './satellite-map.js';

export interface ViewSettings extends ViewChoices {
  /** Until the player chooses, only the globe is drawn in pixels. */
  readonly graphics: Graphics;
  readonly hasPixels: boolean;
}

/** Whether to use braille on a page that has no key to change the graphics. */
export function usesBraille({ hasPixels, graphics }: ViewSettings): boolean {
  return hasPixels && (graphics.wantsPixels ?? true);
}

export class EarthView extends Viewpoint {
  constructor(
    private readonly settings: ViewSettings,
    setup: DispersalSetup,
  ) {
    super(settings, setup);
  }

  private get isPixel(): boolean {
    return this.settings.hasPixels && (this.settings.graphics.wantsPixels ?? this.view === 'globe');
  }

  toggleGraphics(): Notice | undefined {
    const isLacking = this.settings.graphics.next({ isPixel: this.isPixel, hasPixels: this.settings.hasPixels });
    return isLacking
      ? { text: 'Pixel graphics need UTF-8, a font with braille, and no --ascii.', tone: 'warn' }
      : undefined;
  }

  paint(canvas: Canvas, frame: Frame, scene: SatelliteScene): void {
    paintSatelliteMap(canvas, frame, this.mapFor(scene, frame), this.shown(scene), this.isPixel);
  }
}
