/** What a student's program is given for one run. */
export interface ProgramInput {
  readonly stdin: string;
  /** Put in the program's folder first, by name. */
  readonly files?: Readonly<Record<string, string>>;
  /** Variables of the environment, each of which gets the full path of one of those files. */
  readonly pathVariables?: Readonly<Record<string, string>>;
}

/** A small game that tests one rule of a student's own version of the game. */
export interface RuleCase {
  /** The rule, in a few words. */
  readonly name: string;
  readonly input: ProgramInput;
  /** Why the output breaks the rule, or `undefined` if it keeps it. The output may have been cut off anywhere. */
  faultIn(output: string): string | undefined;
}
