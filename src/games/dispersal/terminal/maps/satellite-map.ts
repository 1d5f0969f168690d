import { mix, THEME } from '../../../../drawing/colour.js';
import type { Canvas, Style } from '../../../../terminal/canvas.js';
import { type Frame, Lazy, type Paint } from '../../../../terminal/screen.js';
import { type MapStyle, paintLine, paintPreviews, paintRingEdges, paintRingWashes, paintZones } from './aids.js';
import { type Badge, badgeStyle, colourOf, isFlagged, placeBadges, spotsOf } from './badges.js';
import { baseMap } from './base-map.js';
import { countDots } from './dots.js';
import type { MapMaker, MapView } from './map-view.js';
import { mercatorView } from './mercator.js';
import { arcOf, type SatelliteScene } from './scene.js';

/** What stands on both sides of a badge. It gives way to the previews, so it is painted before them. */
const FLANKS = '►◄*';
const POINTER: Style = { fg: THEME.bright, bg: THEME.sky, bold: true };
const ARC: Style = { fg: THEME.bright, bg: 0xd70000, bold: true };

const IMAGE_MAP = new Lazy(() => import('../../drawing/image-map.js'));

function paintFlanks(canvas: Canvas, { x, y, text, satellite }: Badge, scene: SatelliteScene): void {
  canvas.text(x, y, text, isFlagged(satellite, scene) ? ARC : POINTER);
}

function paintBadge(canvas: Canvas, { x, y, text, satellite, spot }: Badge): void {
  const style =
    spot.hidden === 'behind' ? { fg: mix(colourOf(satellite), THEME.sky, 0.2), bg: THEME.sky } : badgeStyle(satellite);
  for (const [index, char] of [...text].entries()) if (!FLANKS.includes(char)) canvas.put(x + index, y, char, style);
}

function paintGround(canvas: Canvas, map: MapView, scene: SatelliteScene, style: MapStyle): void {
  const base = baseMap(map, { isPixel: style.isPixel, isMuted: scene.ringDegrees !== undefined });
  canvas.stamp(base.grid);
  paintRingWashes(canvas, base, scene, style);
  paintZones(canvas, base, scene);
  paintRingEdges(canvas, map, scene, style);
  for (const { x, y, text } of map.labels) canvas.text(x, y, text, { fg: 0xafafd7 });
  paintLine(canvas, map, arcOf(scene), (x, y, dots) => {
    if (countDots(dots) > 1) canvas.put(x, y, style.isPixel ? '•' : '*', ARC);
  });
}

/** Draws the Earth and the satellites in the middle of the canvas, as an image if the frame has those. */
export function paintSatelliteMap(
  room: Canvas,
  frame: Frame,
  makeMap: MapMaker,
  scene: SatelliteScene,
  isPixel: boolean,
): void {
  if (frame.images) frame.images.load(IMAGE_MAP)?.paintImageMap(room, frame, frame.images, makeMap, scene);
  else paintCharacterMap(room, frame, makeMap(room), scene, isPixel);
}

/** In a game, a click on a satellite picks it. */
function paintCharacterMap(room: Canvas, frame: Frame, map: MapView, scene: SatelliteScene, isPixel: boolean): void {
  const canvas = room.centred(map);
  const badges = placeBadges(
    map,
    spotsOf((place) => map.locate(place), scene),
    scene,
  );
  const style = { isPixel, colourLevel: frame.colourLevel };
  paintGround(canvas, map, scene, style);
  for (const badge of badges) paintFlanks(canvas, badge, scene);
  paintPreviews(canvas, map, scene, style);
  for (const { x, y } of scene.advised ? map.locate(scene.advised) : [])
    canvas.put(x, y, '+', { fg: THEME.sky, bg: THEME.gold, bold: true });
  for (const badge of badges) {
    paintBadge(canvas, badge);
    if (scene.previews) frame.onClick(canvas.region(badge), () => ({ name: 'pick', picked: `${badge.satellite}` }));
  }
}

/** For a page that has no keys to change the view. */
export function paintFlatMap(scene: SatelliteScene, isPixel: boolean): Paint {
  return (canvas, frame) => paintSatelliteMap(canvas, frame, mercatorView, scene, isPixel);
}
