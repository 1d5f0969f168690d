import { type Command, Option } from 'commander';
import { accept, type Checked, InputError, refuse } from '../core/checked.js';
import { parseInitials } from '../core/initials.js';
import { parseWhole } from '../core/numbers.js';
import { parseSeed, type Seeded } from '../core/seed.js';
import { quote } from '../core/text.js';

/** An option whose value is checked, with a message that names the flag, the value and what is allowed. */
export function checkedOption<T>(flags: string, description: string, parse: (text: string) => Checked<T>): Option {
  const option = new Option(flags, description);
  return option.argParser((text: string): T => {
    const checked = parse(text);
    if (checked.ok) return checked.value;
    throw new InputError(`${option.long}: ${checked.reason}`);
  });
}

export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return checkedOption(flags, `${description}: ${choices.join(', ')}`, (text) => {
    const choice = text.toLowerCase();
    return choices.includes(choice) ? accept(choice) : refuse(`${quote(text)} is not one of ${choices.join(', ')}.`);
  });
}

export function scoreOption(flags: string, description: string, min: number): Option {
  return checkedOption(flags, description, (text) => parseWhole(text, 'A score', { min, max: 1e9 }));
}

export function seedOption(): Option {
  return checkedOption(
    '--seed <text>',
    'the same seed always gives the same game (default: drawn and reported)',
    parseSeed,
  );
}

export function initialsOption(): Option {
  return checkedOption('--initials <ABC>', '1 to 3 letters for the top 5', parseInitials);
}

/** The one place where chance enters: a seed for a player who named none. */
export function settleSeed(seed: string | undefined): Seeded {
  return { seed: seed ?? String(100_000 + Math.floor(Math.random() * 900_000)), isSeedDrawn: seed === undefined };
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  $ ${example}`).join('\n')}`);
}

export function graphicsOption(): Option {
  return choiceOption('--graphics <kind>', 'how the map is drawn', ['ascii', 'text', 'pixel']);
}
