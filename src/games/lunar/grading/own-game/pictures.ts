// Finds the pictures of a board in a program's output. Glyphs, borders and spacing are free, so a picture is known by
// counting: some glyph appears on each of its lines in proportion to the rocks in that row.

import { enteredCells } from '../../rules/geometry.js';
import { type Cell, ROCK, ROUGH } from '../../rules/terrain.js';
import { type Drive, routeOf } from './drives.js';

/** Enough for every picture of a short game. The rest come from a program that prints for ever. */
const MAX_LINES = 6000;
/** A prompt may share the first row's line, and the rover or a gauge may add a glyph to another. */
const ODD_ROCK_ROWS = 3;
/** The rover also hides or wears away the rough ground on its route. */
const ODD_ROUGH_ROWS = 5;
/** Rows may have a rule or a gap between them, or be drawn twice as tall. */
const STRIDES = [1, 2, 3];

interface Line {
  readonly text: string;
  readonly counts: ReadonlyMap<string, number>;
}

/** One line for each row of the board. */
type Picture = readonly Line[];

function linesOf(output: string): Line[] {
  const known = new Map<string, Line>();
  return output.split('\n', MAX_LINES).map((text) => {
    const counts = new Map<string, number>();
    if (!known.has(text)) {
      for (const glyph of text) counts.set(glyph, (counts.get(glyph) ?? 0) + 1);
      known.set(text, { text, counts });
    }
    return known.get(text) as Line;
  });
}

function countsOf(cell: Cell, cells: readonly string[]): number[] {
  return cells.map((row) => row.split(cell).length - 1);
}

/** Whether some glyph follows the wanted counts. A cell may be several glyphs wide, and a border may add more. */
function showsCounts(picture: Picture, wanted: readonly number[], oddRows: number): boolean {
  const fullest = picture[wanted.lastIndexOf(Math.max(...wanted))];
  return [...(fullest?.counts.keys() ?? [])].some((glyph) =>
    [1, 2, 3].some((width) => {
      const extras = picture.map(({ counts }, row) => (counts.get(glyph) ?? 0) - width * Number(wanted[row]));
      const usual = extras.toSorted((a, b) => a - b)[extras.length >> 1];
      return Number(usual) >= 0 && extras.filter((extra) => extra !== usual).length <= oddRows;
    }),
  );
}

function* picturesIn(output: string, cells: readonly string[]): Generator<Picture> {
  const lines = linesOf(output);
  const rocks = countsOf(ROCK, cells);
  for (let top = 0; top < lines.length; top++) {
    const picture = STRIDES.map((stride) => cells.flatMap((_, row) => lines[top + stride * row] ?? []))
      .filter((rows) => rows.length === cells.length && new Set(rows).size > cells.length / 2)
      .find((rows) => showsCounts(rows, rocks, ODD_ROCK_ROWS));
    if (!picture) continue;
    yield picture;
    top += cells.length - 1;
  }
}

export function showsBoard(output: string, { cells }: Drive): boolean {
  return !picturesIn(output, cells).next().done;
}

/** Why the output's pictures do not show the drive, or `undefined` if they do. */
export function faultOfPictures(output: string, { cells, site, moves }: Drive): string | undefined {
  const pictures = [...picturesIn(output, cells)];
  if (!pictures.some((picture) => showsCounts(picture, countsOf(ROUGH, cells), ODD_ROUGH_ROWS)))
    return 'a picture of the board, with a line for each row, in which rock and rough ground can be told apart.';
  // The first move may have no picture before it, and the last none after it.
  const rows = enteredCells(site, routeOf(moves.slice(0, -1))).map(({ row }) => row);
  let followed = 1;
  for (const [index, picture] of pictures.slice(1).entries()) {
    const row = rows[followed];
    if (row !== undefined && picture[row]?.text !== pictures[index]?.[row]?.text) followed++;
  }
  return followed < rows.length ? 'a new picture after each move, with the rover in its new place.' : undefined;
}
