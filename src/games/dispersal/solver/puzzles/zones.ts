// The zones of a puzzle. Each is put in the way of a win that is too short or too plain, so none is idle.

import type { Range } from '../../../../core/numbers.js';
import type { Random } from '../../../../core/random.js';
import type { Zone } from '../../rules/setup.js';
import type { Draft } from './draft.js';
import { isPlain, type Journey } from './ideas.js';
import { coordinatesOf, DEGREE, distance, latitudeOf, nearest, PLACES, type Place, placeAt } from './lattice.js';
import { type Leg, openPlaces, type Share, startsOf, WinSearch } from './search.js';

const RADII: readonly number[] = [20, 25, 35, 40];
/** Farther from the equator, the flat map would cut off much of a zone. */
const MAX_LATITUDE = 45;
/** No place is this near to a zone's edge, so the eye can tell which are inside. */
const EDGE_MARGIN = 0.9 * DEGREE;

interface Circle {
  readonly centre: Place;
  readonly radius: number;
}

let allCircles: readonly Circle[] | undefined;

function hasPlainEdge({ centre, radius }: Circle): boolean {
  return PLACES.every((place) => Math.abs(distance(place, centre) - radius) > EDGE_MARGIN);
}

function circles(): readonly Circle[] {
  allCircles ??= PLACES.filter((place) => Math.abs(latitudeOf(place)) <= MAX_LATITUDE)
    .flatMap((centre) => RADII.map((degrees) => ({ centre, radius: degrees * DEGREE })))
    .filter(hasPlainEdge);
  return allCircles;
}

function overlaps({ centre, radius }: Circle, zone: Zone): boolean {
  return distance(centre, placeAt(zone.centre)) < radius + zone.degrees * DEGREE;
}

/** A zone that bars one of the moves, and leaves the draft's own walk and the other zones alone. */
function zoneAgainst(win: readonly Leg[], draft: Draft, zones: readonly Zone[], random: Random): Zone | undefined {
  const landings = win.map(({ to }) => to);
  const fitting = circles().filter(
    (circle) =>
      nearest(circle.centre, landings) < circle.radius &&
      nearest(circle.centre, draft.trodden) > circle.radius &&
      !zones.some((zone) => overlaps(circle, zone)),
  );
  if (fitting.length === 0) return undefined;
  const { centre, radius } = random.pick(fitting);
  return { centre: coordinatesOf(centre), degrees: radius / DEGREE };
}

/** A win in fewer moves than the draft's walk, or a plain one in as many. */
function shortcutOf(draft: Draft, zones: readonly Zone[]): Leg[] | undefined {
  const { places, steps, par } = draft;
  const starts = startsOf(draft);
  const journeyOf = (share: Share, index: number): Journey => ({
    start: starts[index] as Place,
    end: share.end,
    moves: [...steps.keys()].filter((move) => share.steps & (1 << move)),
  });
  const aim = draft.aim * DEGREE;
  const search = new WinSearch({ ...draft, isOpen: openPlaces(zones) }, aim, draft.mayEnd);
  const isTooPlain = (shares: readonly Share[]): boolean =>
    isPlain({ journeys: shares.map(journeyOf), places, steps, aim }, draft.idea);
  return search.shortestWin(par - 1) ?? search.winIn(par, isTooPlain);
}

/** A zone against another win at par, for a draft that has no shortcut. It leaves fewer orders of moves that win. */
function zoneAgainstRival(draft: Draft, random: Random): Zone[] | undefined {
  const win = new WinSearch({ ...draft, isOpen: openPlaces([]) }, draft.aim * DEGREE, draft.mayEnd).winIn(draft.par);
  const zone = win && zoneAgainst(win, draft, [], random);
  return zone && [zone];
}

/** Zones that leave the draft no shortcut, and of which each is needed. Gives `undefined` if `count` does not allow it. */
export function zonesFor(draft: Draft, count: Range, random: Random): Zone[] | undefined {
  let zones: Zone[] = [];
  for (let shortcut = shortcutOf(draft, zones); shortcut; shortcut = shortcutOf(draft, zones)) {
    const zone = zones.length < count.max ? zoneAgainst(shortcut, draft, zones, random) : undefined;
    if (!zone) return undefined;
    zones.push(zone);
  }
  for (const zone of zones.slice(0, -1)) {
    const others = zones.filter((other) => other !== zone);
    if (!shortcutOf(draft, others)) zones = others;
  }
  return zones.length < count.min ? zoneAgainstRival(draft, random) : zones;
}
