import { accept, type Checked, refuse } from './checked.js';
import { parseWhole } from './numbers.js';
import { parseSeed } from './random.js';
import type { RuleOptions } from './rule-options.js';
import { parseInitials } from './score-table.js';
import { quote } from './text.js';

/** A flag of the command line, as data, so that a game can declare its own. */
export interface Flag {
  /** Such as `--from <row,col>`. */
  readonly syntax: string;
  readonly help: string;
  /** Reads its value. A refusal names the value and what is allowed. */
  parse?(text: string): Checked<unknown>;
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
