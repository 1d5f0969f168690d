// The draft of a puzzle: the free satellites are walked backwards from a goal to a start. Played forwards, that walk is
// a win which stays on the flat map.

import type { Random } from '../../../../core/random.js';
import { LATTICE_DEGREES, SPARE_STEPS } from '../../rules/setup.js';
import type { Goal } from './goal.js';
import { type Idea, isPlain, type Journey, journeyWith, type Line, straightDegrees } from './ideas.js';
import { DEGREE, distance, isOnMap, landings, longitudeOf, nearest, type Place, separation } from './lattice.js';
import type { Position } from './search.js';

/** A puzzle with no zones as yet. */
export interface Draft extends Omit<Position, 'isOpen'>, Pick<Goal, 'mayEnd'>, Walk {
  /** In degrees. */
  readonly aim: number;
  /** Every place of the start and of the walk. No zone may cover one. */
  readonly trodden: readonly Place[];
}

export interface Walk {
  /** The number of moves in the walk. */
  readonly par: number;
  /** What every win at par must show. */
  readonly idea: Idea;
  /** At most so many satellites end at or beside the clear place that is nearest to their start. */
  readonly maxNearest: number;
}

/** One satellite's part in the walk. */
interface Trail extends Journey {
  readonly trodden: readonly Place[];
}

const STEP_CHOICES: readonly number[] = [15, 15, 30, 30, 30, 45, 45, 60, 60];
/** Each move of a walk brings a satellite nearer to its end. For an overshoot, this share of them may go any way. */
const DETOUR_CHANCE = 0.4;
const TRAILS_PER_SATELLITE = 8;

/** Satellites are numbered from west to east, so that a number says nothing of a satellite's part. */
function numbered(pins: readonly Place[], starts: readonly Place[]): Pick<Draft, 'places' | 'free'> {
  const places = [...pins, ...starts].sort((a, b) => longitudeOf(a) - longitudeOf(b) || b - a);
  return { places, free: [...places.keys()].filter((index) => !pins.includes(places[index] as Place)) };
}

/** Where on the map a satellite was a step before `start`. Every move can be taken back by one of the same size. */
function stepBack({ start, end }: Journey, degrees: number, idea: Idea, random: Random): Place | undefined {
  const mayStray = idea === 'overshoot' && random.fraction() < DETOUR_CHANCE;
  const least = mayStray ? 1 : straightDegrees(start, end) + degrees;
  const choices = landings(start, degrees).filter((from) => isOnMap(from) && straightDegrees(from, end) >= least);
  const overPole = choices.find((from) => straightDegrees(from, start) > degrees);
  if (overPole !== undefined && idea === 'cross a pole') return overPole;
  const others = choices.filter((from) => from !== overPole);
  return others.length > 0 ? random.pick(others) : undefined;
}

/** Draws the walk of one goal with one list of steps, a satellite at a time. */
class Walker {
  readonly trails: Trail[] = [];

  constructor(
    private readonly goal: Goal,
    private readonly walk: Walk,
    private readonly steps: readonly number[],
    private readonly random: Random,
  ) {}

  /** Adds a trail that reaches `end` by those moves and suits the others. Says whether it found one. */
  add(end: Place, moves: readonly number[]): boolean {
    for (let tries = 0; tries < TRAILS_PER_SATELLITE; tries++) {
      const trail = this.drawTrail(end, moves);
      if (!trail || !this.suits([...this.trails, trail])) continue;
      this.trails.push(trail);
      return true;
    }
    return false;
  }

  private drawTrail(end: Place, moves: readonly number[]): Trail | undefined {
    const trail = { start: end, end, moves, trodden: [end] };
    for (const move of moves.toReversed()) {
      const start = stepBack(trail, this.steps[move] as number, this.walk.idea, this.random);
      if (start === undefined) return undefined;
      trail.start = start;
      trail.trodden.push(start);
    }
    return trail;
  }

  private suits(journeys: readonly Journey[]): boolean {
    const { pins, ends, aim } = this.goal;
    if (journeys.filter((journey) => this.endsNearest(journey)).length > this.walk.maxNearest) return false;
    const places = [...pins, ...journeys.map(({ start }) => start)];
    if (separation(places) < LATTICE_DEGREES * DEGREE) return false;
    return (
      journeys.length < ends.length || this.hasIdeaAlone({ journeys, places, steps: this.steps, aim: aim * DEGREE })
    );
  }

  private endsNearest({ start, end }: Journey): boolean {
    return distance(start, end) <= nearest(start, this.goal.clear) + LATTICE_DEGREES * DEGREE;
  }

  /** Only these two ideas can turn up unasked. A way over a pole is so long on the flat map that it looks like a swap. */
  private hasIdeaAlone(line: Line): boolean {
    const { idea } = this.walk;
    const isBorrowed = (other: Idea): boolean => other !== idea && journeyWith(other, line) !== undefined;
    return !isPlain(line, idea) && !isBorrowed('make room') && (idea === 'cross a pole' || !isBorrowed('swap'));
  }
}

/** Gives `undefined` if a satellite was left out, or no trail was found for one. */
export function drawDraft(goal: Goal, walk: Walk, random: Random): Draft | undefined {
  const { pins, ends, aim, mayEnd } = goal;
  const owners = Array.from({ length: walk.par }, () => random.pick(ends));
  const turns = [...new Set(owners)];
  if (turns.length < ends.length) return undefined;
  const steps = Array.from({ length: walk.par + SPARE_STEPS }, () => random.pick(STEP_CHOICES));
  const movesTo = (end: Place): number[] => [...owners.keys()].filter((move) => owners[move] === end);
  const walker = new Walker(goal, walk, steps, random);
  const busiestLast = turns.sort((a, b) => movesTo(a).length - movesTo(b).length);
  if (!busiestLast.every((end) => walker.add(end, movesTo(end)))) return undefined;
  const starts = walker.trails.map(({ start }) => start);
  const trodden = [...pins, ...walker.trails.flatMap((trail) => trail.trodden)];
  return { ...numbered(pins, starts), ...walk, steps, aim, mayEnd, trodden };
}
