// Finds a gauge's values in output whose wording is free.

import { accept, type Checked, refuse } from '../../../../core/checked.js';
import { printable, quote } from '../../../../core/text.js';
import { GAUGES, type Gauge } from './plans.js';

/** Far more than any case needs. The rest come from a program that prints for ever. */
const MAX_READINGS = 5000;
const COLOUR = /\x1b\[[\d;?]*[a-z]/gi;
const NUMBER = /(?:(?<![\w-])-)?\d+(?:\.\d+)?/;
/** Words, a bar or a row of dots may come before the number, but not the end of a sentence or the other gauge. */
const GAP = String.raw`(?:(?!${GAUGES.join('|')}|(?<=[a-z])\. )[^\d\n!?,;]){0,120}?(?::\s{1,9})?`;
const CONTEXT = 30;

export interface Reading {
  readonly value: number;
  /** The words from the gauge's name to the number. */
  readonly label: string;
  /** It may be no gauge at all: a legend, or a message such as "damage 8", has the same number every time. */
  readonly isDoubtful: boolean;
}

/** The first group of each is the number. */
type GaugePatterns = Readonly<Record<Gauge, RegExp>>;

function usualPattern(gauge: Gauge): RegExp {
  return new RegExp(`${gauge}${GAP}(?<![+\\d])(${NUMBER.source})`, 'gi');
}

function patternOf(gauge: Gauge, source: string | undefined): Checked<RegExp> {
  if (source === undefined) return accept(usualPattern(gauge));
  const remedy = `Give a regular expression with ( ) round the number, in single quotes, such as '(\\d+) ${gauge}'.`;
  try {
    const pattern = new RegExp(source, 'gim');
    // With an empty alternative it matches anything, and the match has a place for each group.
    const groups = Number(new RegExp(`${source}|`).exec('')?.length) - 1;
    return groups > 0 ? accept(pattern) : refuse(`read: ${gauge}: ${quote(source)} has no group. ${remedy}`);
  } catch (error) {
    return refuse(`read: ${gauge}: ${printable((error as Error).message)}. ${remedy}`);
  }
}

export function gaugePatterns(read: Readonly<Record<string, string>> = {}): Checked<GaugePatterns> {
  const unknown = Object.keys(read).find((key) => !GAUGES.some((gauge) => gauge === key));
  if (unknown !== undefined)
    return refuse(`read: ${quote(unknown)} is not a gauge. Its keys are ${GAUGES.join(' and ')}.`);
  const [fuel, damage] = GAUGES.map((gauge) => patternOf(gauge, read[gauge])) as [Checked<RegExp>, Checked<RegExp>];
  if (!fuel.ok) return fuel;
  return damage.ok ? accept({ fuel: fuel.value, damage: damage.value }) : damage;
}

interface Sighting extends Reading {
  /** The label with the word on each side, which tells one print statement from another. */
  readonly wording: string;
}

function sightingOf({ 0: matched, 1: number = '', index, input }: RegExpExecArray): Sighting {
  const end = index + matched.length;
  const label = matched.replace(/[^a-z:=]/gi, '');
  const before = /[a-z]* ?$/i.exec(input.slice(Math.max(0, index - CONTEXT), index))?.[0].trim();
  const after = /^[^a-z\n]*([a-z]*)/i.exec(input.slice(end, end + CONTEXT))?.[1];
  const mayBeCut = end === input.length;
  return { value: Number.parseFloat(number), label, wording: `${before} ${label} ${after}`, isDoubtful: mayBeCut };
}

export function readingsIn(output: string, pattern: RegExp): Reading[] {
  const sightings: Sighting[] = [];
  for (const match of output.replace(COLOUR, '').matchAll(pattern))
    if (sightings.push(sightingOf(match)) === MAX_READINGS) break;
  const numbers = sightings.filter(({ value }) => Number.isFinite(value));
  const whole = numbers.filter(({ isDoubtful }) => !isDoubtful);
  const lastValues = new Map(whole.map(({ wording, value }) => [wording, value]));
  const varying = new Set(
    whole.filter(({ wording, value }) => lastValues.get(wording) !== value).map(({ wording }) => wording),
  );
  return numbers.map(({ value, label, wording, isDoubtful }) => ({
    value,
    label,
    isDoubtful: isDoubtful || !varying.has(wording),
  }));
}
