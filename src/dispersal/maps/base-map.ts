import { Canvas, Grid, type Point } from '../../terminal/canvas.js';
import { mix } from '../../terminal/colour.js';
import { THEME } from '../../terminal/theme.js';
import type { Chart } from './chart.js';
import { countDots, Dots, shading } from './dots.js';
import { GRATICULE, LAND, landColour, OCEAN, SPHERE } from './earth.js';

const GRID_LINE = 0x3f6fa5;

interface Layers {
  readonly sphere: Dots;
  readonly land: Dots;
  readonly graticule: Dots;
}

function paintCell(canvas: Canvas, chart: Chart, { sphere, land, graticule }: Layers, { x, y }: Point): void {
  const sea = mix(THEME.sky, OCEAN, countDots(sphere.at(x, y)) / 8);
  if (land.at(x, y) === 0) {
    canvas.put(x, y, graticule.at(x, y) === 0 ? ' ' : '.', { fg: GRID_LINE, bg: sea });
    return;
  }
  const { lat, lon } = chart.placeAt({ x, y });
  const fg = landColour(lat, lon);
  canvas.put(x, y, shading(land.at(x, y)), { fg, bg: mix(sea, mix(fg, 0, 0.55), countDots(land.at(x, y)) / 8) });
}

function draw(chart: Chart): Grid {
  const grid = new Grid(chart.width, chart.height);
  const canvas = new Canvas(grid);
  const layers = {
    sphere: new Dots(chart).fill(chart.projections, SPHERE),
    land: new Dots(chart).fill(chart.projections, LAND),
    graticule: new Dots(chart).stroke(chart.projections, GRATICULE),
  };
  for (let y = 0; y < chart.height; y++) {
    for (let x = 0; x < chart.width; x++) if (layers.sphere.at(x, y) !== 0) paintCell(canvas, chart, layers, { x, y });
  }
  for (const { x, y, text } of chart.labels) canvas.text(x, y, text, { fg: 0xafafd7 });
  return grid;
}

let latest: { readonly key: string; readonly grid: Grid } | undefined;

/** The Earth without satellites. The last one is kept, since most moves do not change it. */
export function baseMap(chart: Chart): Grid {
  if (latest?.key !== chart.key) latest = { key: chart.key, grid: draw(chart) };
  return latest.grid;
}
