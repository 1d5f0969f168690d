import { printable } from '../core/text.js';
import type { Binding } from '../play/bindings.js';
import { halfWidth, type Key } from './keys.js';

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

/** The keys that edit a field which now holds `text`. One that would make a text that is not `allowed` is left to other bindings. */
export function typingBinding(text: string, change: (text: string) => void, allowed?: RegExp): Binding {
  return {
    keys: (key) => edited(text, key, allowed) !== undefined,
    run: (key) => change(edited(text, key, allowed) ?? text),
  };
}
