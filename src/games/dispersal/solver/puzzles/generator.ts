// Makes the puzzle that a kind and a seed name. It draws drafts, bars their shorter and plainer wins with zones, and
// keeps the first that passes every trial. A seed must give the same puzzle for ever, so no draw, no trial and not even
// the order of the search may change. See docs/solvers.md.

import type { Range } from '../../../../core/numbers.js';
import { Random } from '../../../../core/random.js';
import type { PuzzleKind, PuzzleRules, PuzzleSetup } from '../../rules/setup.js';
import { type Draft, drawDraft, type Walk } from './draft.js';
import { drawGoal, type Layout } from './goal.js';
import { coordinatesOf } from './lattice.js';
import { openPlaces } from './search.js';
import { passesTrials } from './trials.js';
import type { Twist } from './twists.js';
import { zonesFor } from './zones.js';

interface Outline extends Layout, Pick<Walk, 'par' | 'twists'> {
  readonly zones: Range;
}

const NONE: Range = { min: 0, max: 0 };
const ONE: Range = { min: 1, max: 1 };
const SOME: Range = { min: 1, max: 3 };

/**
 * A seed picks one of its kind's outlines and keeps to it, so those that are quick to fill are no more common than the
 * rest. An easy puzzle has one idea. The others have decoys, and a twist that differs from day to day.
 */
const OUTLINES: Readonly<Record<PuzzleKind, readonly Outline[]>> = {
  easy: [
    { pinned: 2, free: 2, gaps: 'any', par: 4, zones: NONE, hasDecoys: true, twists: [] },
    { pinned: 3, free: 2, gaps: 'several', par: 4, zones: NONE, hasDecoys: false, twists: ['turn back'] },
    { pinned: 3, free: 2, gaps: 'any', par: 4, zones: NONE, hasDecoys: true, twists: [] },
    { pinned: 3, free: 2, gaps: 'several', par: 4, zones: ONE, hasDecoys: false, twists: ['take turns'] },
    { pinned: 3, free: 2, gaps: 'any', par: 4, zones: ONE, hasDecoys: false, twists: ['turn back'] },
    { pinned: 3, free: 2, gaps: 'any', par: 3, zones: NONE, hasDecoys: true, twists: [] },
  ],
  medium: [
    { pinned: 2, free: 2, gaps: 'any', par: 5, zones: SOME, hasDecoys: true, twists: ['turn back'] },
    { pinned: 3, free: 2, gaps: 'any', par: 5, zones: SOME, hasDecoys: true, twists: ['turn back'] },
    { pinned: 3, free: 2, gaps: 'any', par: 5, zones: SOME, hasDecoys: true, twists: ['cross a pole'] },
    { pinned: 4, free: 2, gaps: 'any', par: 5, zones: SOME, hasDecoys: true, twists: ['swap'] },
    { pinned: 4, free: 2, gaps: 'several', par: 5, zones: SOME, hasDecoys: true, twists: ['turn back'] },
  ],
  hard: [
    { pinned: 4, free: 3, gaps: 'any', par: 6, zones: SOME, hasDecoys: true, twists: ['turn back'] },
    { pinned: 5, free: 3, gaps: 'any', par: 6, zones: SOME, hasDecoys: true, twists: ['swap'] },
    { pinned: 4, free: 3, gaps: 'any', par: 7, zones: SOME, hasDecoys: true, twists: ['cross a pole'] },
    { pinned: 4, free: 3, gaps: 'any', par: 7, zones: SOME, hasDecoys: true, twists: ['swap'] },
    { pinned: 5, free: 3, gaps: 'any', par: 7, zones: SOME, hasDecoys: true, twists: ['turn back'] },
  ],
};

const DRAFTS_PER_GOAL = 200;

function* draftsOf(layout: Layout, walk: Walk, random: Random): Generator<Draft, never> {
  for (;;) {
    const goal = drawGoal(layout, random);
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
  const twists: readonly Twist[] = kind === 'easy' ? outline.twists : ['take turns', ...outline.twists];
  const mayCrossPole = kind === 'hard' || twists.includes('cross a pole');
  const { min, max } = outline.zones;
  const drafts = draftsOf(outline, { par: outline.par, twists, mayCrossPole }, random);
  for (;;) {
    const draft = drafts.next().value;
    const zones = zonesFor(draft, max, random);
    if (zones && zones.length >= min && passesTrials({ ...draft, isOpen: openPlaces(zones) }, outline.hasDecoys))
      return { start: draft.places.map(coordinatesOf), seed, puzzle: { kind, ...rulesOf(draft), zones } };
  }
}
