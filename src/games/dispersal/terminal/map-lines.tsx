import type { ReactElement } from 'react';
import { grouped } from '../../../core/text.js';
import { THEME } from '../../../drawing/colour.js';
import { Picture } from '../../../terminal/components/picture.js';
import { Faint, ThemedText } from '../../../terminal/components/text.js';
import type { Paint } from '../../../terminal/screen.js';
import type { Constellation } from '../rules/constellation.js';
import { neighboursOf } from '../rules/previews.js';
import { badgeStyle, labelOf } from './satellite-map.js';

// The lines under the map.

const NEIGHBOUR_WIDTH = 12;
const MAX_NEIGHBOURS = 6;
const LEAD = 'Miles to ';

interface NeighbourProps {
  readonly constellation: Constellation;
  readonly selected: number;
  readonly pinned: readonly number[] | undefined;
  /** The score at which no rings overlap. */
  readonly goal: number;
}

/** The satellites nearest to the selected one. The miles are red where their rings overlap. */
export function NeighbourLine({ constellation, selected, pinned, goal }: NeighbourProps): ReactElement {
  const needed = goal / constellation.size;
  const aim = `aim ${grouped(needed)}`;
  const paint: Paint = (room) => {
    const fitting = Math.min(MAX_NEIGHBOURS, Math.floor((room.width - LEAD.length - aim.length) / NEIGHBOUR_WIDTH));
    const neighbours = neighboursOf(constellation, selected).slice(0, fitting);
    const canvas = room.centred({ width: LEAD.length + NEIGHBOUR_WIDTH * neighbours.length + aim.length, height: 1 });
    room.fill(THEME.sky);
    canvas.text(0, 0, LEAD, { fg: THEME.faint });
    for (const [index, { number, miles }] of neighbours.entries()) {
      const x = LEAD.length + NEIGHBOUR_WIDTH * index;
      const badge = labelOf(number, pinned);
      canvas.text(x, 0, badge, badgeStyle(number));
      canvas.text(x + badge.length + 1, 0, grouped(miles), { fg: miles + 0.5 < needed ? THEME.bad : THEME.good });
    }
    canvas.text(canvas.width - aim.length, 0, aim, { fg: THEME.faint });
  };
  return <Picture paint={paint} height={1} flexShrink={0} />;
}

/** Up to this many steps fit under the narrowest map one by one. */
const LISTED_STEPS = 12;

/** Equal steps in a row are counted, as in `36×3 18×13`. */
function countedRuns(steps: readonly number[]): string[] {
  const starts = [...steps.keys()].filter((index) => steps[index] !== steps[index - 1]);
  return starts.map((start, run) => {
    const count = (starts[run + 1] ?? steps.length) - start;
    return count > 1 ? `${steps[start]}×${count}` : `${steps[start]}`;
  });
}

/** A mission's moves that are left, in degrees. */
export function StepLine({ steps: [next, ...later] }: { readonly steps: readonly number[] }): ReactElement {
  return (
    <Picture paint={(canvas) => canvas.fill(THEME.sky)} height={1} flexShrink={0} justifyContent="center">
      <ThemedText>
        <Faint>Steps </Faint>
        <ThemedText fg={THEME.gold} bold>
          {next}
        </ThemedText>{' '}
        {(later.length < LISTED_STEPS ? later : countedRuns(later)).join(' ')}
      </ThemedText>
    </Picture>
  );
}
