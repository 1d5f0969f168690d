// Lunar Rover's part of a review: the map after each move, with arrows for a better route.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Panel } from '../../../terminal/components/page.js';
import { Figure, Gap } from '../../../terminal/components/text.js';
import type { ReviewBody } from '../../../terminal/screens/review-screen.js';
import { Camera } from '../drawing/camera.js';
import { betterArrows } from '../play/result.js';
import type { Lunar, LunarView } from '../rules/state.js';
import { paintTextMap } from './character-map.js';
import { RouteKey } from './result.js';
import { MapLayout, paintAsImage } from './surface-view.js';

function RoverFigures({ view: { rover, moves } }: { readonly view: LunarView }): ReactElement {
  return (
    <Panel title={moves === 0 ? 'At the landing' : 'After the move'}>
      <Figure label="Fuel">{rover?.fuel}</Figure>
      <Figure label="Damage">{rover?.damage}</Figure>
    </Panel>
  );
}

export function reviewBody(showsWholeRoute: boolean): ReviewBody<Lunar> {
  const camera = new Camera();
  return (step, { chart, worst }) => {
    const scene = { view: step.after, arrows: betterArrows(step, showsWholeRoute) };
    return (
      <MapLayout
        board={scene.view}
        paint={(canvas, frame) => paintAsImage(canvas, frame, scene, camera) || paintTextMap(canvas, scene, camera)}
      >
        <Box height={10}>{chart}</Box>
        <Box flexShrink={0}>{worst}</Box>
        <RoverFigures view={step.after} />
        {scene.arrows.length > 0 ? <RouteKey other="better" /> : <Gap />}
      </MapLayout>
    );
  };
}
