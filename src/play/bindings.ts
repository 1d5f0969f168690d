// Keys, and bindings. A binding is the one statement of what a key does: a front end obeys it,
// and the key hints and the help are made from it.

import { printable } from '../core/text.js';

export interface Key {
  /** A character in lower case, so that Caps Lock changes nothing, or a name such as `enter`, `shift-left` or `paste`. */
  readonly name: string;
  /** The character as typed, or the text that was pasted. */
  readonly text?: string;
  /** What a click picked, written as it would be typed: a satellite, or a row and a column. */
  readonly picked?: string;
}

/** A key as it is written for the player, and what it does. */
export type KeyHint = readonly [label: string, does: string];

export interface Binding {
  /** The names of its keys, or a test of a key. */
  readonly keys: readonly string[] | ((key: Key) => boolean);
  /** What the keys do, for the line of key hints. Without this the binding is left out of that line. */
  readonly does?: string | undefined;
  /** How its keys are written, if not as the first of them. */
  readonly label?: string;
  /** Its lines in the help, where they say more than its hint. */
  readonly help?: readonly KeyHint[];
  /** The binding does nothing just now, and shows only in the help. */
  readonly isOff?: boolean;
  run(key: Key): void;
}

const LABELS: Readonly<Record<string, string>> = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  backspace: 'Bksp',
  ' ': 'Space',
  left: '←',
  right: '→',
};

export const DIGITS: readonly string[] = [...'0123456789'];
export const SHIFT_ARROWS: readonly string[] = ['shift-left', 'shift-right', 'shift-up', 'shift-down'];

export function anyKey(): boolean {
  return true;
}

/** The first binding that takes the key. */
export function bindingFor(bindings: readonly Binding[], key: Key): Binding | undefined {
  return bindings.find(
    ({ keys, isOff }) => !isOff && (typeof keys === 'function' ? keys(key) : keys.includes(key.name)),
  );
}

/** A key's name as it is written for the player. */
export function labelOf(name: string): string {
  return LABELS[name] ?? name;
}

function hintOf({ keys, label, does }: Binding): KeyHint[] {
  const first = typeof keys === 'function' ? '' : (keys[0] ?? '');
  return does === undefined ? [] : [[label ?? labelOf(first), does]];
}

/** The keys that work now. A binding that takes any key hides all those after it. */
export function keyHintsOf(bindings: readonly Binding[]): KeyHint[] {
  const working = bindings.filter(({ isOff }) => !isOff);
  const catchAll = working.findIndex(({ keys }) => keys === anyKey);
  return (catchAll < 0 ? working : working.slice(0, catchAll + 1)).flatMap(hintOf);
}

export function helpLinesOf(bindings: readonly Binding[]): KeyHint[] {
  return bindings.flatMap((binding) => binding.help ?? hintOf(binding));
}

/** An input method may send the full-width form of a letter or a digit. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e\u3000]/g, (character) => character.normalize('NFKC'));
}

function addedBy({ name, text }: Key): string | undefined {
  const added = name === 'paste' ? text?.trim().split(/[\r\n]/)[0] : text;
  return added !== undefined && printable(added) === added ? added : undefined;
}

/** The text of a one-line field after a key, or `undefined` if the key does not edit it. */
function edited(text: string, key: Key, allowed: RegExp | undefined): string | undefined {
  if (key.name === 'backspace') return [...text].slice(0, -1).join('');
  if (key.name === 'ctrl-u') return '';
  const added = addedBy(key);
  if (added === undefined) return undefined;
  if (!allowed) return text + added;
  return allowed.test(text + halfWidth(added)) ? text + halfWidth(added) : undefined;
}

/** The keys that edit a field which now holds `text`. A key whose result is not `allowed` is left to other bindings. */
export function typingBinding(text: string, change: (text: string) => void, allowed?: RegExp): Binding {
  return {
    keys: (key) => edited(text, key, allowed) !== undefined,
    run: (key) => change(edited(text, key, allowed) ?? text),
  };
}
