import { printable } from '../../core/text.js';
import type { Assignment } from '../assignment.js';
import type { Student } from '../hand-in.js';
import type { StudentResult } from '../mark-class.js';
import { FULL_MARK, shareOf, toHundredths } from '../marks.js';
import type { ConfinementKind } from '../programs.js';
import type { Roster } from '../roster.js';

export interface ClassMarks {
  readonly assignment: Assignment;
  readonly results: readonly StudentResult[];
  readonly roster: Roster | undefined;
  /** Absent if no program was run. */
  readonly confinement?: ConfinementKind | undefined;
}

/** From 0 to 100. */
export function percentOf({ points }: StudentResult, { maxPoints }: Assignment): number {
  return toHundredths(FULL_MARK * shareOf(points, maxPoints));
}

export function outOf(points: number, maxPoints: number): string {
  return `${points === toHundredths(points) ? points.toFixed(2) : points} of ${maxPoints}`;
}

export function nameAndId({ student, id }: Student): string {
  return printable(id === null || id === student ? student : `${student} (${id})`);
}
