/** What is known so far about one start. */
export interface Findings {
  /** The shortest winning path of cells that has been found. */
  readonly path?: readonly number[] | undefined;
  /** There is no shorter path, or none at all. */
  readonly isProved: boolean;
}

export const NOTHING: Findings = { isProved: false };

/** A proof, or else the shorter path. */
export function betterOf(first: Findings, second: Findings): Findings {
  if (first.isProved || second.isProved) return first.isProved ? first : second;
  return second.path && (!first.path || second.path.length < first.path.length) ? second : first;
}
