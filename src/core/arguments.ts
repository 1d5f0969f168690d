// Checks what a caller hands to the library, which may be JavaScript that no type checker has seen. Only each game's
// `library.ts` imports this file, so the games themselves pay nothing for the checks.

import * as v from 'valibot';
import { InputError } from './checked.js';
import type { Range } from './numbers.js';
import { grouped, printable, quote } from './text.js';

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (Array.isArray(value)) return 'that list';
  if (typeof value === 'function' || (typeof value === 'object' && value !== null)) return `that ${typeof value}`;
  return typeof value === 'bigint' ? `${value}n` : printable(String(value));
}

/** Throws an `InputError` unless the value fits. A schema's messages state its rules, as in "A row is a whole number". */
export function check(schema: v.GenericSchema, value: unknown): void {
  const issue = v.safeParse(schema, value).issues?.[0];
  if (!issue) return;
  // A missing field has no value to show, so the message shows the object that lacks it.
  const field = issue.path?.at(-1);
  throw new InputError(`${issue.message}, not ${describe(field?.origin === 'key' ? field.input : issue.input)}.`);
}

/** Unlike `v.object` alone, this schema refuses a list. */
export function fields(entries: v.ObjectEntries, rule: string): v.GenericSchema {
  return v.pipe(
    v.custom((value) => !Array.isArray(value), rule),
    v.object(entries, rule),
  );
}

export function numberIn({ min, max }: Range, rule: string): v.GenericSchema<number> {
  return v.pipe(v.number(rule), v.minValue(min, rule), v.maxValue(max, rule));
}

export function wholeNumber(what: string, range?: Range): v.GenericSchema<number> {
  const rule = `${what} is a whole number${range ? ` from ${grouped(range.min)} to ${grouped(range.max)}` : ''}`;
  return v.pipe(range ? numberIn(range, rule) : v.number(rule), v.integer(rule));
}

export const SEED: v.GenericSchema = v.message(
  v.union([v.string(), v.bigint(), v.pipe(v.number(), v.finite())]),
  'A seed is a text or a number',
);

/** The text of a script, which may also be given as the bytes of a UTF-8 file. */
export function scriptText(script: string | Uint8Array): string {
  check(v.union([v.string(), v.instance(Uint8Array)], 'A script is a string'), script);
  return typeof script === 'string' ? script : new TextDecoder().decode(script);
}
