// Finds the fuel and the damage among all the numbers that a program prints. Numbers are sorted into slots by the words
// round them, whatever those mean, and a gauge is a slot whose numbers behave like one.

import { accept, type Checked, refuse } from '../../../../core/checked.js';
import { printable, quote } from '../../../../core/text.js';
import { FULL_TANK } from '../../rules/terrain.js';
import { RIGHT_AMOUNTS } from './drives.js';

const GAUGE_NAMES = ['fuel', 'damage'] as const;
export type GaugeName = (typeof GAUGE_NAMES)[number];
/** The instructor's own patterns. The first group of each is the number. */
export type Patterns = Partial<Record<GaugeName, RegExp>>;

/** Far more than any game needs. The rest come from a program that prints for ever. */
const MAX_NUMBERS = 20_000;
/** A bar that is drawn in letters, a word, or a number. */
const TOKEN = /\[(\p{L})\1*[^\p{L}\d\n]*\]|(\p{L}+)|((?:(?<![\p{L}\d-])-)?\d+(?:\.\d+)?)/gu;
const NEXT_WORD = /[^\p{L}\d\n]*(\p{L}*)/uy;
const LEAD_SIGN = /[:=+/(](?=\s*$)/;

export interface Reading {
  readonly value: number;
  /** Where the output has it. */
  readonly at: number;
}

/** The changes of each slot's number, in order. A gauge may be printed any number of times a move. */
export type Slots = ReadonlyMap<string, readonly Reading[]>;

export interface Gauge {
  /** The slots that showed it in the probe game. */
  readonly slots: readonly string[];
  /** It is shown as what is left of 100, such as "health" for damage or "fuel used" for fuel. */
  readonly isInverted: boolean;
  /** Its usual change in one move. */
  readonly step: number;
  /** Its values in the probe game. */
  readonly values: readonly number[];
}

function patternOf(name: string, source: string): Checked<RegExp> {
  if (!GAUGE_NAMES.some((gauge) => gauge === name))
    return refuse(`read: ${quote(name)} is not a gauge. Its keys are ${GAUGE_NAMES.join(' and ')}.`);
  const remedy = `Give a regular expression with ( ) round the number, in single quotes, such as '(\\d+) ${name}'.`;
  try {
    const pattern = new RegExp(source, 'gim');
    // With an empty alternative it matches anything, and the match has a place for each group.
    const groups = Number(new RegExp(`${source}|`).exec('')?.length) - 1;
    return groups > 0 ? accept(pattern) : refuse(`read: ${name}: ${quote(source)} has no group. ${remedy}`);
  } catch (error) {
    return refuse(`read: ${name}: ${printable((error as Error).message)}. ${remedy}`);
  }
}

export function parsePatterns(read: Readonly<Record<string, string>>): Checked<Patterns> {
  const patterns: Record<string, RegExp> = {};
  for (const [name, source] of Object.entries(read)) {
    const pattern = patternOf(name, source);
    if (!pattern.ok) return pattern;
    patterns[name] = pattern.value;
  }
  return accept(patterns);
}

/**
 * A number is in several slots, from loose to exact. A loose one survives a message or a warning beside the gauge, and
 * an exact one tells "Damage: 8" from "Damage +8". `place` counts the numbers since the last word, as in "98/100".
 */
function slotNames([third, second, last]: readonly string[], place: number, sign: string, next: string): string[] {
  const near = `${last} ${place}${sign}`;
  const loose = [`~${last?.toLowerCase()} ${place}`, `${second} * ${place}`, ...(next ? [`>${next}`] : [])];
  return [near, `${near}>${next}`, `${second} ${near}`, `${third} ${second} ${near}`, ...loose];
}

function* numbersIn(output: string): Generator<[slots: string[], Reading]> {
  let words = ['', '', ''];
  let place = 0;
  let count = 0;
  for (const { 2: word, 3: number, index: at } of output.matchAll(TOKEN)) {
    if (word) {
      words = [...words.slice(1), word];
      place = 0;
    }
    if (!number) continue;
    if (++count > MAX_NUMBERS) return;
    NEXT_WORD.lastIndex = at + number.length;
    const sign = LEAD_SIGN.exec(output.slice(Math.max(0, at - 8), at))?.[0] ?? '';
    yield [slotNames(words, place++, sign, NEXT_WORD.exec(output)?.[1] ?? ''), { value: Number(number), at }];
  }
}

/** The numbers that one of the instructor's patterns finds are in a slot that has the gauge's name. */
export function slotsIn(output: string, patterns: Patterns): Slots {
  const slots = new Map<string, Reading[]>();
  const add = (name: string, reading: Reading): void => {
    const readings = slots.get(name);
    if (!readings) slots.set(name, [reading]);
    else if (readings.at(-1)?.value !== reading.value) readings.push(reading);
  };
  for (const [names, reading] of numbersIn(output)) for (const name of names) add(name, reading);
  for (const [name, pattern] of Object.entries(patterns))
    for (const { 1: number = '', index: at } of output.matchAll(pattern))
      if (/\d/.test(number)) add(name, { value: Number.parseFloat(number), at });
  return slots;
}

function oriented(readings: readonly Reading[], isInverted: boolean): readonly Reading[] {
  return isInverted ? readings.map(({ value, at }) => ({ value: FULL_TANK - value, at })) : readings;
}

export function valuesOf(readings: readonly Reading[]): number[] {
  return readings.map(({ value }) => value);
}

export function stepsOf(values: readonly number[]): number[] {
  return values.slice(1).map((value, index) => value - Number(values[index]));
}

function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((best, score) => Math.max(best, score), Number.NEGATIVE_INFINITY))];
}

/** Usual steps count for a slot, and others against it. The last step is the ending's, and may be anything. */
function smoothness(readings: readonly Reading[], usualStep: number): number {
  const steps = stepsOf(valuesOf(readings));
  const usual = steps.filter((step) => step === usualStep).length;
  const odd = steps.slice(0, -1).filter((step) => step !== usualStep).length;
  // Every drive begins on safe ground, so damage that starts above 0 is most likely from a legend.
  const startsOddly = usualStep > 0 && readings[0]?.value !== 0;
  return 4 * usual - 2 * (odd + Number(startsOddly)) + readings.length;
}

/** A gauge's changes in one run, from the smoothest of its slots. */
export function readingsOf(gauge: Gauge | undefined, slots: Slots): readonly Reading[] {
  if (!gauge) return [];
  const series = gauge.slots.map((name) => oriented(slots.get(name) ?? [], gauge.isInverted));
  return bestOf(series, (readings) => smoothness(readings, gauge.step)) ?? [];
}

/** How a gauge behaves in the probe game, which crosses a few rough cells and then more safe ones. */
interface Behaviour {
  readonly name: GaugeName;
  readonly rightStep: number;
  isStep(step: number, first: number): boolean;
  isPlausible(gauge: Gauge): boolean;
}

const LARGEST_COST = 12;
const MOST_JOLTS = 5;

const FUEL_BEHAVIOUR: Behaviour = {
  name: 'fuel',
  rightStep: -RIGHT_AMOUNTS.safeCost,
  isStep: (step) => step < 0 && step >= -LARGEST_COST,
  // A count of moves rises, and the distance to the target is small.
  isPlausible: ({ values, step, isInverted }) =>
    values.length >= 4 &&
    Number(values[0]) >= 40 &&
    Number(values[0]) <= 2 * FULL_TANK &&
    (!isInverted || step === -RIGHT_AMOUNTS.safeCost),
};

function damageBehaviour(fuel: Gauge): Behaviour {
  return {
    name: 'damage',
    rightStep: RIGHT_AMOUNTS.jolt,
    isStep: (step, first) => step > 1 && step === first,
    isPlausible: ({ values, step }) =>
      values.length <= MOST_JOLTS + 1 &&
      step !== -fuel.step &&
      (values[0] === 0 || values[0] === step) &&
      values.length >= (step === RIGHT_AMOUNTS.jolt ? 2 : 3),
  };
}

/** Only the first readings count, since a game may be followed by anything once its input has run out. */
function candidate(name: string, readings: readonly Reading[], isInverted: boolean, { isStep }: Behaviour): Gauge {
  const all = valuesOf(oriented(readings.slice(0, FULL_TANK), isInverted));
  const steps = stepsOf(all);
  const end = steps.findIndex((step) => !isStep(step, Number(steps[0])));
  const values = end < 0 ? all : all.slice(0, end + 1);
  // The very last step may be the ending's.
  return { slots: [name], isInverted, values, step: stepsOf(values).slice(-2)[0] ?? 0 };
}

/** Whether a slot shows nothing but values of another, as one does that misses the gauge on some turns. */
function isPartOf(part: Gauge, whole: Gauge): boolean {
  return part.isInverted === whole.isInverted && part.values.every((value) => whole.values.includes(value));
}

/** Where several numbers behave like the gauge, one with the right start and step is likeliest to be it. */
function likelihood({ values, step, isInverted }: Gauge, { name, rightStep }: Behaviour): number {
  // "Fuel used" seldom falls on a fuel cell, so it is the gauge only where there is no other.
  if (isInverted && name === 'fuel') return values.length / FULL_TANK;
  const startsFull = Math.abs(Number(values[0]) - FULL_TANK) <= -2 * step;
  // A message such as "Damage +8" can make one right step by itself.
  const stepsRight = step === rightStep && values.length > 2;
  return 1000 * Number(startsFull) + 400 * Number(stepsRight) - 200 * Number(isInverted) + values.length;
}

function findGauge(slots: Slots, patterns: Patterns, behaviour: Behaviour): Gauge | undefined {
  const { name: own, isPlausible } = behaviour;
  const changing = [...slots].filter(([name, { length }]) => length > 1 && (!patterns[own] || name === own));
  const candidates = [false, true]
    .flatMap((isInverted) => changing.map(([name, readings]) => candidate(name, readings, isInverted, behaviour)))
    .filter(isPlausible);
  const whole = candidates.filter(
    (part) => !candidates.some((other) => other.values.length > part.values.length && isPartOf(part, other)),
  );
  const best = bestOf(whole, (gauge) => likelihood(gauge, behaviour));
  return best && { ...best, slots: candidates.filter((part) => isPartOf(part, best)).flatMap((part) => part.slots) };
}

export interface Gauges {
  readonly fuel: Gauge;
  readonly damage: Gauge | undefined;
}

/** `slots` are those of the probe game. Fuel is what shows a game's progress, so without it nothing is found. */
export function findGauges(slots: Slots, patterns: Patterns): Gauges | undefined {
  const fuel = findGauge(slots, patterns, FUEL_BEHAVIOUR);
  return fuel && { fuel, damage: findGauge(slots, patterns, damageBehaviour(fuel)) };
}
