import { type Colour, mix, THEME } from '../../../../drawing/colour.js';
import type { Point } from '../../../../drawing/raster.js';
import { Canvas, Grid } from '../../../../terminal/canvas.js';
import { type Vector, vectorOf } from './circles.js';
import { braille, countDots, Dots, outlineOf, shading } from './dots.js';
import { GRATICULE, LAND, landColour, OCEAN, SPHERE } from './earth.js';
import type { MapView, Place } from './map-view.js';

const GRID_LINE = 0x3f6fa5;
const RIM = 0x5fafff;
const MUTED_GROUND = 0x121a28;
const LIGHTER: Readonly<Record<string, string>> = { '#': ':', '%': ':', o: '.', '"': "'" };

type Layers = Readonly<Record<'sphere' | 'rim' | 'land' | 'coast' | 'graticule', Dots>>;

/** A cell's colours before the light falls on them. */
interface Ink {
  readonly char: string;
  readonly fg: Colour;
  readonly bg: Colour;
}

export interface BaseMap {
  readonly grid: Grid;
  /** Where the middle of each cell is, row by row, if it is on the Earth. */
  readonly points: readonly (Vector | undefined)[];
}

interface EarthStyle {
  readonly isPixel: boolean;
  /** The Earth stays in the background, behind a game. */
  readonly isMuted: boolean;
}

/** Land is filled with characters of its shape. */
function textInk({ land, graticule, rim }: Layers, { x, y }: Point, sea: Colour, soil: Colour): Ink {
  if (land.at(x, y) !== 0)
    return { char: shading(land.at(x, y)), fg: soil, bg: mix(sea, mix(soil, 0, 0.55), countDots(land.at(x, y)) / 8) };
  if (countDots(rim.at(x, y)) > 1) return { char: shading(rim.at(x, y)), fg: RIM, bg: sea };
  return { char: countDots(graticule.at(x, y)) > 1 ? '.' : ' ', fg: GRID_LINE, bg: sea };
}

/** Lines of braille dots, over a wash of colour. A cell has one ink, so a coast hides the graticule. */
function pixelInk({ land, coast, graticule, rim }: Layers, { x, y }: Point, sea: Colour, soil: Colour): Ink {
  const isInland = countDots(land.at(x, y)) > 3;
  const bg = isInland ? mix(soil, 0, 0.55) : sea;
  if (rim.at(x, y) !== 0) return { char: braille(rim.at(x, y) | coast.at(x, y)), fg: RIM, bg };
  if (coast.at(x, y) !== 0) return { char: braille(coast.at(x, y)), fg: mix(soil, THEME.bright, 0.3), bg };
  return { char: braille(graticule.at(x, y)), fg: isInland ? mix(soil, 0, 0.3) : GRID_LINE, bg };
}

function layersOf(map: MapView): Layers {
  const outline = outlineOf(map.projections, SPHERE);
  const shore = outlineOf(map.projections, map.land?.() ?? LAND);
  return {
    sphere: new Dots(map).fill(outline),
    rim: new Dots(map).stroke(map.isRound ? outline : []),
    land: new Dots(map).fill(shore),
    coast: new Dots(map).stroke(shore),
    graticule: new Dots(map).stroke(outlineOf(map.projections, GRATICULE)),
  };
}

/** Dimmer, and with light characters for the heavy ones, so that it recedes without colour too. */
function muted({ char, fg, bg }: Ink): Ink {
  const ground = mix(bg, MUTED_GROUND, 0.5);
  return { char: LIGHTER[char] ?? char, fg: mix(fg, ground, 0.55), bg: ground };
}

/** Gives the place of the cell, if it is on the Earth. */
function paintCell(canvas: Canvas, map: MapView, layers: Layers, cell: Point, style: EarthStyle): Place | undefined {
  const { x, y } = cell;
  const cover = countDots(layers.sphere.at(x, y));
  if (cover === 0 && layers.rim.at(x, y) === 0) return undefined;
  const place = map.placeAt(cell);
  const isLand = (layers.land.at(x, y) | layers.coast.at(x, y)) !== 0;
  const ink = (style.isPixel ? pixelInk : textInk)(
    layers,
    cell,
    OCEAN,
    isLand ? landColour(place.lat, place.lon) : OCEAN,
  );
  const { char, fg, bg } = style.isMuted && ink.fg !== RIM ? muted(ink) : ink;
  const light = map.lightAt?.(cell) ?? 1;
  canvas.put(x, y, char, { fg: mix(0, fg, 0.3 + 0.7 * light), bg: mix(THEME.sky, bg, cover > 4 ? light : 0) });
  return cover > 4 ? place : undefined;
}

function draw(map: MapView, style: EarthStyle): BaseMap {
  const grid = new Grid(map.width, map.height);
  const canvas = new Canvas(grid);
  const layers = layersOf(map);
  const points: (Vector | undefined)[] = [];
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      const place = paintCell(canvas, map, layers, { x, y }, style);
      points.push(place && vectorOf(place));
    }
  }
  return { grid, points };
}

let latest: { readonly key: string; readonly base: BaseMap } | undefined;

/** The Earth without satellites. The last one is kept, since most moves do not change it. That saves 6 to 8 ms a move. */
export function baseMap(map: MapView, style: EarthStyle): BaseMap {
  const key = `${map.key} ${style.isPixel} ${style.isMuted}`;
  if (latest?.key !== key) latest = { key, base: draw(map, style) };
  return latest.base;
}
