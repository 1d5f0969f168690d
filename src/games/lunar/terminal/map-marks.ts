// What lies over the ground, as characters. The text map draws all of it, and the pixel map what no sprite can say.

import { mix } from '../../../drawing/colour.js';
import { type Arrow, distance, neighbour, type Position, routeArrows } from '../rules/geometry.js';
import { alienThreats } from '../rules/previews.js';
import { FOG, type LunarView } from '../rules/state.js';
import { type Cell, ROUGH, SAFE, TARGET } from '../rules/terrain.js';
import {
  ARROWS,
  alienLook,
  arrowLook,
  CURSOR,
  LOOKS,
  type Look,
  meteorLook,
  ROVER,
  roverLook,
  SKETCH,
  TRAIL,
  threatLook,
  WRECK,
} from './looks.js';
import { hazardsOf, roversByDepth, type Scene } from './scene.js';

type MapMark = readonly [position: Position, look: Look];

/** A mark takes on the character of the ground beneath it, unless that is plain or unseen. */
export function over(view: LunarView, position: Position, mark: Look): Look {
  const cell = view.at(position) ?? SAFE;
  return cell === SAFE || cell === FOG ? mark : { ...LOOKS[cell], fg: mark.fg, bg: mark.bg };
}

/** In the trail's colours, and with its dot. A narrow cell has room for the arrow only where that is needed. */
function arrowOnTrail({ direction }: Arrow, isNeeded: boolean): Look {
  const arrow = ARROWS[direction];
  const [dot] = TRAIL.glyphs;
  return { ...TRAIL, glyphs: [isNeeded ? arrow : dot, dot + arrow, ` ${dot}${arrow}`], fg: arrowLook(direction).bg };
}

/** Where the route follows the trail the trail shows, and an arrow says where the two part. */
export function arrowMarks({ view, arrows = [] }: Scene, trail: readonly Position[]): MapMark[] {
  if (arrows.length === 0) return [];
  const keyOf = ({ row, col }: Position): number => row * view.cols + col;
  const driven = new Set(trail.map(keyOf));
  return arrows.flatMap((arrow, index): MapMark[] => {
    if (view.at(arrow) === TARGET) return [];
    if (!driven.has(keyOf(arrow))) return [[arrow, arrowLook(arrow.direction)]];
    return [[arrow, arrowOnTrail(arrow, index === 0 || !driven.has(keyOf(neighbour(arrow, arrow.direction))))]];
  });
}

/** Pickups keep their letter, and rough ground its colour. */
function strokeLook(view: LunarView, arrow: Arrow): Look {
  const cell = view.at(arrow) as Cell;
  if (LOOKS[cell].bold) return { ...LOOKS[cell], bg: SKETCH.bg };
  return {
    ...arrowLook(arrow.direction),
    ...SKETCH,
    ...(cell === ROUGH && { bg: mix(SKETCH.bg, LOOKS[ROUGH].fg ?? 0, 0.5) }),
  };
}

export function sketchMarks({ view, sketch }: Scene): MapMark[] {
  const arrows = sketch && view.rover ? routeArrows(view.rover.position, sketch.route.join('')) : [];
  return arrows.map((arrow) => [arrow, strokeLook(view, arrow)]);
}

/** The pencil's point, or the cell where its sketch fails. */
export function tipMarks({ view, sketch }: Scene): MapMark[] {
  if (!sketch?.shorter) return [];
  const { failure, rover } = sketch;
  return [failure ? [failure, WRECK] : [rover.position, rover.fate ? over(view, rover.position, CURSOR) : CURSOR]];
}

/** Of two warnings on one cell the graver shows: an alien's, or else that of the sooner meteor. */
export function warningMarks(scene: Scene): MapMark[] {
  const view = hazardsOf(scene);
  return [
    ...view.meteors.toReversed().map((meteor): MapMark => [meteor, meteorLook(meteor.moves)]),
    ...alienThreats(view).map((threat): MapMark => [threat, threatLook(threat.isCertain, scene.view.at(threat))]),
  ];
}

export function alienMarks(scene: Scene): MapMark[] {
  return hazardsOf(scene).aliens.map((alien) => [alien, alienLook(alien.facing)]);
}

/** A rover that stands on a meteor's mark takes its colours, and its count where there is room. */
export function roverMarks({ view }: Scene): MapMark[] {
  return roversByDepth(view).map(([index, { position, fate }]) => {
    const look = roverLook(view, index);
    const meteor = fate ? undefined : view.meteors.find((mark) => distance(mark, position) === 0);
    if (!meteor) return [position, look];
    const [mark] = look.glyphs;
    return [
      position,
      { ...meteorLook(meteor.moves), glyphs: [mark, `${mark}${meteor.moves}`, `${mark}!${meteor.moves}`] },
    ];
  });
}

function cursorMarks({ view, cursor }: Scene): MapMark[] {
  if (!cursor) return [];
  const isOnRover = view.rovers.some(({ position }) => distance(position, cursor) === 0);
  return [[cursor, { ...over(view, cursor, CURSOR), ...(isOnRover && { glyphs: ROVER.glyphs }) }]];
}

/** Everything above the trail, the lowest first. */
export function allMarks(scene: Scene, trail: readonly Position[]): MapMark[] {
  return [
    ...sketchMarks(scene),
    ...warningMarks(scene),
    ...arrowMarks(scene, trail),
    ...alienMarks(scene),
    ...roverMarks(scene),
    ...tipMarks(scene),
    ...cursorMarks(scene),
  ];
}
