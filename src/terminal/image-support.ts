import { accept, type Checked, refuse } from '../core/checked.js';
import type { Range } from '../core/numbers.js';
import type { Extent } from '../drawing/raster.js';
import type { Answer, Attributes } from './terminal-answers.js';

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
