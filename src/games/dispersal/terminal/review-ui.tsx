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
import type { PuzzleRules } from '../rules/setup.js';
import { StepsPanel } from './puzzle-panels.js';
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

/** The height depends on the window alone, so that the maps keep their scale when a long notice takes another line. */
function Maps({ step }: { readonly step: ReviewStep<Dispersal> }): ReactElement {
  const { height } = useScreen();
  return (
    <Box height={height - Math.max(BESIDE_MAPS.rows, Math.round(BESIDE_MAPS.share * height))} flexShrink={0} gap={1}>
      <CaptionedMap {...ownMap(step)} />
      <CaptionedMap {...bestMap(step)} />
    </Box>
  );
}

/** Two grids need this many columns. */
const TWO_GRIDS = 156;

interface PuzzleReviewProps extends Pick<ReviewParts, 'worst'> {
  readonly puzzle: PuzzleRules;
  readonly step: ReviewStep<Dispersal>;
}

/** A puzzle has no score to chart, so its steps stand there. A narrow window shows only the player's own map. */
function PuzzleReview({ puzzle, step, worst }: PuzzleReviewProps): ReactElement {
  const own = ownMap(step);
  const isWide = useScreen().width >= TWO_GRIDS;
  return (
    <Box flexDirection="column" flexGrow={1}>
      <Box flexGrow={1} gap={1}>
        {isWide && <CaptionedMap {...own} />}
        {isWide && <CaptionedMap {...bestMap(step)} />}
        {!isWide && own.scene && <Picture paint={paintFlatMap(own.scene, false)} flexGrow={1} />}
      </Box>
      <Box flexShrink={0} justifyContent="center">
        <StepsPanel title="Steps" puzzle={puzzle} view={step.after} latest={own.scene?.trails ?? []} hasLegend />
        <Box width={32} flexShrink={0}>
          {worst}
        </Box>
      </Box>
    </Box>
  );
}

export function reviewBody(step: ReviewStep<Dispersal>, { chart, worst }: ReviewParts): ReactElement {
  const { puzzle } = step.after.setup;
  if (puzzle) return <PuzzleReview puzzle={puzzle} step={step} worst={worst} />;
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
