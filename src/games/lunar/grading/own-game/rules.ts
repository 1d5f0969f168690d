// The 15 rules of the assignment, and the examination that judges a program by them.

import type { OwnProgram } from '../../../../grading/game-grading.js';
import { judgeAsking } from './asking-rules.js';
import type { Dialogue } from './dialogue.js';
import { TOUR } from './drives.js';
import { judgeEndings } from './ending-rules.js';
import type { Patterns } from './gauges.js';
import { judgeFuelCap, judgeFuelCell, judgeRough, judgeSafe, playTour } from './ground-rules.js';
import { faultOfPictures } from './pictures.js';
import { answersFor, judgePlayAgain } from './play-again.js';
import type { Manner } from './probe.js';
import { Examiner, type Verdict } from './trials.js';

export const RULES = {
  'missing-file': 'A file that is missing is asked for again',
  'invalid-file': 'A file with too few cells, or an unknown one, is asked for again',
  'landing-range': 'A site off the board is asked for again',
  'landing-rock': 'A site on rock is asked for again',
  'shows-board': 'The terrain shows, and the picture follows the rover',
  safe: 'Fuel starts at 100, and safe ground uses 2, in all four directions',
  rough: 'Rough ground (-) uses 2 fuel and adds 8 damage',
  'fuel-cell': 'F adds 25 fuel',
  'fuel-cap': 'F never takes fuel past 100',
  target: 'Reaching $ ends the game',
  rock: 'Driving into X loses the game',
  edges: 'Driving off any edge loses the game',
  'out-of-fuel': 'The game is lost when the fuel runs out, and no sooner',
  destroyed: 'The game is lost when damage reaches 100, and no sooner',
  'play-again': 'After an ending, yes starts afresh and no ends the program',
} as const;

export type Rule = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as Rule[];
export type Verdicts = Partial<Record<Rule, Verdict>>;

/** What a test's keys ask for. */
export interface Terms {
  /** The rules that count, with their weights. */
  readonly weights: ReadonlyMap<Rule, number>;
  readonly dialogue: Dialogue | undefined;
  readonly patterns: Patterns;
  readonly isStrict: boolean;
}

/** The order matters: each step may learn an amount or a pause that the later ones allow for. */
export async function judgeRules(program: OwnProgram, manner: Manner, terms: Terms): Promise<Verdicts> {
  const examiner = new Examiner(program, terms.patterns, manner, terms.isStrict);
  const tour = await playTour(examiner);
  if (!terms.dialogue && tour.fault) examiner.dialogue = { ...examiner.dialogue, no: answersFor(tour)[0]?.[1] ?? 'N' };
  const expected = faultOfPictures(tour.run.output, TOUR);
  const ofGround: Verdicts = {
    'shows-board': expected ? { trial: tour, expected } : 'kept',
    safe: judgeSafe(examiner, tour),
    rough: await judgeRough(examiner),
    'fuel-cell': await judgeFuelCell(examiner),
    'fuel-cap': await judgeFuelCap(examiner),
  };
  const ofEndings = await judgeEndings(examiner);
  const kept = { target: ofEndings.target === 'kept', rock: ofEndings.rock === 'kept' };
  const isTried = terms.weights.has('play-again') && !ofEndings['play-again'];
  const ofAgain = isTried && { 'play-again': await judgePlayAgain(examiner, kept) };
  return { ...ofGround, ...ofEndings, ...ofAgain, ...(await judgeAsking(examiner, [...terms.weights.keys()])) };
}
