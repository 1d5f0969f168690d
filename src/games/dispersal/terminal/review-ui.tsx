// Personal Space's part of a review: the player's map after each move, beside the planner's ending.

import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { grouped } from '../../../core/text.js';
import type { ReviewStep } from '../../../play/pages/review.js';
import { Picture } from '../../../terminal/components/picture.js';
import { Heading, ThemedText } from '../../../terminal/components/text.js';
import { useScreen } from '../../../terminal/screen.js';
import type { ReviewParts } from '../../../terminal/screens/review-screen.js';
import { placeAfter, type SatelliteScene, sceneOf } from '../drawing/scene.js';
import { type Dispersal, stateAfter } from '../rules/rules.js';
import { paintFlatMap } from './satellite-map.js';

interface CaptionedProps {
  readonly caption: string;
  readonly scene: SatelliteScene | undefined;
}

function CaptionedMap({ caption, scene }: CaptionedProps): ReactElement {
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <Box justifyContent="center" flexShrink={0}>
        <ThemedText>
          {caption}: <Heading>{scene ? grouped(scene.constellation.score) : '…'}</Heading>
        </ThemedText>
      </Box>
      {scene && <Picture paint={paintFlatMap(scene, false)} flexGrow={1} />}
    </Box>
  );
}

/** The position after the move, with a marker where the better move would have gone. */
function ownScene({ before, after, verdict }: ReviewStep<Dispersal>): SatelliteScene {
  const [better] = verdict && verdict.cost > 0 ? verdict.better : [];
  return {
    ...sceneOf(after),
    selected: better?.kind === 'move' ? better.satellite : undefined,
    advised: placeAfter(before, better),
  };
}

/** The chart, the title, the keys and a notice of two lines take this share of the window, and at least this many rows. */
const BESIDE_MAPS = { share: 0.36, rows: 10 };

/** The height depends on the window alone, so that the maps keep their scale when a long notice takes another line. */
function MapRow({ children }: { readonly children: ReactNode }): ReactElement {
  const { height } = useScreen();
  return (
    <Box height={height - Math.max(BESIDE_MAPS.rows, Math.round(BESIDE_MAPS.share * height))} flexShrink={0} gap={1}>
      {children}
    </Box>
  );
}

export function reviewBody(step: ReviewStep<Dispersal>, { chart, worst }: ReviewParts): ReactElement {
  const { before, after, verdict } = step;
  const planned = verdict?.better.length ? sceneOf(stateAfter(before, verdict.better)) : undefined;
  return (
    <Box flexDirection="column" flexGrow={1}>
      <MapRow>
        <CaptionedMap
          caption={after.moves === 0 ? 'Your start' : `Yours after move ${after.moves}`}
          scene={ownScene(step)}
        />
        <CaptionedMap
          caption={after.moves === 0 ? "The planner's ending" : "The planner's, from before it"}
          scene={planned}
        />
      </MapRow>
      <Box flexGrow={1}>
        <Box flexGrow={1}>{chart}</Box>
        <Box width={32}>{worst}</Box>
      </Box>
    </Box>
  );
}
