// A YAML file that a person wrote, and the schemas that check its values. Every fault has its line and a remedy.

import * as v from 'valibot';
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, stringify, visit } from 'yaml';
import { accept, type Checked, InputError, refuse } from '../core/checked.js';
import { causeOf, displayPath } from '../core/files.js';
import type { Flag } from '../core/flags.js';
import { printable, quote } from '../core/text.js';

export type YamlPath = readonly (string | number)[];
type Mapping = Readonly<Record<string, unknown>>;
type Schema<Value> = v.GenericSchema<unknown, Value>;
/** What a mapping with these keys holds, once it is checked. */
export type Values<Keys extends v.ObjectEntries> = { readonly [Key in keyof Keys]?: v.InferOutput<Keys[Key]> };

/** In a schema's message, this stands for the key whose value is at fault. */
const KEY = '\0';
const QUOTE_COMMAS = 'Inside { }, put quotes round a value with a comma, as in from: "14,39".';
const PROSE_KEYS = ['title', 'name'];
/** An apostrophe within a word, as in a file's name, is no quote. */
const CURLY_QUOTE = /[“”„«»‘‚]|(?<!\p{L})’/u;
const AUTOCORRECTED_SEED = /[“”„«»‘‚’‐‑–—−\p{Cf}]/u;

/** As a flag writes it: `[14, 39]` is `14,39`, and a list of those is joined by semicolons. */
export function flagText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  const parts = Array.isArray(value) ? value.map(flagText) : [undefined];
  return parts.includes(undefined) ? undefined : parts.join(Array.isArray((value as unknown[])[0]) ? ';' : ',');
}

/** Quotes keep a value as it is, even one that would pass for a word processor's work without them. */
export function yamlText(data: object): string {
  return stringify(data, { aliasDuplicateObjects: false, defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' });
}

/** A YAML file in which every value is text as it was written, so that a seed of 007 stays 007. */
export class YamlFile {
  readonly data: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    text: string,
    private readonly name: string,
  ) {
    this.document = parseDocument(text, {
      schema: 'failsafe',
      merge: true,
      lineCounter: this.lines,
      prettyErrors: false,
    });
    this.refuseAutocorrection(text);
    this.refuseCutSeeds(text);
    const [error] = this.document.errors;
    const remedy = 'Indent with spaces, and put quotes round a value that has any of * { } , : # in it.';
    if (error) throw this.faultAt(error.pos[0], `this is not valid YAML: ${printable(error.message)}. ${remedy}`);
    try {
      this.data = this.document.toJS();
    } catch (unresolved) {
      const alias = [...text.matchAll(/[:-]\s+(\*\S+)/g)].find(([, word]) =>
        String(unresolved).includes(word?.slice(1, 4) ?? ''),
      );
      throw this.faultAt(alias?.index ?? 0, `${causeOf(unresolved)}. ${remedy}`);
    }
  }

  /** Checks the value that lies at `path`. Its first fault is thrown as an `InputError` with the line. */
  read<Value>(path: YamlPath, value: unknown, schema: Schema<Value>): Value {
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    const [{ message, path: inner = [] }] = result.issues;
    const place = [...path, ...inner.map(({ key }) => String(key))];
    throw this.fault(
      place,
      message.replace(KEY, () => printable(String(place.at(-1)))),
    );
  }

  /** An error that names the line of a key, or of the nearest thing around it. */
  fault(path: YamlPath, message: string): InputError {
    const parent = this.document.getIn(path.slice(0, -1), true);
    const key = isMap(parent)
      ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
      : undefined;
    const node = key ?? this.document.getIn(path, true);
    if (isNode(node) || path.length === 0) return this.faultAt((isNode(node) && node.range?.[0]) || 0, message);
    return this.fault(path.slice(0, -1), message);
  }

  /** A word processor changes quotes and hyphens unasked, and then they are part of a seed, a name or a command. */
  private refuseAutocorrection(text: string): void {
    visit(this.document, {
      Pair: (_, { key, value }) => {
        if (!isScalar(key) || !isScalar(value) || PROSE_KEYS.includes(String(key.value))) return;
        const [start = 0, end = 0] = value.range ?? [];
        const signs = key.value === 'seed' ? AUTOCORRECTED_SEED : CURLY_QUOTE;
        const [found] = signs.exec(text.slice(start, end)) ?? [];
        if (found === undefined || (key.value !== 'seed' && /^['"]/.test(text.slice(start)))) return;
        const code = `U+${found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
        const remedy = 'Type it again with straight quotes (") and plain hyphens (-).';
        throw this.faultAt(start, `${quote(String(key.value))} has a word processor's ${found} (${code}). ${remedy}`);
      },
    });
  }

  /** In `seed: week #3`, YAML takes the number for a comment, which sets another puzzle. */
  private refuseCutSeeds(text: string): void {
    visit(this.document, {
      Pair: (_, { key, value }) => {
        if (!isScalar(key) || key.value !== 'seed' || !isScalar(value)) return;
        const [start = 0, end = 0] = value.range ?? [];
        const [, comment] = /^[ \t,}]*(#\S+)/.exec(text.slice(end)) ?? [];
        const remedy = 'If it is part of the seed, put quotes round the whole seed. If not, put a space after the #.';
        if (comment) throw this.faultAt(start, `${quote(comment)} would be read as a comment. ${remedy}`);
      },
    });
  }

  private faultAt(offset: number, message: string): InputError {
    return new InputError(
      `${displayPath(this.name)}, line ${Math.max(1, this.lines.linePos(offset).line)}: ${message}`,
    );
  }
}

export const TEXT: Schema<string> = v.pipe(
  v.unknown(),
  v.transform((value) => flagText(value) ?? ''),
  v.regex(/\S/, `${KEY} needs a value. If it has braces, put quotes round it.`),
);

/** A list of texts, or one text alone. */
export const TEXT_LIST: Schema<string[]> = v.pipe(
  v.unknown(),
  v.transform((value) => [value].flat()),
  v.custom<string[]>(
    (items) => v.is(v.array(v.pipe(v.string(), v.nonEmpty())), items),
    `${KEY} needs a list, such as [one, two].`,
  ),
);

export const TEXT_MAPPING: Schema<Record<string, string>> = v.pipe(
  anyMapping(`keys and values under ${KEY}`),
  v.record(v.string(), TEXT),
);

/** Text that is read by one of the parsers that the flags use. */
export function parsed<Value>(parse: (text: string) => Checked<Value>): Schema<Value> {
  return v.pipe(
    TEXT,
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const checked = parse(dataset.value);
      if (checked.ok) return checked.value;
      addIssue({ message: `${KEY}: ${checked.reason}` });
      return NEVER;
    }),
  );
}

function parseSwitch(text: string): Checked<boolean> {
  if (/^(?:true|yes|on)$/i.test(text)) return accept(true);
  return /^(?:false|no|off)$/i.test(text) ? accept(false) : refuse(`It is true or false, not ${quote(text)}.`);
}

/** Reads a key as a flag reads its value. The key of a flag without a value is true or false. */
export function flagSchema({ parse = parseSwitch }: Flag): Schema<unknown> {
  return parsed(parse);
}

/** `what` says what the mapping should be. Valibot's own schemas of objects would take a list too. */
export function anyMapping(what: string): Schema<Mapping> {
  const isMapping = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
  return v.custom<Mapping>(isMapping, `expected ${what}.`);
}

/** A mapping with only these keys, each optional. An unknown key is told first, since it often causes other faults. */
export function mapping<Keys extends v.ObjectEntries>(what: string, keys: Keys): Schema<Values<Keys>> {
  const known = Object.keys(keys);
  const refuseUnknown = v.rawCheck<Mapping>(({ dataset: { value }, addIssue }) => {
    const input = value as Mapping;
    const key = Object.keys(input).find((name) => !known.includes(name));
    if (key === undefined) return;
    const remedy = input[key] === null ? QUOTE_COMMAS : `The keys here are ${known.join(', ')}.`;
    const place = { type: 'object', origin: 'key', input, key, value: input[key] } as const;
    addIssue({ message: `${quote(key)} is not a key. ${remedy}`, path: [place] });
  });
  const values = v.partial(v.object<v.ObjectEntries>(keys));
  return v.pipe(anyMapping(what), refuseUnknown, values) as Schema<Values<Keys>>;
}
