// What the Moon does after a rover has moved: aliens fly, and meteors fall.

import type { Step } from '../../../core/game.js';
import { fly } from './aliens.js';
import { distance, type Position } from './geometry.js';
import { METEOR_DAMAGE, markAfter, struck } from './meteors.js';
import type { LunarRover } from './rover.js';
import type { LunarState } from './state.js';
import type { Lunar } from './types.js';

type Turn = Step<Lunar>;

function positionsOfLiving({ rovers }: LunarState): Position[] {
  return rovers.filter((rover) => !rover.fate).map((rover) => rover.position);
}

/** Does something to each rover that is still driving and stands on one of the places. */
function affectRovers(
  { state, events }: Turn,
  places: readonly Position[],
  kind: 'caught' | 'hit',
  change: (rover: LunarRover) => LunarRover,
): Turn {
  const rovers = state.rovers.map((rover) =>
    !rover.fate && places.some((place) => distance(place, rover.position) === 0) ? change(rover) : rover,
  );
  const news = rovers.flatMap((rover, index) => (rover === state.rovers[index] ? [] : [{ kind, index, rover }]));
  return news.length === 0 ? { state, events } : { state: { ...state, rovers }, events: [...events, ...news] };
}

function catchRovers(turn: Turn, among: readonly Position[]): Turn {
  return affectRovers(turn, among, 'caught', (rover) => rover.endedBy('caught'));
}

/** A rover that drove into an alien is caught before the alien can fly on. */
function afterAliens(turn: Turn, driven: Position): Turn {
  const { state, events } = catchRovers(
    turn,
    turn.state.aliens.filter((alien) => distance(alien, driven) === 0),
  );
  const prey = positionsOfLiving(state);
  if (prey.length === 0) return { state, events };
  const aliens = state.aliens.map((alien) => fly(alien, prey, state.surface));
  return catchRovers({ state: { ...state, aliens }, events }, aliens);
}

function afterMeteors({ state, events }: Turn, driven: Position): Turn {
  const { dynamic, seed = '' } = state.setup;
  const falling = state.meteors.filter(({ moves }) => moves === 1);
  const later = state.meteors
    .filter(({ moves }) => moves > 1)
    .map((meteor) => ({ ...meteor, moves: meteor.moves - 1 }));
  const meteors = dynamic ? [...later, ...markAfter(state.moves, seed, driven, state.surface)] : later;
  const next = { ...state, meteors, surface: falling.reduce(struck, state.surface) };
  return affectRovers({ state: next, events }, falling, 'hit', (rover) => rover.damagedBy(METEOR_DAMAGE));
}

/** `driven` is where the rover that moved now stands. */
export function afterHazards(turn: Turn, driven: Position): Turn {
  const { aliens, meteors, setup } = turn.state;
  const flown = aliens.length > 0 ? afterAliens(turn, driven) : turn;
  return setup.dynamic || meteors.length > 0 ? afterMeteors(flown, driven) : flown;
}

export function hasHazards({ aliens, setup }: Pick<LunarState, 'aliens' | 'setup'>): boolean {
  return aliens.length > 0 || setup.dynamic === true;
}
