// The gauges that a rover lands with, and the lines of a board file that set them, such as `fuel: 24`.

import { accept, type Checked, refuse } from '../../../core/checked.js';
import type { Range } from '../../../core/numbers.js';
import { quote } from '../../../core/text.js';
import { FATAL_DAMAGE, FULL_TANK } from './terrain.js';

export interface Gauges {
  readonly fuel: number;
  readonly damage: number;
}

export type GaugeName = keyof Gauges;

/** Starting gauges as a board holds them: one that is as in `FRESH_GAUGES` is left out. */
export type StatedGauges = { readonly [Name in GaugeName]?: number | undefined };

export const GAUGE_NAMES: readonly GaugeName[] = ['fuel', 'damage'];
export const FRESH_GAUGES: Gauges = { fuel: FULL_TANK, damage: 0 };
export const STARTING_RANGES: Readonly<Record<GaugeName, Range>> = {
  fuel: { min: 1, max: FULL_TANK },
  damage: { min: 0, max: FATAL_DAMAGE - 1 },
};

/** What every rover has as it lands on this board. */
export function startingGauges({ fuel, damage }: StatedGauges): Gauges {
  return { fuel: fuel ?? FRESH_GAUGES.fuel, damage: damage ?? FRESH_GAUGES.damage };
}

/** Only the gauges that differ from a fresh rover's. */
export function statedGauges(board: StatedGauges): StatedGauges {
  const { fuel, damage } = startingGauges(board);
  return { ...(fuel !== FRESH_GAUGES.fuel && { fuel }), ...(damage !== FRESH_GAUGES.damage && { damage }) };
}

/** Such as `fuel 24`, for each gauge that differs from a fresh rover's. */
export function gaugeWords(board: StatedGauges): string[] {
  return gaugeLines(board).map((line) => line.replace(':', ''));
}

export function gaugeLines(board: StatedGauges): string[] {
  return Object.entries(statedGauges(board)).map(([name, value]) => `${name}: ${value}`);
}

/** A longer line is a row or a title, and is not searched. */
const MAX_LINE_LENGTH = 1000;
const NAME = /(?:(?:start|starting|initial)[ _-])?(fuel|damage)/.source;
const SIGN = '[:=\uff1a]';
/** The name, and then a number, or a sign with a digit or at most one word after it. "Fuel: a long way" is a title. */
const GAUGE_LINE = new RegExp(
  `^${NAME}(?:\\s*[+-]?\\d+\\s*(?:[%,;#(/.]|$|${NAME})|\\s*${SIGN}(?:.*\\d|\\s*\\S*$))`,
  'i',
);
const SETTING = new RegExp(`${NAME}\\s*${SIGN}?(.*?)(?=${NAME}|$)`, 'gi');
const COMMENT = /(?:#|\/\/|\().*/;
const VALUE = /^(\+?\d+)(?:\.0*)?\s*(?:%|\/\s*100)?[\s,;.]*$/;

export function isGaugeLine(text: string): boolean {
  return text.length <= MAX_LINE_LENGTH && GAUGE_LINE.test(text.trim());
}

function parseGauge(name: GaugeName, text: string): Checked<number> {
  const { min, max } = STARTING_RANGES[name];
  const value = Number(VALUE.exec(text)?.[1]);
  if (value >= min && value <= max) return accept(value);
  const found = text === '' ? 'and the line has none' : `not ${quote(text)}`;
  return refuse(`the starting ${name} is a whole number from ${min} to ${max}, ${found}. Write it as "${name}: 24".`);
}

/** Adds what one line sets to what the lines before it have set. A line may set both gauges. */
export function withGaugeLine(before: StatedGauges, text: string): Checked<StatedGauges> {
  let gauges = before;
  for (const [, word = '', rest = ''] of text.replace(COMMENT, '').matchAll(SETTING)) {
    const name = word.toLowerCase() as GaugeName;
    const value = parseGauge(name, rest.trim());
    if (!value.ok) return value;
    if (gauges[name] !== undefined && gauges[name] !== value.value)
      return refuse(`the starting ${name} is set twice, to ${gauges[name]} and to ${value.value}. Keep one of them.`);
    gauges = { ...gauges, [name]: value.value };
  }
  return accept(gauges);
}
