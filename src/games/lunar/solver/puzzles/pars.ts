import type { Range } from '../../../../core/numbers.js';
import type { PuzzleGrade } from '../../rules/setup.js';

/** The exact pars that each grade serves, for every seed. A seed draws its par from these, so they must not change. */
export const PAR_RANGES: Readonly<Record<PuzzleGrade, Range>> = {
  easy: { min: 20, max: 48 },
  medium: { min: 56, max: 70 },
  hard: { min: 68, max: 80 },
};
