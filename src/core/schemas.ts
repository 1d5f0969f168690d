// The pieces from which stored formats, and each game's saved setup, are validated.

import * as v from 'valibot';
import type { OptionValues, RuleOptions } from './flags.js';
import type { Range } from './numbers.js';
import { printable } from './text.js';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function within({ min, max }: Range): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function wholeWithin(range: Range): v.GenericSchema<number> {
  return v.pipe(within(range), v.integer());
}

/** Short text that is safe to show. */
export const label = v.pipe(
  v.string(),
  v.maxLength(80),
  v.check((text) => printable(text) === text),
);

/** What every stored file has, whatever its version. */
export const versioned = v.object({ version: count });

type OptionSchemas<Options extends RuleOptions> = {
  [Name in keyof Options]: v.OptionalSchema<v.GenericSchema<NonNullable<OptionValues<Options>[Name]>>, undefined>;
};

/** The fields of a saved setup that hold its rule options. */
export function optionSchemas<Options extends RuleOptions>(options: Options): OptionSchemas<Options> {
  const entries = Object.entries(options).map(([name, { range }]) => [
    name,
    v.optional(range ? wholeWithin(range) : v.boolean()),
  ]);
  return Object.fromEntries(entries);
}

/** The setup of a game that comes wholly from its seed. */
export const seedSetup = v.object({ seed: label });
