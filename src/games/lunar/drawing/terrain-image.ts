import { blend, type Colour } from '../../../drawing/colour.js';
import { smoothStep } from '../../../drawing/noise.js';
import { type Extent, Raster, type Rect } from '../../../drawing/raster.js';
import { cellsIn, type Position, type Size } from '../rules/geometry.js';
import { FOG, type VisibleCell } from '../rules/state.js';
import { ROCK, ROUGH, SAFE } from '../rules/terrain.js';
import { BoardPainter } from './board-painter.js';
import { drawShadow, FIXTURES } from './fixtures.js';
import type { Regolith } from './regolith.js';

const HOPELESS: Colour = 0xc01020;
const FOG_COLOUR: Colour = 0x0d1120;
const NEIGHBOURS: readonly Position[] = [...cellsIn({ row: -1, col: -1, rows: 3, cols: 3 })];

/** What a picture of the ground is made from. */
export interface Land {
  at(cell: Position): VisibleCell | undefined;
  isHopeless(cell: Position): boolean;
}

/** From 0 to 1, how much of the ground round a point is marked, given marks for a cell and its eight neighbours. */
function shareAround(marks: readonly number[], across: number, down: number): number {
  const left = across < 0.5 ? 0 : 1;
  const at = 3 * (down < 0.5 ? 0 : 1) + left;
  const right = across + 0.5 - left;
  const above = (marks[at] as number) * (1 - right) + (marks[at + 1] as number) * right;
  const below = (marks[at + 3] as number) * (1 - right) + (marks[at + 4] as number) * right;
  return above + (below - above) * (down < 0.5 ? down + 0.5 : down - 0.5);
}

/** The ground of the cells in a window, with all that stands on it. A cell is drawn again only when it or a neighbour changes. */
export class TerrainImage {
  readonly raster: Raster;
  private readonly drawn: string[] = [];

  constructor(
    private readonly size: Size,
    private readonly tile: Extent,
    private readonly regolith: Regolith,
  ) {
    this.raster = new Raster(size.cols * tile.width, size.rows * tile.height);
  }

  update(land: Land, first: Position): Raster {
    const painter = new BoardPainter(this.raster, this.tile, first);
    let index = 0;
    for (const cell of cellsIn({ ...first, ...this.size })) {
      const around = NEIGHBOURS.map(({ row, col }) => ({ row: cell.row + row, col: cell.col + col }));
      const kinds = around.map((near) => land.at(near));
      const key = `${cell.row} ${cell.col} ${kinds.join()} ${land.isHopeless(cell)}`;
      if (this.drawn[index] !== key) this.drawCell(painter, around, kinds, land.isHopeless(cell));
      this.drawn[index++] = key;
    }
    return this.raster;
  }

  private drawCell(
    painter: BoardPainter,
    around: readonly Position[],
    kinds: readonly (VisibleCell | undefined)[],
    isHopeless: boolean,
  ): void {
    const cell = around[4] as Position;
    const marksOf = (kind: VisibleCell): number[] => kinds.map((near) => Number((near ?? kinds[4]) === kind));
    const rect = painter.rectOf(cell);
    this.raster.clip = rect;
    this.drawGround(rect, cell, marksOf(ROUGH));
    if (isHopeless) painter.tint(cell, HOPELESS, 0.36);
    for (const [index, near] of around.entries()) if (kinds[index] === ROCK) drawShadow(painter, near);
    for (const [index, near] of around.entries()) FIXTURES[kinds[index] ?? SAFE]?.(painter, near);
    if (kinds.includes(FOG)) this.drawFog(rect, marksOf(FOG));
  }

  /** A faint line along two sides keeps the cells countable. */
  private drawGround(
    { x: left, y: top, width, height }: Rect,
    { row, col }: Position,
    roughMarks: readonly number[],
  ): void {
    const { smooth, rough, ragged } = this.regolith;
    const { pixels, width: stride } = this.raster;
    const isNearRough = roughMarks.includes(1);
    const corner = ((row * height) % smooth.height) * smooth.width + ((col * width) % smooth.width);
    for (let y = 0; y < height; y++) {
      for (let x = 0, from = corner + y * smooth.width; x < width; x++, from++) {
        const share = isNearRough ? shareAround(roughMarks, (x + 0.5) / width, (y + 0.5) / height) : 0;
        const roughness = share > 0 ? smoothStep(0.46, 0.58, share + 0.2 * (ragged[from] as number)) : 0;
        const colour = blend(smooth.pixels[from] as number, rough.pixels[from] as number, (256 * roughness) | 0);
        pixels[(top + y) * stride + left + x] = x === 0 || y === 0 ? blend(colour, 0, 48) : colour;
      }
    }
  }

  /** It thickens over the first cell that is out of sight, and leaves the middle of every cell in sight clear. */
  private drawFog(rect: Rect, fogMarks: readonly number[]): void {
    const fogAt = (x: number, y: number): number =>
      shareAround(fogMarks, (x - rect.x) / rect.width, (y - rect.y) / rect.height);
    this.raster.shade(rect, FOG_COLOUR, (x, y) => 0.88 * smoothStep(0.25, 0.98, fogAt(x, y)));
  }
}
