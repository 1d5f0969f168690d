// The rules about what the ground does to the gauges. Each also teaches the examiner the program's own amount, and
// whether it waits for Enter after such a move.

import { CLASSIC_CELLS, FUEL, FULL_TANK, MOVE_COST, ROUGH } from '../../rules/terrain.js';
import { laterParts } from './dialogue.js';
import { CAP_DRIVE, RIGHT_AMOUNTS, refillDrive, roughDrive, TOUR } from './drives.js';
import { stepsOf, valuesOf } from './gauges.js';
import { type Examiner, follow, fuelLaw, type Law, type Trial, type Verdict } from './trials.js';

export const NO_DAMAGE = 'no number in its output rises on rough ground, so its damage could not be read';
/** A wrong cost of rough ground is looked for below this. */
const COSTS = 13;

function followsFuel(examiner: Examiner, trial: Trial): boolean {
  return !follow(trial, 'fuel', examiner.amounts.start, fuelLaw(examiner.amounts)).breach;
}

/** Plays the tour, and learns from it whether the program pauses after landing or after every move. */
export function playTour(examiner: Examiner): Promise<Trial> {
  const { template, keys } = examiner.dialogue;
  const { fromMoves } = laterParts(examiner.dialogue);
  const afterLanding = { template: template.replace(fromMoves, `\n${fromMoves}`) };
  const afterMoves = { pausesOn: CLASSIC_CELLS };
  const upsideDown = { keys: keys.replace(/W(.)S/, 'S$1W') };
  const changes = [afterLanding, afterMoves, upsideDown, { ...afterLanding, ...afterMoves }];
  return examiner.playAdapting(TOUR, changes, (trial) => followsFuel(examiner, trial));
}

export function judgeSafe({ amounts, dialogue, isStrict }: Examiner, tour: Trial): Verdict {
  if (dialogue.keys !== 'WASD')
    return { trial: tour, expected: 'W goes up, A left, S down and D right. Your program has two of them swapped.' };
  const paysToLand = !isStrict && amounts.start === FULL_TANK - amounts.safeCost;
  if (amounts.start !== FULL_TANK && !paysToLand)
    return { trial: tour, expected: `fuel starts at ${FULL_TANK}, and not at ${amounts.start}.`, at: tour.fuel[0]?.at };
  const { breach, last } = follow(tour, 'fuel', amounts.start, fuelLaw(RIGHT_AMOUNTS));
  const dent = tour.damage.find(({ value, at }) => value !== 0 && at < last.at);
  if (breach || !dent) return breach ?? 'kept';
  return { trial: tour, expected: `damage stays at 0 on safe ground. Your program showed ${dent.value}.`, at: dent.at };
}

export function damageLaw(jolt: number): Law {
  return (before, ground) => [ground === ROUGH ? before + jolt : before];
}

export async function judgeRough(examiner: Examiner): Promise<Verdict> {
  const { amounts, dialogue, gauges, isStrict } = examiner;
  const costIn = (trial: Trial): number | undefined =>
    [amounts.safeCost, ...Array(COSTS).keys()].find(
      (roughCost) => !follow(trial, 'fuel', amounts.start, fuelLaw({ ...amounts, roughCost })).breach,
    );
  const pauses = [[ROUGH, FUEL] as const].map((cells) => ({ pausesOn: [...dialogue.pausesOn, ...cells] }));
  const trial = await examiner.playAdapting(roughDrive(isStrict), pauses, (tried) => costIn(tried) !== undefined);
  examiner.amounts = { ...amounts, roughCost: costIn(trial) ?? amounts.roughCost };
  if (!gauges.damage) return { doubt: NO_DAMAGE };
  // A wrong cost that safe ground shares is the mistake of that rule.
  const roughCost = examiner.amounts.roughCost === amounts.safeCost ? amounts.safeCost : MOVE_COST;
  const ofFuel = follow(trial, 'fuel', amounts.start, fuelLaw({ ...amounts, roughCost })).breach;
  return follow(trial, 'damage', 0, damageLaw(RIGHT_AMOUNTS.jolt)).breach ?? ofFuel ?? 'kept';
}

/** `onFuel` gives the values that are allowed after a fuel cell. */
function judgeRefills({ amounts }: Examiner, trial: Trial, onFuel: (before: number) => number[]): Verdict {
  const law: Law = (before, ground) => (ground === FUEL ? onFuel(before) : fuelLaw(amounts)(before, ground));
  return follow(trial, 'fuel', amounts.start, law).breach ?? 'kept';
}

function risesIn({ fuel }: Trial): number[] {
  return stepsOf(valuesOf(fuel)).filter((step) => step > 0);
}

export async function judgeFuelCell(examiner: Examiner): Promise<Verdict> {
  const { amounts, dialogue, isStrict } = examiner;
  const drive = refillDrive(amounts, isStrict);
  const cells = drive.moves.filter(({ ground }) => ground === FUEL).length;
  const pauses = [[...dialogue.pausesOn, FUEL] as const, dialogue.pausesOn.filter((cell) => cell !== FUEL)];
  const changes = pauses.map((pausesOn) => ({ pausesOn }));
  const trial = await examiner.playAdapting(drive, changes, (tried) => risesIn(tried).length >= cells);
  examiner.amounts = { ...amounts, refill: risesIn(trial)[0] ?? 0 };
  const { refill } = RIGHT_AMOUNTS;
  const gains = isStrict ? [refill] : [refill, refill - MOVE_COST, refill - amounts.safeCost];
  return judgeRefills(examiner, trial, (before) => {
    const filled = gains.map((gain) => before + gain);
    return filled.some((value) => value > FULL_TANK) ? [...filled, FULL_TANK, FULL_TANK - amounts.safeCost] : filled;
  });
}

export async function judgeFuelCap(examiner: Examiner): Promise<Verdict> {
  const { amounts, isStrict } = examiner;
  const trial = await examiner.play(CAP_DRIVE);
  const top = Math.max(FULL_TANK, amounts.start);
  const spill = trial.fuel.find(({ value }) => value > top);
  if (spill) return { trial, expected: `fuel stops at ${top}. Your program showed ${spill.value}.`, at: spill.at };
  // A program with a wrong tank or wrong fuel cells has failed their rule, and here it need only not spill.
  if (top > FULL_TANK || (await judgeFuelCell(examiner)) !== 'kept') return 'kept';
  const full = isStrict ? [top] : [top, top - amounts.safeCost];
  return judgeRefills(examiner, trial, (before) => (before + amounts.refill < top ? [before + amounts.refill] : full));
}
