// Makes the puzzle that a kind and a seed name. It draws drafts, bars their shortcuts with zones, and keeps the first
// that passes every trial. A seed must give the same puzzle for ever, so no draw, no trial and not even the order
// of the search may change. See docs/solvers.md.

import type { Range } from '../../../../core/numbers.js';
import { Random } from '../../../../core/random.js';
import type { PuzzleKind, PuzzleRules, PuzzleSetup } from '../../rules/setup.js';
import { type Draft, drawDraft, type Walk } from './draft.js';
import { drawGoal, type Size } from './goal.js';
import { coordinatesOf } from './lattice.js';
import { openPlaces } from './search.js';
import { passesTrials } from './trials.js';
import { zonesFor } from './zones.js';

interface Outline extends Size {
  readonly par: number;
  readonly zones: Range;
}

const NONE: Range = { min: 0, max: 0 };
const ONE: Range = { min: 1, max: 1 };
const SOME: Range = { min: 1, max: 3 };

/**
 * A seed picks one of its kind's outlines and keeps to it, so those that are quick to fill are no more common than the
 * rest. Two pinned with two free, and three with three, have the fewest shapes, and so are listed least.
 */
const OUTLINES: Readonly<Record<PuzzleKind, readonly Outline[]>> = {
  easy: [
    { pinned: 3, free: 2, par: 3, zones: NONE },
    { pinned: 2, free: 2, par: 3, zones: ONE },
    { pinned: 2, free: 2, par: 4, zones: NONE },
    { pinned: 3, free: 2, par: 4, zones: NONE },
    { pinned: 3, free: 2, par: 4, zones: ONE },
    { pinned: 3, free: 2, par: 4, zones: ONE },
  ],
  medium: [
    { pinned: 3, free: 2, par: 5, zones: SOME },
    { pinned: 2, free: 2, par: 5, zones: SOME },
    { pinned: 3, free: 2, par: 5, zones: SOME },
    { pinned: 4, free: 2, par: 5, zones: SOME },
    { pinned: 4, free: 2, par: 5, zones: SOME },
    { pinned: 3, free: 3, par: 5, zones: SOME },
  ],
  hard: [
    { pinned: 4, free: 3, par: 6, zones: SOME },
    { pinned: 5, free: 3, par: 6, zones: SOME },
    { pinned: 3, free: 3, par: 7, zones: SOME },
    { pinned: 4, free: 3, par: 7, zones: SOME },
    { pinned: 5, free: 3, par: 7, zones: SOME },
  ],
};

const DRAFTS_PER_GOAL = 30;

function* draftsOf(size: Size, walk: Walk, random: Random): Generator<Draft, never> {
  for (;;) {
    const goal = drawGoal(size, random);
    for (let tries = 0; goal && tries < DRAFTS_PER_GOAL; tries++) {
      const draft = drawDraft(goal, walk, random);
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
  const outline = random.pick(OUTLINES[kind]);
  const { min, max } = outline.zones;
  const drafts = draftsOf(outline, { par: outline.par, mayCrossPole: kind === 'hard' }, random);
  for (;;) {
    const draft = drafts.next().value;
    const zones = zonesFor(draft, max, random);
    if (zones && zones.length >= min && passesTrials({ ...draft, isOpen: openPlaces(zones) }, kind !== 'easy'))
      return { start: draft.places.map(coordinatesOf), seed, puzzle: { kind, ...rulesOf(draft), zones } };
  }
}
