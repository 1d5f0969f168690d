export const PUZZLE_GRADES = ['easy', 'medium', 'hard'] as const;
export type PuzzleGrade = (typeof PUZZLE_GRADES)[number];

/** With a seed, this names one puzzle for ever. */
export interface PuzzleKind {
  readonly grade: PuzzleGrade;
  /** The exact par that was asked for, if any. */
  readonly par?: number | undefined;
}
