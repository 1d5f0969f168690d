// Makes the puzzle that a kind and a seed name. It draws drafts that show the seed's idea, bars their shorter and plainer
// wins with zones, and keeps the first that passes every trial. A seed must give the same puzzle for ever, so no draw, no
// trial and not even the order of the search may change. See docs/solvers.md.

import type { Range } from '../../../../core/numbers.js';
import { Random } from '../../../../core/random.js';
import type { PuzzleKind, PuzzleRules, PuzzleSetup } from '../../rules/setup.js';
import { type Draft, drawDraft, type Walk } from './draft.js';
import { drawGoal, type Layout } from './goal.js';
import { type Idea, ideaOf } from './ideas.js';
import { coordinatesOf } from './lattice.js';
import { openPlaces } from './search.js';
import { type Bounds, passesTrials } from './trials.js';
import { zonesFor } from './zones.js';

interface Outline extends Layout {
  readonly par: number;
}

interface Kind extends Bounds, Pick<Walk, 'maxNearest'> {
  readonly outlines: readonly Outline[];
  readonly zones: Range;
}

const KINDS: Readonly<Record<PuzzleKind, Kind>> = {
  easy: {
    outlines: [
      { pinned: 2, free: 2, sharing: 2, par: 4 },
      { pinned: 3, free: 2, sharing: 1, par: 4 },
      { pinned: 3, free: 2, sharing: 1, par: 3 },
    ],
    zones: { min: 0, max: 1 },
    maxNearest: 1,
    odds: { min: 3, max: 7 },
    maxGiveaway: 1,
    maxWins: 3,
  },
  medium: {
    outlines: [
      { pinned: 2, free: 2, sharing: 2, par: 5 },
      { pinned: 3, free: 2, sharing: 2, par: 5 },
      { pinned: 4, free: 2, sharing: 2, par: 5 },
    ],
    zones: { min: 1, max: 3 },
    maxNearest: 1,
    odds: { min: 12, max: 40 },
    maxGiveaway: 0.8,
    maxWins: 2,
  },
  hard: {
    outlines: [
      { pinned: 3, free: 3, sharing: 3, par: 6 },
      { pinned: 4, free: 3, sharing: 3, par: 6 },
      { pinned: 5, free: 3, sharing: 3, par: 6 },
      { pinned: 4, free: 3, sharing: 3, par: 7 },
    ],
    zones: { min: 1, max: 3 },
    maxNearest: 0,
    odds: { min: 80, max: 2000 },
    maxGiveaway: 0.7,
    maxWins: 2,
  },
};

const DRAFTS_PER_GOAL = 40;

/** Each goal has an outline of its own, so no seed is held to one that is slow to fill with its idea. */
function* draftsOf({ outlines, maxNearest }: Kind, idea: Idea, random: Random): Generator<Draft, never> {
  for (;;) {
    const outline = random.pick(outlines);
    const goal = drawGoal(outline, random);
    for (let tries = 0; goal && tries < DRAFTS_PER_GOAL; tries++) {
      const draft = drawDraft(goal, { par: outline.par, idea, maxNearest }, random);
      if (draft) yield draft;
    }
  }
}

function rulesOf({ places, free, steps, aim, par }: Draft): Omit<PuzzleRules, 'kind' | 'zones'> {
  const pinned = [...places.keys()].filter((index) => !free.includes(index)).map((index) => index + 1);
  return { steps, pinned, aim, par };
}

export function generatePuzzle(kind: PuzzleKind, seed: string): PuzzleSetup {
  const random = new Random(seed, 'dispersal puzzle', kind);
  const drafts = draftsOf(KINDS[kind], ideaOf(seed), random);
  for (;;) {
    const draft = drafts.next().value;
    const zones = zonesFor(draft, KINDS[kind].zones, random);
    if (zones && passesTrials({ ...draft, isOpen: openPlaces(zones) }, KINDS[kind]))
      return { start: draft.places.map(coordinatesOf), seed, puzzle: { kind, ...rulesOf(draft), zones } };
  }
}
