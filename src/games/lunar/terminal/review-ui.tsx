// Lunar Rover's part of a review: the map after each move, with arrows for a better route.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Panel } from '../../../terminal/components/page.js';
import { Figure, Gap } from '../../../terminal/components/text.js';
import type { ReviewStep, ReviewUi } from '../../../terminal/screens/review-screen.js';
import { Camera } from '../drawing/camera.js';
import { type Arrow, routeArrows } from '../rules/geometry.js';
import type { Lunar, LunarView } from '../rules/state.js';
import { paintTextMap } from './character-map.js';
import { RouteKey } from './result.js';
import { MapLayout, paintAsImage } from './surface-view.js';

/** Where a whole route would give the answer away, only this many of its moves show. */
const GLIMPSE = 5;

/** The better route from just before a move that lost something. */
function betterArrows({ before, verdict }: ReviewStep<Lunar>, showsWholeRoute: boolean): Arrow[] {
  const [first] = verdict?.better ?? [];
  const rover = first?.kind === 'switch' ? before.rovers[first.number - 1] : before.rover;
  const route = verdict?.better.flatMap((command) => (command.kind === 'drive' ? [command.direction] : [])) ?? [];
  if (!rover) return [];
  const arrows = routeArrows(rover.position, route.join(''));
  return showsWholeRoute ? arrows : arrows.slice(0, GLIMPSE);
}

function RoverFigures({ view: { rover, moves } }: { readonly view: LunarView }): ReactElement {
  return (
    <Panel title={moves === 0 ? 'At the landing' : 'After the move'}>
      <Figure label="Fuel">{rover?.fuel}</Figure>
      <Figure label="Damage">{rover?.damage}</Figure>
    </Panel>
  );
}

export function reviewBody(showsWholeRoute: boolean): ReviewUi<Lunar>['body'] {
  const camera = new Camera();
  return (step, { chart, worst }) => {
    const scene = { view: step.after, arrows: betterArrows(step, showsWholeRoute) };
    return (
      <MapLayout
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
