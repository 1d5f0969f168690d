// Lays the frame that Ink wrote over the pictures. Ink's padding has no style, and lets the pictures show through.

import stringWidth from 'string-width';
import { type Colour, rgb } from '../drawing/colour.js';
import { attributesOf, type Canvas, type Style } from './canvas.js';
import { XTERM_COLOURS } from './palette.js';
import { SINGLE_WIDTH } from './single-width.js';

const STYLE_CODE = /\x1b\[([\d;]*)m/;

/** What each of Ink's text styles is written as, and what ends it. */
const SWITCHES: Readonly<Record<number, Style>> = {
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  7: { inverse: true },
  9: { strikethrough: true },
  22: { bold: false, dim: false },
  23: { italic: false },
  24: { underline: false },
  27: { inverse: false },
  29: { strikethrough: false },
  39: { fg: undefined },
  49: { bg: undefined },
};

let segmenter: Intl.Segmenter | undefined;

function cellsOf(text: string): ArrayLike<string> {
  if (SINGLE_WIDTH.test(text)) return text;
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].flatMap(({ segment }) => {
    const width = stringWidth(segment);
    return [width === 0 ? '?' : segment, ...new Array<string>(Math.max(0, width - 1)).fill('')];
  });
}

/** `code` is that of a foreground: 30 to 37 and 90 to 97 for named colours, and 38 for any other. */
function colourOf(code: number, [kind, red = 0, green = 0, blue = 0]: readonly number[]): Colour | undefined {
  if (code === 38) return kind === 5 ? XTERM_COLOURS[red] : rgb(red, green, blue);
  return XTERM_COLOURS[code >= 90 ? code - 82 : code - 30];
}

/** Ink writes one change of style per code. */
function restyled(style: Style, parameters: string): Style {
  const [code = 0, ...values] = parameters.split(';').map(Number);
  if (code === 0) return {};
  if (code in SWITCHES) return { ...style, ...SWITCHES[code] };
  const isBackground = (code >= 40 && code <= 48) || code >= 100;
  return isBackground ? { ...style, bg: colourOf(code - 10, values) } : { ...style, fg: colourOf(code, values) };
}

function drawLine(canvas: Canvas, line: string, y: number): void {
  let style: Style = {};
  let x = 0;
  for (const [index, part] of line.split(STYLE_CODE).entries()) {
    if (index % 2 === 1) style = restyled(style, part);
    const cells = index % 2 === 1 ? '' : cellsOf(part);
    const isPadding = style.fg === undefined && style.bg === undefined && attributesOf(style) === 0;
    for (let cell = 0; cell < cells.length; cell++, x++) {
      if (!isPadding || cells[cell] !== ' ') canvas.put(x, y, cells[cell] ?? '', style);
    }
  }
}

export function drawInkText(canvas: Canvas, frame: string): void {
  for (const [y, line] of frame.split('\n').entries()) drawLine(canvas, line, y);
}
