// Ways to play that need no thought. The generator turns down a puzzle that any of them wins.

import { clearOf, DEGREE, distance, landings, nearest, type Place, SHOWN_PLACES, separation } from './lattice.js';
import type { Position } from './search.js';

/** Rates the places to which one satellite could move. */
type Rating = (to: Place) => number;

/** A recipe takes the move that it rates highest. It gives no rating for a satellite that it would leave alone. */
type Recipe = (from: Place, others: readonly Place[], aim: number) => Rating | undefined;

/** By how much the pairs of one satellite fall short of the aim, in all. */
function redAt(place: Place, others: readonly Place[], aim: number): number {
  return others.reduce((red, other) => red + Math.max(0, aim - distance(place, other)), 0);
}

/** Leave the least red. */
const shrinkRed: Recipe = (from, others, aim) => (to) => redAt(from, others, aim) - redAt(to, others, aim);

/** Among the satellites that are too close to another, press the button that shows the largest gain. */
const pressBestButton: Recipe = (from, others, aim) => {
  const room = nearest(from, others);
  return room < aim ? (to) => nearest(to, others) - room : undefined;
};

/** Raise the shortest distance. */
const widenClosest: Recipe = (_, others) => (to) => Math.min(separation(others), nearest(to, others));

/** Step into a place that is clear of all the others, or else as far towards one as can be. */
const headForShade: Recipe = (from, others, aim) => {
  if (nearest(from, others) >= aim) return undefined;
  const shade = clearOf(others, SHOWN_PLACES, aim);
  if (shade.length === 0) return undefined;
  return (to) => (shade.includes(to) ? Number.POSITIVE_INFINITY : nearest(from, shade) - nearest(to, shade));
};

/** Where the satellites are after each of the moves that a recipe rates highest. */
function bestMoves(recipe: Recipe, { places, free, isOpen }: Position, degrees: number, aim: number): Place[][] {
  const moves = free.flatMap((index) => {
    const from = places[index] as Place;
    const rate = recipe(from, places.toSpliced(index, 1), aim);
    const allowed = landings(from, degrees).filter((to) => isOpen[to]);
    return rate ? allowed.map((to) => ({ index, to, rating: rate(to) })) : [];
  });
  const best = Math.max(...moves.map(({ rating }) => rating));
  return moves.filter(({ rating }) => rating === best).map(({ index, to }) => places.with(index, to));
}

/** A recipe whose ties lead to more positions than this is taken to win, since that is quicker than to find out. */
const MAX_POSITIONS = 100;

/** Follows every one of the moves that tie, so a `false` holds however ties are broken. */
function mayWinBy(recipe: Recipe, position: Position, aim: number): boolean {
  let reached = [position.places];
  for (const degrees of position.steps) {
    const next = reached.flatMap((places) => bestMoves(recipe, { ...position, places }, degrees, aim));
    reached = [...new Map(next.map((places) => [places.join(), places])).values()];
    if (reached.length > MAX_POSITIONS || reached.some((places) => separation(places) >= aim)) return true;
  }
  return false;
}

export function fallsToRecipe(position: Position, aimDegrees: number): boolean {
  const recipes = [shrinkRed, pressBestButton, widenClosest, headForShade];
  return recipes.some((recipe) => mayWinBy(recipe, position, aimDegrees * DEGREE));
}
