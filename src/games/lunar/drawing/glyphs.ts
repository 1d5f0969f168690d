// How the ground and each thing on it look in text. Every thing has a character of its own, so colour only adds to it.

import { mix, THEME } from '../../../drawing/colour.js';
import { noiseAt } from '../../../drawing/noise.js';
import { type Arrow, type Direction, distance, type Position } from '../rules/geometry.js';
import { FOG, type LunarView, type VisibleCell } from '../rules/state.js';
import { type Cell, ROCK, ROUGH, SAFE, TARGET } from '../rules/terrain.js';
import {
  type AlienCell,
  GHOST_ORANGE,
  isHopeless,
  type Looks,
  type Passed,
  type RouteArrow,
  type RoverCell,
  type Scene,
  SIGHT_TINT,
  type SketchCell,
} from './scene.js';
import { type Look, REGOLITH, TERRAIN_LOOKS } from './terrain-looks.js';

/** The sun stands to the north-west: rock is bright on that side, and casts a shadow on the other. */
function litLook(view: LunarView, { row, col }: Position): Look {
  const cell = view.at({ row, col }) ?? SAFE;
  const look = TERRAIN_LOOKS[cell].glyph;
  if (look.bold || cell === FOG) return look;
  // Under fog each move redraws a rim of cells. Flat colours with short codes make that 625 bytes in place of 759.
  if (view.concealment === 'fog') return { ...look, ...TERRAIN_LOOKS[cell].inFog };
  const shelter = Number(view.at({ row: row - 1, col }) === ROCK) + Number(view.at({ row, col: col - 1 }) === ROCK);
  const grained = mix(look.bg ?? REGOLITH, THEME.bright, 0.012 * Math.floor(4 * noiseAt(col, row)));
  return { ...look, bg: mix(grained, 0, shelter * (cell === ROCK ? 0.13 : 0.2)) };
}

export function hopelessLook(ground: Look): Look {
  return { ...ground, bg: mix(ground.bg ?? REGOLITH, 0x870000, 0.4) };
}

export function groundLook(scene: Scene, position: Position): Look {
  const look = litLook(scene.view, position);
  return isHopeless(scene, position) ? hopelessLook(look) : look;
}

export const ROVER: Look = { glyphs: ['@', '@@', '[@]'], fg: THEME.sky, bg: THEME.accent, bold: true };
const WRECK: Look = { glyphs: ['*', '**', '>*<'], fg: THEME.sky, bg: THEME.bad, bold: true };
export const TRAIL: Look = { glyphs: ['·', '· ', ' · '], fg: THEME.accent, bg: 0x1f4258, bold: true };
export const CURSOR: Look = { glyphs: ['+', '[]', '[+]'], fg: THEME.sky, bg: THEME.bright, bold: true };
export const GHOST: Look = { glyphs: ['G', 'G ', '(G)'], fg: THEME.sky, bg: GHOST_ORANGE, bold: true };
const GHOST_WRECK: Look = { ...GHOST, glyphs: WRECK.glyphs };
export const GHOST_TRAIL: Look = { glyphs: ['o', 'o ', ' o '], fg: GHOST_ORANGE, bg: 0x4a2c14, bold: true };
export const PARTING: Look = { glyphs: ['Y', 'Y ', ' Y '], fg: THEME.sky, bg: THEME.bright, bold: true };
const SKETCH = { fg: THEME.bright, bg: 0x5f5faf } as const;

export const ARROWS: Readonly<Record<Direction, string>> = { w: '↑', a: '←', s: '↓', d: '→' };

export function arrowLook(direction: Direction): Look {
  const arrow = ARROWS[direction];
  return { glyphs: [arrow, `${arrow} `, ` ${arrow} `], fg: THEME.sky, bg: THEME.good, bold: true };
}

/**
 * A rover of a fleet shows its number, and only the active one is lit. In a game with meteors a lone digit is a
 * meteor's count, so there a narrow cell shows @ or & in its place.
 */
export function roverLook(view: LunarView, index: number): Look {
  const fate = view.rovers[index]?.fate;
  const digit = `${index + 1}`;
  if (fate && fate !== 'won') return WRECK;
  if (!view.options.rovers) return ROVER;
  const { dynamic } = view.options;
  return index === view.active
    ? { ...ROVER, glyphs: [dynamic ? '@' : digit, `@${digit}`, `[${digit}]`] }
    : { glyphs: [dynamic ? '&' : digit, `${digit} `, ` ${digit} `], fg: THEME.bright, bg: 0x005f87, bold: true };
}

/** Where a cell is one column wide, the arrow alone stands for the alien. */
export function alienLook(facing: Direction): Look {
  const arrow = { w: '▲', a: '◄', s: '▼', d: '►' }[facing];
  const glyphs =
    facing === 'a' ? ([arrow, `${arrow}A`, `${arrow}A `] as const) : ([arrow, `A${arrow}`, ` A${arrow}`] as const);
  return { glyphs, fg: THEME.sky, bg: 0xff5fff, bold: true };
}

/** Aliens that share a cell have no room for their headings. */
function aliensLook({ facing, count }: AlienCell): Look {
  const look = alienLook(facing);
  return count === 1 ? look : { ...look, glyphs: ['A', 'AA', count === 2 ? 'A+A' : 'AAA'] };
}

/** A mark in the middle of rough ground, whose dashes show round it. */
function onRough(mark: string, colours: Pick<Look, 'fg' | 'bg'>): Look {
  return { glyphs: [mark, mark + ROUGH, ROUGH + mark + ROUGH], surround: ROUGH, ...colours, bold: true };
}

/** A pickup or a target keeps its character, between two marks. */
function flanked(look: Look, mark: string): Look {
  const [sign] = look.glyphs;
  return { ...look, glyphs: [sign, mark + sign, mark + sign + mark] };
}

const THREAT = { fg: 0xffafff, bg: 0x5f005f } as const;

/** A cell that an alien will fly to, or may. Rock is only tinted, since no rover can be there. */
export function threatLook(isCertain: boolean, cell: VisibleCell = SAFE): Look {
  const warning = isCertain ? '×' : '?';
  const ground = TERRAIN_LOOKS[cell].glyph;
  if (cell === ROCK) return { ...ground, bg: mix(ground.bg ?? 0, THREAT.bg, 0.6) };
  if (cell === ROUGH) return onRough(warning, THREAT);
  if (!ground.bold) return { glyphs: [warning, `${warning} `, ` ${warning} `], ...THREAT, bold: true };
  const [, ...wider] = flanked(ground, warning).glyphs;
  return { glyphs: [warning, ...wider], ...THREAT, fg: cell === TARGET ? THEME.gold : ground.fg, bold: true };
}

/** Ground that an alien can see is dotted. A pickup keeps its colours. */
export function sightLook(cell: VisibleCell): Look {
  const ground = TERRAIN_LOOKS[cell].glyph;
  if (ground.bold) return flanked(ground, ':');
  const bg = mix(ground.bg ?? REGOLITH, SIGHT_TINT, 0.3);
  if (cell === ROUGH) return onRough(':', { fg: ground.fg, bg });
  return { glyphs: [':', ': ', ' : '], fg: 0xd787d7, bg, bold: true };
}

/** Where a cell is one column wide, the count alone stands for the meteor. */
export function meteorLook(moves: number): Look {
  const colours = moves === 1 ? { fg: THEME.sky, bg: THEME.bad } : { fg: THEME.warn, bg: 0x870000 };
  return { glyphs: [`${moves}`, `!${moves}`, ` !${moves}`], ...colours, bold: true };
}

/** The look's colours with the glyph of the ground beneath it, unless that ground is plain or unseen. */
function over(view: LunarView, position: Position, look: Look): Look {
  const cell = view.at(position) ?? SAFE;
  return cell === SAFE || cell === FOG ? look : { ...TERRAIN_LOOKS[cell].glyph, fg: look.fg, bg: look.bg };
}

/** Under a sketch, a pickup keeps its letter, and rough ground its dashes and some of its colour. */
function sketchStepLook(arrow: Arrow, view: LunarView): Look {
  const cell = view.at(arrow) as Cell;
  const ground = TERRAIN_LOOKS[cell].glyph;
  if (ground.bold) return { ...ground, bg: SKETCH.bg };
  if (cell !== ROUGH) return { ...arrowLook(arrow.direction), ...SKETCH };
  return onRough(ARROWS[arrow.direction], { ...SKETCH, bg: mix(SKETCH.bg, ground.fg ?? 0, 0.5) });
}

function arrowsFor(exits: readonly Direction[]): string {
  return exits.map((exit) => ARROWS[exit]).join('');
}

/** Where a route doubles back, a cell has its arrows in order. A narrow one has room only to say "there and back". */
function exitsLook({ direction, exits }: RouteArrow): Look {
  if (exits.length < 2) return arrowLook(exits[0] ?? direction);
  const arrows = arrowsFor(exits);
  const narrow = /↑↓|↓↑/.test(arrows) ? '↕' : /←→|→←/.test(arrows) ? '↔' : ARROWS[direction];
  return { ...arrowLook(direction), glyphs: [narrow, arrows.slice(0, 2), arrows.slice(0, 3).padEnd(3)] };
}

/** A thing that a route passes through keeps its sign, and has the moves that leave it where there is room. */
function withExits(look: Look, exits: readonly Direction[], sign: string = look.glyphs[0]): Look {
  const text = sign + arrowsFor(exits);
  return exits.length === 0
    ? look
    : { ...look, glyphs: [look.glyphs[0], text.slice(0, 2), text.slice(0, 3).padStart(3)] };
}

/** A route leaves a pickup its letter. In the editor it also leaves rough ground its colour. */
function lightRouteLook(arrow: RouteArrow, view: LunarView): Look {
  const cell = view.at(arrow) as Cell;
  const ground = TERRAIN_LOOKS[cell].glyph;
  if (ground.bold) return withExits(ground, arrow.exits);
  return {
    ...exitsLook(arrow),
    fg: THEME.good,
    bg: cell === SAFE ? 0x1d3b33 : mix(ground.bg ?? 0, ground.fg ?? 0, 0.25),
  };
}

/** Where the route follows the trail, the trail's dot stays. A narrow cell shows the arrow only where the two part. */
function routeLook(step: RouteArrow): Look {
  const { direction, exits, isOnTrail, isParting } = step;
  if (!isOnTrail) return exitsLook(step);
  const [dot, ...wider] = withExits(TRAIL, exits.length > 0 ? exits : [direction]).glyphs;
  return { ...TRAIL, glyphs: [isParting ? ARROWS[direction] : dot, ...wider], fg: THEME.good };
}

/** A rover that a meteor will hit takes the warning's colours, and shows its count where there is room. */
function roverOnMapLook({ index, rover, exits }: RoverCell & Passed, view: LunarView): Look {
  const look = roverLook(view, index);
  const meteor = rover.fate ? undefined : view.meteors.find((cell) => distance(cell, rover.position) === 0);
  if (!meteor) return rover.fate ? look : withExits(look, exits);
  const [glyph] = look.glyphs;
  return { ...meteorLook(meteor.moves), glyphs: [glyph, `${glyph}${meteor.moves}`, `${glyph}!${meteor.moves}`] };
}

/** A pickup keeps its letter between the brackets, in its own colour. */
function landmarkLook(place: Position & Passed, view: LunarView): Look {
  const { glyphs, bold, bg } = TERRAIN_LOOKS[view.at(place) ?? SAFE].glyph;
  const sign = bold ? glyphs[0] : '!';
  const colours = { fg: bold ? bg : THEME.sky, bg: THEME.bright, bold: true };
  return withExits({ glyphs: ['!', `!${sign}`, `>${sign}<`], ...colours }, place.exits, sign);
}

function sketchTipLook(tip: SketchCell & Passed, view: LunarView): Look {
  if (tip.sketch.rover.fate === 'caught') return { ...WRECK, glyphs: ['*', '*A', '>A<'] };
  if (tip.sketch.failure) return WRECK;
  return tip.sketch.rover.fate ? over(view, tip, CURSOR) : withExits(CURSOR, tip.exits);
}

function cursorLook(cursor: Position, view: LunarView): Look {
  const isOnRover = view.rovers.some(({ position }) => distance(position, cursor) === 0);
  const alien = view.aliens.find((other) => distance(other, cursor) === 0);
  const beneath = isOnRover ? ROVER : alien && alienLook(alien.facing);
  return { ...over(view, cursor, CURSOR), ...(beneath && { glyphs: beneath.glyphs }) };
}

/** A cell holds one glyph, so the sketch shows by its steps, and a meteor by the cell that it will hit. */
export const GLYPHS: Looks<LunarView, Look> = {
  ghostTrail: (cell, view) => over(view, cell, GHOST_TRAIL),
  sight: (cell, view) => sightLook(view.at(cell) ?? SAFE),
  trail: (cell, view) => over(view, cell, TRAIL),
  parting: () => PARTING,
  ghost: ({ rover: { fate } }) => (fate && fate !== 'won' ? GHOST_WRECK : GHOST),
  sketchStep: sketchStepLook,
  impact: ({ moves }) => meteorLook(moves),
  threat: (threat, view) => threatLook(threat.isCertain, view.at(threat)),
  sketchLine: null,
  arrow: (arrow, view) => (arrow.showsGround ? lightRouteLook(arrow, view) : routeLook(arrow)),
  landmark: landmarkLook,
  alien: aliensLook,
  rover: roverOnMapLook,
  meteor: null,
  sketchTip: sketchTipLook,
  cursor: cursorLook,
};

/** What is written over a large sprite. The ground shows round it, so a route or a threat need not make way. */
export const LABELS: Looks<LunarView, Look> = {
  ...GLYPHS,
  arrow: routeLook,
  threat: ({ isCertain }) => threatLook(isCertain),
};
