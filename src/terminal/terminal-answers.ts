import type { Extent } from '../drawing/raster.js';

// What a terminal says when it is asked about images. See xterm's "Control Sequences", and kitty's graphics protocol.

export const QUESTIONS = {
  /** Tries an image of one pixel, and shows nothing. */
  kitty: '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\',
  /** Some terminals tell only the size of their window. */
  cellSize: '\x1b[14t\x1b[16t',
  sixelColours: '\x1b[?1;1;0S',
  /** Every terminal answers this, and in order. So once it has, it has dealt with all that was sent before. */
  attributes: '\x1b[c',
} as const;

export interface Attributes {
  /** It calls itself a VT220 or later. tmux, screen, the Linux console and Apple's Terminal do not. */
  readonly isVt220: boolean;
  readonly hasSixel: boolean;
  /** The answer is that of a tmux built with sixel, which says nothing of the terminal around it. */
  readonly isTmux: boolean;
}

export type Answer =
  | { readonly kind: 'kitty' }
  | { readonly kind: 'cell' | 'window'; readonly size: Extent }
  | { readonly kind: 'colours'; readonly count: number }
  | ({ readonly kind: 'attributes' } & Attributes);

/** An answer, or any start of one. */
const ANSWER_START =
  /^\x1b(?:_(?:G(?:i(?:=\d*(?:;(?:OK?|E[A-Z]*(?::[ -~]*)?)?(?:\x1b|\x1b\\.*)?)?)?)?)?|\[(?:\?[\d;]*(?:[cS].*)?|[46](?:;[\d;]*(?:t.*)?)?)?)$/s;

export function startsAnswer(text: string): boolean {
  return ANSWER_START.test(text);
}

const VT220 = 62;
const TMUX_WITH_SIXEL = '1;2;4';

/** The first number is the kind of terminal, and the rest are what it can do. */
function attributesOf(numbers: string): Attributes {
  const [kind, ...features] = numbers.split(';');
  return { isVt220: Number(kind) >= VT220, hasSixel: features.includes('4'), isTmux: numbers === TMUX_WITH_SIXEL };
}

export function answerOf(sequence: string): Answer | undefined {
  if (sequence === '\x1b_Gi=31;OK\x1b\\') return { kind: 'kitty' };
  const [, code, height, width] = /^\x1b\[([46]);(\d+);(\d+)t$/.exec(sequence) ?? [];
  if (code) return { kind: code === '6' ? 'cell' : 'window', size: { width: Number(width), height: Number(height) } };
  const count = /^\x1b\[\?1;0;(\d+)S$/.exec(sequence)?.[1];
  if (count) return { kind: 'colours', count: Number(count) };
  const attributes = /^\x1b\[\?([\d;]*)c$/.exec(sequence)?.[1];
  return attributes === undefined ? undefined : { kind: 'attributes', ...attributesOf(attributes) };
}
