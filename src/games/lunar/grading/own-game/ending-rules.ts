// The rules about how a game ends. The fuel shows where it ended. Whether it ended as a win is told by comparing what
// the program says there with what it says at the target.

import { FATAL_DAMAGE, ROUGH } from '../../rules/terrain.js';
import {
  type Amounts,
  type Drive,
  EDGE_DRIVES,
  emptyTankDrives,
  RIGHT_AMOUNTS,
  ROCK_DRIVE,
  TOUR,
  wreckDrive,
} from './drives.js';
import { type Reading, stepsOf, valuesOf } from './gauges.js';
import { NO_DAMAGE } from './ground-rules.js';
import {
  type Breach,
  type Course,
  type Examiner,
  follow,
  fuelLaw,
  hasBrokenDown,
  moveInWords,
  type Trial,
  type Verdict,
} from './trials.js';

export type EndingRule = 'target' | 'rock' | 'edges' | 'out-of-fuel' | 'destroyed';

/** An ending is told within this many characters. The rest come from a program that prints for ever. */
const ENDING_LENGTH = 8000;
/** Words only settle what comparison leaves open, or raise a doubt. */
const WINNING = /\b(?:win|wins|won|winner|congrat\w*|victory|success\w*|accomplished)\b/;
const LOSING = /\b(?:not|no|never|cannot|didn|lose|lost|loses|fail\w*|crash\w*)\b/;

interface Ending {
  readonly rule: EndingRule;
  readonly trial: Trial;
  /** Set if the game ended too soon or too late. */
  readonly breach: Breach | undefined;
  /** The phrases that were printed during the game, and those from its last move on. */
  readonly during: readonly string[];
  readonly after: readonly string[];
}

/** A letter that stands alone or is only repeated belongs to a picture, and is no word. */
export function wordsIn(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}{2,}/gu) ?? []).filter((word) => !/^(.)\1*$/u.test(word));
}

function phrasesIn(text: string): string[] {
  const parts = new Set(text.split(/[\n.!?:>)\]]/));
  return [...parts].map((part) => wordsIn(part).join(' ')).filter(Boolean);
}

/** By our own rules the last move uses fuel only on open ground, fuel stops at 0, and damage does not stop at 100. */
function strictBreach(
  { amounts }: Examiner,
  rule: EndingRule,
  trial: Trial,
  before: number,
  shown: number | undefined,
): Breach | undefined {
  const cost = { target: 0, rock: 0, edges: 0, 'out-of-fuel': amounts.safeCost, destroyed: amounts.roughCost }[rule];
  const fuel = Math.max(0, before - cost);
  if ((shown ?? fuel) !== fuel) return { trial, expected: `the game ends with fuel ${fuel}.` };
  const damage = amounts.jolt * trial.drive.moves.filter(({ ground }) => ground === ROUGH).length;
  const isCapped = damage > FATAL_DAMAGE && trial.damage.some(({ value }) => value === FATAL_DAMAGE);
  return isCapped ? { trial, expected: `the game ends with damage ${damage}.` } : undefined;
}

/** The readings after the last move but one, up to any full tank, which belongs to a new game. */
function afterEnding({ rest }: Course, { start, safeCost }: Amounts): readonly Reading[] {
  const restart = rest.findIndex(({ value }) => value >= start - safeCost);
  return restart < 0 ? rest : rest.slice(0, restart);
}

/** The last move may use fuel, so it takes a second such step to show that a game went on. */
function breachOfTiming(examiner: Examiner, rule: EndingRule, trial: Trial, course: Course): Breach | undefined {
  const where = `the game ends on ${moveInWords(trial.drive, trial.drive.moves.length - 1)}`;
  if (course.breach) return { ...course.breach, expected: `${where}, and no sooner: ${course.breach.expected}` };
  const later = afterEnding(course, examiner.amounts);
  const steps = stepsOf(valuesOf([course.last, ...later]));
  const [, onward] = later.filter((_, index) => steps[index] === -examiner.amounts.safeCost);
  if (onward) return { trial, expected: `${where}. Your program went on, to fuel ${onward.value}.`, at: onward.at };
  return examiner.isStrict ? strictBreach(examiner, rule, trial, course.last.value, later[0]?.value) : undefined;
}

async function playEnding(examiner: Examiner, rule: EndingRule, drive: Drive): Promise<Ending> {
  const trial = await examiner.play(drive);
  const course = follow(trial, 'fuel', examiner.amounts.start, fuelLaw(examiner.amounts));
  const { at } = course.last;
  const { output, status, lastErrors } = trial.run;
  // Python's sys.exit("You crashed") says its piece on standard error.
  const lastWords = status === 0 || hasBrokenDown(trial.run) ? '' : lastErrors;
  return {
    rule,
    trial,
    breach: breachOfTiming(examiner, rule, trial, course),
    during: phrasesIn(output.slice(0, at)),
    after: phrasesIn(`${output.slice(at, at + ENDING_LENGTH)}\n${lastWords}`),
  };
}

function lossesOf({ amounts, gauges }: Examiner): (readonly [EndingRule, Drive])[] {
  const [exact, refuelled] = emptyTankDrives(amounts);
  const refills = [RIGHT_AMOUNTS.refill, RIGHT_AMOUNTS.refill - amounts.safeCost].includes(amounts.refill);
  return [
    ['rock', ROCK_DRIVE],
    ...EDGE_DRIVES.map((drive) => ['edges', drive] as const),
    ...(refills ? [exact, refuelled] : [exact]).map((drive) => ['out-of-fuel', drive] as const),
    ...(gauges.damage ? [['destroyed', wreckDrive(amounts)] as const] : []),
  ];
}

/** Leaves in each ending only the phrases that no game in progress has, such as its message and the next question. */
function withoutRoutine(endings: readonly Ending[]): Ending[] {
  const routine = new Set(endings.flatMap(({ during }) => during));
  return endings.map((ending) => ({ ...ending, after: ending.after.filter((phrase) => !routine.has(phrase)) }));
}

/**
 * A breakdown is excused if it came after the game: the other kind of ending broke down too, and both had first said
 * something in common, such as a question whose answer we did not know.
 */
function breakdownOf({ trial, after }: Ending, others: readonly Ending[]): Breach | undefined {
  const isSilentFailure = trial.run.status !== 0 && after.length === 0;
  if (!hasBrokenDown(trial.run) && !isSilentFailure) return undefined;
  const isShared = (other: Ending): boolean =>
    hasBrokenDown(other.trial.run) && other.after.some((phrase) => after.includes(phrase));
  if (others.some(isShared)) return undefined;
  const move = moveInWords(trial.drive, trial.drive.moves.length - 1);
  return { trial, expected: `the game ends on ${move}, and the program says how, with no crash or endless loop.` };
}

function isWinning(phrase: string): boolean {
  return WINNING.test(phrase) && !LOSING.test(phrase);
}

/** `winning` holds the phrases of the win that not every ending has. It is `undefined` if no win was seen. */
function judgeMessage({ trial, after }: Ending, win: Ending | undefined, winning: readonly string[]): Verdict {
  const shared = winning.filter((phrase) => after.includes(phrase));
  const asWin = { trial, expected: 'the game is lost. Your program said what it says for a win.' };
  if (shared.length > 0 && (shared.length === winning.length || shared.some(isWinning))) return asWin;
  const boast = after.find(isWinning);
  if (boast && win?.after.includes(boast)) return asWin;
  if (boast) return { doubt: `a lost game says "${boast}", which a won game does not` };
  const isSame = win && winning.length === 0 && after.every((phrase) => win.after.includes(phrase));
  return isSame ? { doubt: 'it says the same for a lost game as for a won one' } : 'kept';
}

/** A win that is worded just as a loss is the target's mistake, and not that of the loss. */
function calledLoss({ trial, after }: Ending, losses: readonly Ending[]): Breach | undefined {
  const isLike = losses.some((loss) => after.every((phrase) => loss.after.includes(phrase)));
  const saysLost = after.some((phrase) => /\byou (?:lose|lost|crashed)\b|\bfailed\b/.test(phrase));
  return isLike && saysLost && !after.some(isWinning)
    ? { trial, expected: 'the game is won. Your program said what it says for a loss.' }
    : undefined;
}

/** What the win shares with a loss includes the question of playing again. A loss with none of it never asks. */
function neverAsking(win: Ending | undefined, ended: readonly Ending[]): Breach | undefined {
  const question = win?.after.filter((phrase) => ended.some(({ after }) => after.includes(phrase))) ?? [];
  const silent = question.length > 0 && ended.find(({ after }) => !question.some((phrase) => after.includes(phrase)));
  return silent
    ? { trial: silent.trial, expected: 'after this ending too, the program asks whether to play again.' }
    : undefined;
}

/** The verdict on playing again is only there if an ending has broken that rule. */
export async function judgeEndings(
  examiner: Examiner,
): Promise<Record<EndingRule, Verdict> & { 'play-again'?: Breach }> {
  const played = [await playEnding(examiner, 'target', TOUR)];
  for (const [rule, drive] of lossesOf(examiner)) played.push(await playEnding(examiner, rule, drive));
  const [target, ...losses] = withoutRoutine(played) as [Ending, ...Ending[]];
  const ofTarget = target.breach ?? breakdownOf(target, losses) ?? calledLoss(target, losses);
  const faults = losses.map((loss) => loss.breach ?? breakdownOf(loss, [target]));
  const ended = losses.filter((_, index) => !faults[index]);
  const win = ofTarget ? undefined : target;
  const winning = win?.after.filter((phrase) => !ended.every(({ after }) => after.includes(phrase))) ?? [];
  const verdicts = losses.map((loss, index) => faults[index] ?? judgeMessage(loss, win, winning));
  const of = (rule: EndingRule): Verdict =>
    verdicts.find((verdict, index) => losses[index]?.rule === rule && verdict !== 'kept') ?? 'kept';
  const destroyed = examiner.gauges.damage ? of('destroyed') : { doubt: NO_DAMAGE };
  return {
    target: ofTarget ?? 'kept',
    rock: of('rock'),
    edges: of('edges'),
    'out-of-fuel': of('out-of-fuel'),
    destroyed,
    'play-again': neverAsking(win, ended),
  };
}
