// The layout that play and the review share: the map on the left, and a column of panels on the right.

import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Extent } from '../../../drawing/raster.js';
import { Picture } from '../../../terminal/components/picture.js';
import { type Paint, useScreen } from '../../../terminal/screen.js';
import type { Scene } from '../drawing/scene.js';
import type { SpriteSet } from '../drawing/sprites.js';
import type { Size } from '../rules/geometry.js';
import type { SurfaceView } from './surface-view.js';

const PANEL_WIDTH = 30;

/** The room that the map has in a window of this size: all but the panels, the title, the notice and the keys. */
function mapArea({ width, height }: Extent): Extent {
  return { width: width - PANEL_WIDTH - 2, height: height - 3 };
}

/** The sprites that the map is drawn in, if any, so that a legend can match them. */
export function useSprites(surfaceView: SurfaceView, board: Size): SpriteSet | undefined {
  return surfaceView.spritesFor(mapArea(useScreen()), board);
}

interface MapLayoutProps {
  readonly paint: Paint;
  /** Takes the room that is left under the panels. */
  readonly minimap?: Paint | undefined;
  readonly children: ReactNode;
}

/** The map, with a column of panels beside it. */
export function MapLayout({ paint, minimap, children }: MapLayoutProps): ReactElement {
  return (
    <Box flexGrow={1} paddingRight={1} gap={1}>
      <Picture paint={paint} flexGrow={1} />
      <Box width={PANEL_WIDTH} flexDirection="column" justifyContent="center">
        {children}
        {minimap && <Picture paint={minimap} flexGrow={1} />}
      </Box>
    </Box>
  );
}

interface SurfaceLayoutProps {
  readonly surfaceView: SurfaceView;
  readonly scene: Scene;
  readonly children: ReactNode;
}

/** A game in play: its scene on the map, and a minimap if the board is too large to show whole. */
export function SurfaceLayout({ surfaceView, scene, children }: SurfaceLayoutProps): ReactElement {
  const screen = useScreen();
  const scrolls = surfaceView.scrolls(mapArea(screen), scene.view, screen.imageCell);
  return (
    <MapLayout
      paint={(canvas, frame) => surfaceView.paint(canvas, frame, scene)}
      minimap={scrolls ? (canvas) => surfaceView.paintMinimap(canvas, scene) : undefined}
    >
      {children}
    </MapLayout>
  );
}
