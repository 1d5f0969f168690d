import type { Extent } from '../../../drawing/raster.js';
import type { Size } from '../rules/geometry.js';

/** As shares of a line of text: the rulers' height, a digit's width, and a tile's side at most and where the map scrolls. */
const SIZES = { ruler: 0.9, digit: 0.42, largest: 3.5, scrolling: 1.3 };

/** How a board is laid out in an image, in pixels. */
export interface BoardLayout {
  /** One cell of the board. It is never smaller than a character, so that a click can pick any. */
  readonly tile: Extent;
  /** How many cells show. */
  readonly room: Size;
  /** What the rulers take at the left and at the top. */
  readonly margin: Extent;
}

/** `area` is in characters, and `cell` is the pixels in one. */
export function boardLayout(area: Extent, cell: Extent, board: Size): BoardLayout {
  const margin = {
    width: Math.ceil(SIZES.digit * cell.height * `${board.rows - 1}`.length) + 6,
    height: Math.ceil(SIZES.ruler * cell.height),
  };
  const width = area.width * cell.width - margin.width;
  const height = area.height * cell.height - margin.height;
  const side = Math.floor(Math.min(width / board.cols, height / board.rows, SIZES.largest * cell.height));
  const whole = { width: side, height: Math.max(side, cell.height) };
  const scrolling = Math.round(SIZES.scrolling * cell.height);
  const tile =
    side >= cell.width && whole.height * board.rows <= height ? whole : { width: scrolling, height: scrolling };
  return { tile, margin, room: { rows: Math.floor(height / tile.height), cols: Math.floor(width / tile.width) } };
}
