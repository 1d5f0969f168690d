import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { accept, type Checked, InputError, refuse } from '../core/checked.js';
import { causeOf, displayPath } from '../core/files.js';
import type { Flag } from '../core/flags.js';
import { printable, quote } from '../core/text.js';

type Path = readonly (string | number)[];

const PROSE_KEYS = ['title', 'name'];
/** An apostrophe within a word, as in a file's name, is no quote. */
const CURLY_QUOTE = /[“”„«»‘‚]|(?<!\p{L})’/u;
const AUTOCORRECTED_SEED = /[“”„«»‘‚’‐‑–—−\p{Cf}]/u;

const SWITCH_WORDS: Readonly<Record<string, boolean>> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

/** As a flag writes it: `[14, 39]` is `14,39`, and a list of those is joined by semicolons. */
function flagText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  const parts = Array.isArray(value) ? value.map(flagText) : [undefined];
  return parts.includes(undefined) ? undefined : parts.join(Array.isArray((value as unknown[])[0]) ? ';' : ',');
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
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

  /** An error that names the line of a key, or of the nearest thing around it. */
  fault(path: Path, message: string): InputError {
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

  private faultAt(offset: number, message: string): InputError {
    return new InputError(
      `${displayPath(this.name)}, line ${Math.max(1, this.lines.linePos(offset).line)}: ${message}`,
    );
  }
}

/** The keys of one mapping in a YAML file. Every fault is an `InputError` with its line. */
export class YamlFields {
  readonly values: Readonly<Record<string, unknown>>;

  /** `what` says what the mapping should be. */
  constructor(
    readonly file: YamlFile,
    private readonly path: Path,
    value: unknown,
    what: string,
  ) {
    if (!isMapping(value)) throw file.fault(path, `expected ${what}.`);
    this.values = value;
  }

  has(key: string): boolean {
    return Object.hasOwn(this.values, key);
  }

  fault(key: string | undefined, message: string): InputError {
    return this.file.fault(key === undefined ? this.path : [...this.path, key], message);
  }

  allowOnly(keys: readonly string[]): void {
    const unknown = Object.keys(this.values).find((key) => !keys.includes(key));
    if (unknown === undefined) return;
    const remedy =
      this.values[unknown] === null
        ? 'Inside { }, put quotes round a value with a comma, as in from: "14,39".'
        : `The keys here are ${keys.join(', ')}.`;
    throw this.fault(unknown, `${quote(unknown)} is not a key. ${remedy}`);
  }

  text(key: string): string | undefined {
    if (!this.has(key)) return undefined;
    const text = flagText(this.values[key]);
    if (text === undefined || text.trim() === '')
      throw this.fault(key, `${key} needs a value. If it has braces, put quotes round it.`);
    return text;
  }

  parsed<Value>(key: string, parse: (text: string) => Checked<Value>): Value | undefined {
    const text = this.text(key);
    const checked = text === undefined ? undefined : parse(text);
    if (checked?.ok === false) throw this.fault(key, `${key}: ${checked.reason}`);
    return checked?.value;
  }

  /** Reads a key as the flag of its name reads its value. A flag without a value is true or false. */
  flag({ syntax, parse }: Flag): unknown {
    const parseSwitch = (text: string): Checked<unknown> =>
      Object.hasOwn(SWITCH_WORDS, text.toLowerCase())
        ? accept(SWITCH_WORDS[text.toLowerCase()])
        : refuse(`It is true or false, not ${quote(text)}.`);
    return this.parsed(keyOfFlag(syntax), parse ?? parseSwitch);
  }

  /** A list of texts, or one text alone. */
  list(key: string): string[] {
    const items: unknown[] = this.has(key) ? [this.values[key]].flat() : [];
    if (items.every((item) => typeof item === 'string' && item !== '')) return items as string[];
    throw this.fault(key, `${key} needs a list, such as [one, two].`);
  }

  /** A mapping of texts. */
  texts(key: string): Record<string, string> | undefined {
    if (!this.has(key)) return undefined;
    const inner = new YamlFields(this.file, [...this.path, key], this.values[key], `keys and values under ${key}`);
    return Object.fromEntries(Object.keys(inner.values).map((name) => [name, inner.text(name) ?? '']));
  }
}

export function keyOfFlag(syntax: string): string {
  return syntax.replace(/^--| .*/g, '');
}
