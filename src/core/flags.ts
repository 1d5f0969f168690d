// Flags of the command line, declared as data. A rule option is a flag that changes the game. It is declared once,
// and its flag, save schema, menu entry and score table all come from that declaration.

import { accept, type Checked, refuse } from './checked.js';
import { parseWhole, type Range } from './numbers.js';
import { parseSeed } from './random.js';
import { parseInitials } from './score-table.js';
import { quote } from './text.js';

interface OptionText {
  /** What the menu calls it. */
  readonly label: string;
  /** The line under the menu. */
  readonly about: string;
  /** The line in `--help`. */
  readonly flagHelp: string;
  /** The line in the game's help, while the option is on. */
  readonly rule?: string;
  /** With this option on, chance has a part in the game. */
  readonly needsSeed?: boolean;
  /** The name of an option that includes this one. */
  readonly includedIn?: string;
}

interface SwitchOption extends OptionText {
  readonly range?: undefined;
}

/** An option with a number, which is off at the least value of its range. */
interface CountOption extends OptionText {
  readonly range: Range;
  /** What is counted, in the plural. */
  readonly noun: string;
  /** The values that the menu goes through. */
  readonly menu: readonly number[];
}

export type RuleOption = SwitchOption | CountOption;

/** A game's options, by the names of their flags. */
export type RuleOptions = Readonly<Record<string, RuleOption>>;

export type OptionValues<Options extends RuleOptions = RuleOptions> = {
  readonly [Name in keyof Options]?: Options[Name] extends CountOption
    ? number
    : Options[Name] extends SwitchOption
      ? boolean
      : number | boolean;
};

export function isOn({ range }: RuleOption, value: number | boolean | undefined): boolean {
  return range ? Number(value) > range.min : Boolean(value);
}

/** The values of only the options that are on, so that setups which play alike are written alike. */
export function optionsOn<Options extends RuleOptions>(
  options: Options,
  values: OptionValues<Options>,
): OptionValues<Options> {
  const on: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(options)) {
    const isIncluded = option.includedIn !== undefined && values[option.includedIn];
    if (isOn(option, values[name]) && !isIncluded) on[name] = values[name];
  }
  return on as OptionValues<Options>;
}

/** The options that are on, as flags without dashes. These words name score tables, so a new option goes last. */
export function optionWords<Options extends RuleOptions>(options: Options, values: OptionValues<Options>): string[] {
  return Object.entries(optionsOn(options, values)).map(([name, value]) =>
    value === true ? name : `${name} ${value}`,
  );
}

export function needsSeed<Options extends RuleOptions>(options: Options, values: OptionValues<Options>): boolean {
  return Object.entries(options).some(([name, option]) => option.needsSeed && isOn(option, values[name]));
}

/** A flag of the command line, as data, so that a game can declare its own. */
export interface Flag {
  /** Such as `--from <row,col>`. */
  readonly syntax: string;
  readonly help: string;
  /** Reads its value. A refusal names the value and what is allowed. */
  parse?(text: string): Checked<unknown>;
  /** It may be given several times, and its value is the list of them. */
  readonly isRepeatable?: boolean;
  /** The name of a flag that it cannot be given with. */
  readonly conflicts?: string;
}

export function choiceFlag(syntax: string, help: string, choices: readonly string[]): Flag {
  const parse = (text: string): Checked<string> => {
    const choice = text.toLowerCase();
    return choices.includes(choice) ? accept(choice) : refuse(`${quote(text)} is not one of ${choices.join(', ')}.`);
  };
  return { syntax, help: `${help}: ${choices.join(', ')}`, parse };
}

export function scoreFlag(syntax: string, help: string, min: number): Flag {
  return { syntax, help, parse: (text) => parseWhole(text, 'A score', { min, max: 1e9 }) };
}

export function jsonFlag(help: string): Flag {
  return { syntax: '--json', help };
}

export function optionFlags(options: RuleOptions): Flag[] {
  return Object.entries(options).map(([name, option]) => {
    if (!option.range) return { syntax: `--${name}`, help: option.flagHelp };
    const parse = (text: string): Checked<number> => parseWhole(text, `The number of ${option.noun}`, option.range);
    return { syntax: `--${name} <N>`, help: option.flagHelp, parse };
  });
}

export const SEED_FLAG: Flag = {
  syntax: '--seed <text>',
  help: 'the same seed always gives the same game (default: drawn and reported)',
  parse: parseSeed,
};
export const INITIALS_FLAG: Flag = {
  syntax: '--initials <ABC>',
  help: '1 to 3 letters for the top 5',
  parse: parseInitials,
};
export const GRAPHICS_FLAG: Flag = choiceFlag('--graphics <kind>', 'how the map is drawn', ['text', 'pixel', 'image']);

export const FULL_MARKS_FLAG: Flag = scoreFlag(
  '--full-marks <score>',
  'the score that earns 100 (default: the best possible)',
  1,
);
