// Personal Space's part of a review: the player's map after each move, beside the best ending from before it.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { ReviewStep } from '../../../play/pages/review.js';
import { Picture } from '../../../terminal/components/picture.js';
import { Heading, ThemedText } from '../../../terminal/components/text.js';
import { useScreen } from '../../../terminal/screen.js';
import type { ReviewParts } from '../../../terminal/screens/review-screen.js';
import { bestMap, ownMap, type ReviewMap } from '../drawing/review-maps.js';
import type { Dispersal } from '../rules/rules.js';
import { paintFlatMap } from './satellite-map.js';

function CaptionedMap({ caption, figure, scene }: ReviewMap): ReactElement {
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <Box justifyContent="center" flexShrink={0}>
        <ThemedText>
          {caption}: <Heading>{figure}</Heading>
        </ThemedText>
      </Box>
      {scene && <Picture paint={paintFlatMap(scene, false)} flexGrow={1} />}
    </Box>
  );
}

/** The chart, the title, the keys and a notice of two lines take this share of the window, and at least this many rows. */
const BESIDE_MAPS = { share: 0.36, rows: 10 };

/** Two grids need this many columns. In a narrower window a puzzle shows only the player's, which has no row for a caption. */
const TWO_GRIDS = 156;

/** The height depends on the window alone, so that the maps keep their scale when a long notice takes another line. */
function Maps({ step }: { readonly step: ReviewStep<Dispersal> }): ReactElement {
  const { width, height } = useScreen();
  const own = ownMap(step);
  const rows = height - Math.max(BESIDE_MAPS.rows, Math.round(BESIDE_MAPS.share * height));
  if (own.scene?.puzzle && width < TWO_GRIDS)
    return <Picture paint={paintFlatMap(own.scene, false)} height={rows} flexShrink={0} />;
  return (
    <Box height={rows} flexShrink={0} gap={1}>
      <CaptionedMap {...own} />
      <CaptionedMap {...bestMap(step)} />
    </Box>
  );
}

export function reviewBody(step: ReviewStep<Dispersal>, { chart, worst }: ReviewParts): ReactElement {
  return (
    <Box flexDirection="column" flexGrow={1}>
      <Maps step={step} />
      <Box flexGrow={1}>
        <Box flexGrow={1}>{chart}</Box>
        <Box width={32}>{worst}</Box>
      </Box>
    </Box>
  );
}
