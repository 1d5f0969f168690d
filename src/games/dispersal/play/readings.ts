// The lines of the panels and of the result, as data, so that every front end shows the same figures in the same words.

import { grouped, percent } from '../../../core/text.js';
import type { Notice } from '../../../play/controls.js';
import type { Reading } from '../../../play/reading.js';
import { type DispersalState, stepsLeft } from '../rules/rules.js';
import { ceilingOf, type DispersalSetup, type MissionRules, type PuzzleRules, starScores } from '../rules/setup.js';
import { ENDINGS } from '../script/narration.js';
import { formatDegrees } from './figures.js';

/** What a score is measured against: a mission's par, or else the ceiling. */
export function topOf({ mission, start }: DispersalSetup): { readonly name: string; readonly score: number } {
  return mission ? { name: 'par', score: mission.par } : { name: 'ceiling', score: ceilingOf(start.length) };
}

/** What stands under the score in a classic game or a mission. */
export function scoreReadings(view: DispersalState): Reading[] {
  const { score, closest } = view.constellation;
  const top = topOf(view.setup);
  const steps = stepsLeft(view);
  return [
    { label: `Of ${top.name}`, value: percent(score / top.score, 1) },
    { label: 'Closest', value: closest.numbers.join(' & '), tone: 'bad' },
    { label: 'Miles', value: grouped(closest.miles) },
    { label: 'Moves left', value: `${steps.length}` },
    { label: 'Step', value: `${steps[0] ?? 0} deg` },
  ];
}

/** The least score for three, two and one stars, and whether `score` reaches it. */
export function starLines(
  mission: MissionRules,
  score: number,
): { stars: number; least: number; isReached: boolean }[] {
  return starScores(mission)
    .map((least, index) => ({ stars: index + 1, least, isReached: score >= least }))
    .reverse();
}

function shareReading(setup: DispersalSetup, score: number | undefined): Reading {
  const value = score === undefined ? '…' : percent(score / topOf(setup).score, 1);
  return { label: setup.mission ? 'Of par' : 'Of the ceiling', value };
}

/** The result of a classic game or a mission. */
export function resultReadings({ setup, constellation, moves }: DispersalState, initials: string): Reading[] {
  return [
    { label: initials, value: grouped(constellation.score), tone: 'gold' },
    { ...shareReading(setup, constellation.score), tone: 'gold' },
    { label: 'Closest, miles', value: grouped(constellation.closest.miles) },
    { label: 'Moves', value: `${moves}` },
  ];
}

/** What the planner reaches from the same start. `planned` is absent until that is known. */
export function plannerReadings(setup: DispersalSetup, planned: number | undefined): Reading[] {
  const value = planned === undefined ? '…' : grouped(planned);
  return setup.mission ? [{ label: 'Par', value }] : [{ label: 'The planner', value }, shareReading(setup, planned)];
}

export function puzzleReadings(
  { par, aim }: PuzzleRules,
  { moves, constellation, outcome }: DispersalState,
): Reading[] {
  const tone = outcome === 'won' ? 'good' : 'bad';
  return [
    { label: 'Moves', value: `${moves}` },
    { label: 'Par', value: `${par}` },
    { label: `Closest two, aim ${aim}°`, value: formatDegrees(constellation.closest.miles), tone },
  ];
}

/** The line under the result. */
export function resultNotice({ setup: { mission, puzzle }, outcome, moves }: DispersalState): Notice {
  if (outcome === 'out-of-moves') return { text: ENDINGS[outcome], tone: 'bad' };
  if (!puzzle) return { text: `${ENDINGS[outcome]}${mission ? '' : ' Play again?'}`, tone: 'good' };
  const margin = moves > puzzle.par ? `It can be done in ${puzzle.par} moves.` : 'That is par: no way is shorter.';
  return { text: `${ENDINGS[outcome]} ${margin}`, tone: 'good' };
}
