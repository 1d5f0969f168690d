// From the bytes that a terminal sends to the keys that a screen takes: naming them, and splitting the input.

import type { Point } from '../drawing/raster.js';
import { halfWidth, type Key } from '../play/bindings.js';
import { type Answer, answerOf, startsAnswer } from './terminal-link.js';

/** What the terminal sends: a key, a click that has yet to be turned into a key, or an answer to a question. */
export interface Input extends Key {
  /** Where a click or a drag fell. */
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
  '\x13': 'ctrl-s',
  '\x15': 'ctrl-u',
  '\x1a': 'ctrl-z',
};
const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
/** An arrow alone, or with Shift (2) or Ctrl (5 and 6). With Alt an arrow does nothing, like any other key. */
const ARROW = /^\x1b[[O](?:1;1|1?;?([256]))?([A-D])$/;
/** In application mode the keypad sends the letter 64 places after its character. */
const KEYPAD = /^\x1bO([j-y])$/;
const CLICK = /^\x1b\[<(\d+);(\d+);(\d+)M$/;
/** In the old encoding the button and each coordinate is a character 32 places on. */
const OLD_CLICK = /^\x1b\[M[ -\x7f][!-\x7f]{2}$/;
/** By the number of a mouse report. Motion adds 32 to the number of the button that is down. */
const GESTURES: Readonly<Record<number, string>> = { 0: 'click', 2: 'right-click', 32: 'drag', 34: 'drag' };
const PASTE = /^\x1b\[200~(.*?)(?:\x1b\[201~)?$/s;

function characterKey(text: string): Input {
  return { name: halfWidth(text).toLowerCase(), text };
}

function gestureOf([button = 0, column = 1, row = 1]: readonly number[]): Input | undefined {
  const name = GESTURES[button];
  return name ? { name, at: { x: column - 1, y: row - 1 } } : undefined;
}

function escapeKey(sequence: string): Input | undefined {
  const answer = answerOf(sequence);
  if (answer) return { name: 'answer', answer };
  const [, modifier, arrow] = ARROW.exec(sequence) ?? [];
  if (arrow) return { name: `${modifier ? 'shift-' : ''}${ARROWS[arrow]}` };
  const keypad = KEYPAD.exec(sequence)?.[1];
  if (keypad) return characterKey(String.fromCharCode(keypad.charCodeAt(0) - 64));
  const click = CLICK.exec(sequence);
  if (click) return gestureOf(click.slice(1).map(Number));
  if (OLD_CLICK.test(sequence)) return gestureOf([3, 4, 5].map((at) => sequence.charCodeAt(at) - 32));
  const pasted = PASTE.exec(sequence)?.[1];
  return pasted === undefined ? undefined : { name: 'paste', text: pasted };
}

/** The key that one whole sequence stands for, or nothing if the sequence is unknown. */
function keyOf(sequence: string): Input | undefined {
  const name = NAMED[sequence];
  if (name) return { name };
  if (sequence.startsWith('\x1b')) return escapeKey(sequence);
  return /^[\0-\x1f\x80-\x9f]/.test(sequence) ? undefined : characterKey(sequence);
}

/** What may follow an escape character, as one sequence. The first that fits is taken. */
const SEQUENCES = [
  /\[200~.*?\x1b\[201~/, // a paste
  /\[M[^\x1b](?:[\x80-\u07ff]|[^\x1b]{2})/, // a mouse report in the old encoding, whose two last bytes may read as one character
  /\[\[[A-E]/, // a function key of the Linux console
  /\[\d+\$/, // a shifted key of rxvt
  /\[[0-?]*[ -/]*[@-~]/, // any other control sequence
  /O[\d;]*[@-~]/, // the keypad, and some function keys and arrows
  /[\]P^_X][^\0-\x1f]*(?:\x07|\x1b\\)/, // a terminal's answer that is a string
];
/** The start of one of those sequences, with nothing after it yet. */
const STARTS =
  /\[200~(?!.*\x1b\[201~).*|\[M(?![^\x1b][\x80-\u07ff])[^\x1b]{0,2}|\[\[|\[(?!\d+\$)[0-?]*[ -/]*|O[\d;]*|[\]P^_X][^\0-\x1f]*\x1b?|/;
const UNFINISHED = new RegExp(`\\x1b\\x1b?(?:${STARTS.source})$`, 'sy');
/** A sequence, with or without Alt. Failing that, a sequence that was broken off, Alt with a key, or one character. */
const WHOLE = new RegExp(
  `\\x1b\\x1b?(?:${SEQUENCES.map(({ source }) => source).join('|')})|\\x1b\\[[0-?]*|\\x1b[^\\x03\\x1b]|.`,
  'suy',
);
/** The rest of an arrow, a function key or a click, whose escape character came so much earlier that it was taken for Escape. */
const LATE_REST = /^(?:\[[\d;<[]*[A-Z~m]|O[A-DP-S])/;

/** How many milliseconds to wait for more input: after a lone escape, after what may be Alt with a key, and inside a longer sequence. */
const WAITS = { escape: 50, opening: 500, rest: 2000 };

/** Splits terminal input into keys, however it was cut into chunks. The bytes of a sequence never become letters. */
export class KeyDecoder {
  private held = '';
  private previous = '';
  private wasFlushed = false;

  /** If the input ended in what may be the start of a longer key: how long to wait before calling `flush`. */
  get waitMs(): number | undefined {
    if (this.held === '') return undefined;
    if (/^\x1b+$/.test(this.held)) return WAITS.escape;
    return /^\x1b(?:.$|[\]P^_X])/.test(this.held) ? WAITS.opening : WAITS.rest;
  }

  push(chunk: string): Input[] {
    const text = (this.held || this.lateStartOf(chunk)) + chunk;
    const keys: Input[] = [];
    let offset = 0;
    for (; offset < text.length; offset = WHOLE.lastIndex) {
      UNFINISHED.lastIndex = offset;
      if (UNFINISHED.test(text)) break;
      WHOLE.lastIndex = offset;
      keys.push(...this.decode(WHOLE.exec(text)?.[0] ?? ''));
    }
    this.held = text.slice(offset);
    this.wasFlushed = false;
    return keys;
  }

  /** Decodes the input that was held back, since nothing more came in time. */
  flush(): Input[] {
    const { held } = this;
    this.wasFlushed ||= held !== '';
    this.held = '';
    return held === '' ? [] : this.decode(held);
  }

  /** The sequence that was last flushed, if the chunk turns out to be the rest of it. */
  private lateStartOf(chunk: string): string {
    const { previous } = this;
    const isLateKey = previous === '\x1b' && LATE_REST.test(chunk);
    return isLateKey || (this.wasFlushed && startsAnswer(previous + chunk)) ? previous : '';
  }

  private decode(sequence: string): Input[] {
    // An answer that comes just after Escape is not Alt with it.
    if (sequence.startsWith('\x1b\x1b') && answerOf(sequence.slice(1)))
      return [...this.decode('\x1b'), ...this.decode(sequence.slice(1))];
    const endsLine = sequence === '\n' && this.previous === '\r';
    const key = endsLine ? undefined : keyOf(sequence);
    this.previous = sequence;
    return key ? [key] : [];
  }
}
