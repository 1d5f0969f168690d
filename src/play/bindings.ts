// A binding is the one statement of what a key does. The host obeys it, and the key hints and the help are made from it.
import type { Key } from '../terminal/keys.js';

/** A key as it is written for the player, and what it does. */
export type KeyHint = readonly [label: string, does: string];

export interface Binding {
  /** The names of its keys, or a test of a key. */
  readonly keys: readonly string[] | ((key: Key) => boolean);
  /** What the line of hints says that it does. Without this it is not in that line. */
  readonly does?: string;
  /** How its keys are written, if not as the first of them. */
  readonly label?: string;
  /** Its lines in the help, where they say more than its hint. */
  readonly help?: readonly KeyHint[];
  /** It does nothing just now, and shows only in the help. */
  readonly isOff?: boolean;
  run(key: Key): void;
}

const LABELS: Readonly<Record<string, string>> = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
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

function hintOf({ keys, label, does }: Binding): KeyHint[] {
  const first = typeof keys === 'function' ? '' : (keys[0] ?? '');
  return does === undefined ? [] : [[label ?? LABELS[first] ?? first, does]];
}

/** The keys that work now. Those after a binding that takes any key do not. */
export function keyHintsOf(bindings: readonly Binding[]): KeyHint[] {
  const working = bindings.filter(({ isOff }) => !isOff);
  const catchAll = working.findIndex(({ keys }) => keys === anyKey);
  return (catchAll < 0 ? working : working.slice(0, catchAll + 1)).flatMap(hintOf);
}

export function helpLinesOf(bindings: readonly Binding[]): KeyHint[] {
  return bindings.flatMap((binding) => binding.help ?? hintOf(binding));
}
