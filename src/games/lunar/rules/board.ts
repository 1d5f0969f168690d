export interface Board {
  /** What to call it: the path as given, or a title. */
  readonly name: string;
  /** One clean string per row. */
  readonly cells: readonly string[];
}
