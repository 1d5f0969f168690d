import { THEME } from '../../../drawing/colour.js';
import { type Extent, Raster } from '../../../drawing/raster.js';
import { colourOf } from '../terminal/maps/badges.js';
import { ringsOf } from '../terminal/maps/circles.js';
import type { MapView } from '../terminal/maps/map-view.js';
import type { SatelliteScene } from '../terminal/maps/scene.js';
import { boundsOf, drawRings, type ProjectedCircle, project } from './circle-images.js';
import { earthImage } from './earth-image.js';

/** The Earth of one map with its rings. A move draws only the part that its ring left or entered, which saves 7 ms. */
export class RingedEarth {
  private readonly raster: Raster;
  private mapKey: string | undefined;
  private rings = new Map<string, ProjectedCircle>();

  constructor({ width, height }: Extent) {
    this.raster = new Raster(width, height);
  }

  update(map: MapView, scene: SatelliteScene): Raster {
    const { raster } = this;
    const earlier = map.key === this.mapKey ? this.rings : undefined;
    const rings = new Map(
      ringsOf(scene).map((ring, index) => {
        const pen =
          index + 1 === scene.selected
            ? { colour: THEME.bright, width: 2.4 }
            : { colour: colourOf(index + 1), width: 1.4 };
        const key = JSON.stringify([index, ring, pen]);
        return [key, earlier?.get(key) ?? project(map, ring, pen)];
      }),
    );
    const changed = [...(earlier ?? []), ...rings].filter(([key]) => earlier?.has(key) !== rings.has(key));
    raster.clip = earlier
      ? boundsOf(
          changed.map(([, ring]) => ring),
          raster,
        )
      : raster.bounds;
    drawRings(raster, earthImage(map), [...rings.values()]);
    this.mapKey = map.key;
    this.rings = rings;
    return raster;
  }
}
