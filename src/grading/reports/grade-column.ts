// The column of a gradebook that takes an assignment's marks, and how marks are fitted to it.

import { InputError } from '../../core/checked.js';
import { quote } from '../../core/text.js';
import type { Assignment } from '../assignment.js';

export interface GradeColumn {
  readonly heading: string;
  /** The points that it is out of, to which marks are scaled. */
  readonly worth: number;
  /** For the instructor. */
  readonly note?: string | undefined;
}

export function twoDecimals(points: number): number {
  return Number(points.toFixed(2));
}

/** Canvas and Moodle write numbers in the teacher's language: `1,000.00`, or `1.000,00`. */
export function worthIn(cell: string): number | undefined {
  const [, whole, decimals = '0'] = /^(\d+|\d{1,3}(?:[\s.,'’]\d{3})+)(?:[.,](\d{1,2}))?$/.exec(cell) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/\D/g, '')}.${decimals}`);
}

export function scaled(points: number, { worth }: GradeColumn, { maxPoints }: Assignment): number {
  return twoDecimals(worth === maxPoints ? points : (points * worth) / maxPoints);
}

/** Throws unless the marks fit the column as they are, or may be scaled to it. */
export function checkWorth({ heading, worth }: GradeColumn, { maxPoints }: Assignment, mayScale: boolean): void {
  const canScale = worth > 0 && maxPoints > 0;
  if (twoDecimals(worth) === twoDecimals(maxPoints) || (mayScale && canScale)) return;
  const both = `The gradebook's column ${quote(heading)} is worth ${worth}, but the assignment is worth ${maxPoints}.`;
  throw new InputError(`${both} Make them the same${canScale ? ', or add --scale to scale the marks' : ''}.`);
}
