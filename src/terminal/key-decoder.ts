import { type Input, keyOf } from './keys.js';
import { answerOf, startsAnswer } from './terminal-answers.js';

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
/** The start of one of those, with nothing after it yet. */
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

/** How long to wait for more, in milliseconds: after an escape character, after what Alt and a key could be, and later. */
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

  /** Nothing more came, so what was held is all there is. */
  flush(): Input[] {
    const { held } = this;
    this.wasFlushed ||= held !== '';
    this.held = '';
    return held === '' ? [] : this.decode(held);
  }

  /** What was given up on earlier, if the chunk turns out to go on with it. */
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
    return key ? [{ ...key, sequence }] : [];
  }
}
