// The game in words alone, for a screen reader.

import { distance, HEADINGS, type Position, positionsOf } from '../rules/geometry.js';
import { type MovePreview, previewMoves } from '../rules/move-preview.js';
import type { Fate } from '../rules/rover.js';
import { FUEL, TERRAIN } from '../rules/terrain.js';
import type { LunarView } from '../rules/view.js';

const OUTCOME_WARNINGS: Readonly<Partial<Record<Fate | 'hit', string>>> = {
  destroyed: 'which would destroy the rover',
  'out-of-fuel': 'which would empty the tank',
  caught: 'where an alien would catch the rover',
  hit: 'where a meteor is about to strike',
};

function sideLine({ direction, cell, fate }: MovePreview): string {
  const { name } = HEADINGS[direction];
  const ground = cell === undefined ? 'the edge of the board' : TERRAIN[cell].name;
  const warning = fate && OUTCOME_WARNINGS[fate];
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${ground}${warning ? `, ${warning}` : ''}.`;
}

function wayTo(from: Position, to: Position): string {
  const down = to.row - from.row;
  const right = to.col - from.col;
  const legs = [
    down && `${Math.abs(down)} ${down > 0 ? 'down' : 'up'}`,
    right && `${Math.abs(right)} ${right > 0 ? 'right' : 'left'}`,
  ];
  return legs.filter(Boolean).join(' and ');
}

function nearest(from: Position, places: readonly Position[]): Position | undefined {
  return places.reduce<Position | undefined>(
    (best, next) => (best && distance(from, best) <= distance(from, next) ? best : next),
    undefined,
  );
}

function landmarkLines(view: LunarView, from: Position): string[] {
  const fuel = positionsOf(view.toRows(), FUEL).filter((place) => distance(from, place) > 0);
  const landmarks = { 'The target': view.targets, 'The nearest fuel': fuel };
  return Object.entries(landmarks).flatMap(([name, places]) => {
    const place = nearest(from, places);
    return place ? [`${name} is ${wayTo(from, place)}.`] : [];
  });
}

/** What lies on each side of the rover and where the target is, or before landing, what the board is like. */
export function surroundings(view: LunarView): string[] {
  const { rover, targets } = view;
  if (view.outcome !== 'unfinished') return [];
  if (rover && !view.isLanding)
    return [...previewMoves(view, rover).map(sideLine), ...landmarkLines(view, rover.position)];
  const target = targets[0]
    ? `The target is at row ${targets[0].row}, column ${targets[0].col}.`
    : 'The target is hidden.';
  return [`The board has rows 0 to ${view.rows - 1} and columns 0 to ${view.cols - 1}.`, target];
}
