// The questions that a terminal is asked about images, its answers, and what follows from them.
// See xterm's "Control Sequences", and kitty's graphics protocol.

import { accept, type Checked, refuse } from '../core/checked.js';
import type { Range } from '../core/numbers.js';
import type { Extent } from '../drawing/raster.js';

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
  /** The terminal calls itself a VT220 or later. tmux, screen, the Linux console and Apple's Terminal do not. */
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

const CELL_SIDES: Range = { min: 4, max: 100 };
/** kitty scales an image to its cells, so any size will do where it does not tell. */
const USUAL_CELL: Extent = { width: 10, height: 20 };
/** In a window of more pixels than this, kitty is sent images of half the size. */
const MAX_WINDOW_PIXELS = 2.5e6;
export const SIXEL_COLOURS = 256;

export interface ImageSupport {
  readonly protocol: 'kitty' | 'sixel';
  /** The pixels of an image that one character cell holds. */
  readonly cell: Extent;
}

/** What the terminal has told so far. */
export interface TerminalFacts {
  hasKitty?: boolean;
  attributes?: Attributes;
  cell?: Extent;
  window?: Extent;
  colours?: number;
}

export function learn(facts: TerminalFacts, answer: Answer): void {
  if (answer.kind === 'kitty') facts.hasKitty = true;
  else if (answer.kind === 'attributes') facts.attributes = answer;
  else if (answer.kind === 'colours') facts.colours = answer.count;
  else facts[answer.kind] = answer.size;
}

function cellOf({ cell, window }: TerminalFacts, size: Extent): Extent | undefined {
  const shared = window && {
    width: Math.floor(window.width / size.width),
    height: Math.floor(window.height / size.height),
  };
  const isSane = (side: number): boolean => side >= CELL_SIDES.min && side <= CELL_SIDES.max;
  return [cell, shared].find((found) => found && isSane(found.width) && isSane(found.height));
}

function kittySupport(cell: Extent, size: Extent): ImageSupport {
  const shrink = cell.width * size.width * cell.height * size.height > MAX_WINDOW_PIXELS ? 2 : 1;
  return {
    protocol: 'kitty',
    cell: { width: Math.round(cell.width / shrink), height: Math.round(cell.height / shrink) },
  };
}

/** How images can be shown in a window of `size` cells, or why they cannot. */
export function supportOf(facts: TerminalFacts, size: Extent): Checked<ImageSupport> {
  const { hasKitty, attributes, colours = SIXEL_COLOURS } = facts;
  const cell = cellOf(facts, size);
  if (hasKitty) return accept(kittySupport(cell ?? USUAL_CELL, size));
  if (!attributes) return refuse('the terminal has not said whether it shows them');
  if (attributes.isTmux) return refuse('tmux does not tell whether the terminal around it shows them');
  if (!attributes.hasSixel) return refuse('this terminal has neither kitty nor sixel graphics');
  if (colours < SIXEL_COLOURS) return refuse(`its sixel has ${colours} colours, and ${SIXEL_COLOURS} are needed`);
  return cell ? accept({ protocol: 'sixel', cell }) : refuse('the terminal does not tell the size of its cells');
}
