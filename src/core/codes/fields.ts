// The pieces from which the layout of a code is declared. Each both writes and reads, so the two cannot disagree.
// Codes open in every later release, so what a piece writes must never change.

import type { OptionValues, RuleOptions } from '../flags.js';
import type { Range } from '../numbers.js';
import { parseSeed } from '../random.js';
import { grouped } from '../text.js';
import { type BitReader, BitWriter, malformed, tooNew } from './bits.js';

export interface Field<Value> {
  write(bits: BitWriter, value: Value): void;
  /** Throws an `InputError` for a value that is out of bounds. */
  read(bits: BitReader): Value;
}

/** Whether two values are written alike. */
export function isSame<Value>(field: Field<Value>, one: Value, other: Value): boolean {
  return writtenBy(field, one) === writtenBy(field, other);
}

/** The value's bits as text, by which it can be compared. */
export function writtenBy<Value>(field: Field<Value>, value: Value): string {
  const bits = new BitWriter();
  field.write(bits, value);
  return bits.bytes.join();
}

/** A whole number in this many bits. */
export function fixed(width: number): Field<number> {
  return { write: (bits, value) => bits.write(value, width), read: (bits) => bits.read(width) };
}

/** A value that is stored as another. */
export function mapped<Value, Stored>(
  field: Field<Stored>,
  store: (value: Value) => Stored,
  load: (stored: Stored) => Value,
): Field<Value> {
  return { write: (bits, value) => field.write(bits, store(value)), read: (bits) => load(field.read(bits)) };
}

/** `name` is what the refusal calls a value that fails the test. */
export function checked<Value>(field: Field<Value>, name: string, test: (value: Value) => boolean): Field<Value> {
  const pass = (value: Value): Value => {
    if (test(value)) return value;
    throw malformed(`Its ${name} is wrong.`);
  };
  return mapped(field, (value) => value, pass);
}

export const flag: Field<boolean> = mapped(fixed(1), Number, Boolean);

/** One of 2, 4, 8 or more values, by its place among them. */
export function choice<Value>(values: readonly Value[]): Field<Value> {
  return mapped(
    fixed(Math.log2(values.length)),
    (value) => values.indexOf(value),
    (index) => values[index] as Value,
  );
}

const MAX_WIDTH = 52;

/** A whole number from 0, in fewer bits the smaller it is: the Elias gamma code of the number plus one. */
export const whole: Field<number> = {
  write(bits: BitWriter, value: number): void {
    const width = (value + 1).toString(2).length - 1;
    bits.writeUnary(width);
    bits.write(value + 1 - 2 ** width, width);
  },
  read(bits: BitReader): number {
    const width = bits.readUnary();
    if (width > MAX_WIDTH) throw malformed('A number in it is too large.');
    return 2 ** width + bits.read(width) - 1;
  },
};

export function wholeIn(name: string, { min, max }: Range): Field<number> {
  return checked(whole, name, (value) => value >= min && value <= max);
}

export function optional<Value>(field: Field<Value>): Field<Value | undefined> {
  return {
    write(bits: BitWriter, value: Value | undefined): void {
      flag.write(bits, value !== undefined);
      if (value !== undefined) field.write(bits, value);
    },
    read: (bits) => (flag.read(bits) ? field.read(bits) : undefined),
  };
}

export function list<Item>(item: Field<Item>, maxLength: number): Field<readonly Item[]> {
  return {
    write(bits: BitWriter, items: readonly Item[]): void {
      whole.write(bits, items.length);
      for (const value of items) item.write(bits, value);
    },
    read(bits: BitReader): Item[] {
      const length = whole.read(bits);
      if (length > maxLength) throw malformed(`A list in it has more than ${grouped(maxLength)} items.`);
      return Array.from({ length }, () => item.read(bits));
    },
  };
}

/** Fields one after another, in the order in which they are declared. What is `undefined` is read back as absent. */
export function record<Value extends object>(
  fields: { readonly [Name in keyof Value]-?: Field<Value[Name]> },
): Field<Value> {
  const entries = Object.entries(fields) as [keyof Value, Field<unknown>][];
  return {
    write(bits: BitWriter, value: Value): void {
      for (const [name, field] of entries) field.write(bits, value[name]);
    },
    read(bits: BitReader): Value {
      const values = entries.map(([name, field]) => [name, field.read(bits)]);
      return Object.fromEntries(values.filter(([, value]) => value !== undefined));
    },
  };
}

/** One of several records, told apart by `kind` and stored by its place in the declaration. A new kind goes last. */
export function oneOf<Value extends { readonly kind: string }>(
  kinds: { readonly [Kind in Value['kind']]: Field<Omit<Extract<Value, { kind: Kind }>, 'kind'>> },
): Field<Value> {
  const entries = Object.entries(kinds) as [string, Field<object>][];
  return {
    write(bits: BitWriter, value: Value): void {
      const index = entries.findIndex(([kind]) => kind === value.kind);
      whole.write(bits, index);
      entries[index]?.[1].write(bits, value);
    },
    read(bits: BitReader): Value {
      const entry = entries[whole.read(bits)];
      if (!entry) throw tooNew();
      return { kind: entry[0], ...entry[1].read(bits) } as Value;
    },
  };
}

/** The 64 characters that take six bits each. */
const NARROW = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-';
const MAX_TEXT = 1_000_000;

const narrowText: Field<string> = mapped(
  list(fixed(6), MAX_TEXT),
  (value) => [...value].map((character) => NARROW.indexOf(character)),
  (indexes) => indexes.map((index) => NARROW[index]).join(''),
);

const utf8Text: Field<string> = mapped(
  list(fixed(8), MAX_TEXT),
  (value) => [...new TextEncoder().encode(value)],
  (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes)),
);

/** Any text. It comes from a stranger, so check it before it is shown. */
export const text: Field<string> = {
  write(bits: BitWriter, value: string): void {
    const isNarrow = [...value].every((character) => NARROW.includes(character));
    flag.write(bits, isNarrow);
    (isNarrow ? narrowText : utf8Text).write(bits, value);
  },
  read: (bits) => (flag.read(bits) ? narrowText : utf8Text).read(bits),
};

export const seed: Field<string> = checked(text, 'seed', (value) => parseSeed(value).ok);

/** A name from a list that later releases may add to, in any order. */
export function named<Name extends string>(names: readonly Name[]): Field<Name> {
  const load = (stored: string): Name => {
    if (names.includes(stored as Name)) return stored as Name;
    throw tooNew();
  };
  return mapped(text, String, load);
}

const MAX_OPTIONS = 100;

/** A number for each rule option as far as the last that is on, with 0 for one that is off. */
export function ruleOptions<Options extends RuleOptions>(options: Options): Field<OptionValues<Options>> {
  const entries = Object.entries(options);
  const store = (values: OptionValues<Options>): number[] => {
    const numbers = entries.map(([name]) => Number(values[name] ?? 0));
    return numbers.slice(0, numbers.findLastIndex(Boolean) + 1);
  };
  const load = (numbers: readonly number[]): OptionValues<Options> => {
    if (numbers.length > entries.length) throw tooNew();
    const values = entries.map(([name, { range }], index) => [name, range ? numbers[index] : Boolean(numbers[index])]);
    return Object.fromEntries(values.filter(([, value]) => value));
  };
  return mapped(list(whole, MAX_OPTIONS), store, load);
}
