import type { Point } from '../drawing/raster.js';
import { halfWidth, type Key } from '../play/bindings.js';
import { type Answer, answerOf } from './terminal-answers.js';

/** What the terminal sends: a key, a click that has yet to be turned into a key, or an answer to a question. */
export interface Input extends Key {
  /** What the terminal sent for it. */
  readonly sequence?: string;
  /** Where a click fell. */
  readonly at?: Point;
  readonly answer?: Answer;
}

const NAMED: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\x1bOM': 'enter',
  '\t': 'tab',
  '\x1b[Z': 'shift-tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x1b[3~': 'backspace',
  '\x1b': 'escape',
  '\x03': 'ctrl-c',
  '\x0c': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x1a': 'ctrl-z',
};
const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
/** Alone, or with Shift (2) or Ctrl (5 and 6). With Alt it does nothing, like any key. */
const ARROW = /^\x1b[[O](?:1;1|1?;?([256]))?([A-D])$/;
/** In application mode the keypad sends the letter 64 places after its character. */
const KEYPAD = /^\x1bO([j-y])$/;
const CLICK = /^\x1b\[<0;(\d+);(\d+)M$/;
/** In the old encoding the left button is a space, and each coordinate is a character 32 places on. */
const OLD_CLICK = /^\x1b\[M ([!-\x7f])([!-\x7f])$/;
const PASTE = /^\x1b\[200~(.*?)(?:\x1b\[201~)?$/s;

function characterKey(text: string): Input {
  return { name: halfWidth(text).toLowerCase(), text };
}

function clickAt(column: number, row: number): Input {
  return { name: 'click', at: { x: column - 1, y: row - 1 } };
}

function escapeKey(sequence: string): Input | undefined {
  const answer = answerOf(sequence);
  if (answer) return { name: 'answer', answer };
  const [, modifier, arrow] = ARROW.exec(sequence) ?? [];
  if (arrow) return { name: `${modifier ? 'shift-' : ''}${ARROWS[arrow]}` };
  const keypad = KEYPAD.exec(sequence)?.[1];
  if (keypad) return characterKey(String.fromCharCode(keypad.charCodeAt(0) - 64));
  const click = CLICK.exec(sequence);
  if (click) return clickAt(Number(click[1]), Number(click[2]));
  if (OLD_CLICK.test(sequence)) return clickAt(sequence.charCodeAt(4) - 32, sequence.charCodeAt(5) - 32);
  const pasted = PASTE.exec(sequence)?.[1];
  return pasted === undefined ? undefined : { name: 'paste', text: pasted };
}

/** The key that one whole sequence stands for. One that is not known stands for none. */
export function keyOf(sequence: string): Input | undefined {
  const name = NAMED[sequence];
  if (name) return { name };
  if (sequence.startsWith('\x1b')) return escapeKey(sequence);
  return /^[\0-\x1f\x80-\x9f]/.test(sequence) ? undefined : characterKey(sequence);
}
