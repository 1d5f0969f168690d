import { DIRECTIONS, distance, type Position } from '../rules/geometry.js';
import { type Alien, fly, isInSight } from '../rules/hazards.js';
import type { LunarState } from '../rules/state.js';
import type { Budget } from './budget.js';
import type { Field } from './field.js';

/** What it costs to fly one alien by the rules, in the units of a budget, and to file the formation that results. */
const FLIGHT_WORK = 40;
const FORMATION_WORK = 150;

/** Where every alien is and faces, and which rovers are left to draw them. Equal formations are one object. */
export interface Formation {
  readonly id: number;
  readonly aliens: readonly Alien[];
  /** The indexes of the rovers that are not lost, the driver's included. */
  readonly living: readonly number[];
  /** What follows a move that no alien notices, once that is worked out. It is `null` if no drive can go on. */
  unnoticed?: Formation | null;
}

function isOccupied(aliens: readonly Alien[], place: Position): boolean {
  return aliens.some((alien) => distance(alien, place) === 0);
}

/** The aliens' answers to the moves of the active rover, while any others stand still. Each is worked out once. */
export class AlienFlights {
  readonly first: Formation;
  private readonly formations = new Map<string, Formation>();
  /** What follows a move that an alien notices, by the formation before it and the rover's cell. */
  private readonly noticed = new Map<number, Formation | null>();

  constructor(
    private readonly start: LunarState,
    private readonly field: Field,
  ) {
    const living = [...start.rovers.keys()].filter((index) => !start.rovers[index]?.fate);
    this.first = this.formationOf(start.aliens, living);
  }

  /** The formation once the rover has entered the cell, or `null` if that ends its drive. */
  after(formation: Formation, cell: number, budget: Budget): Formation | null {
    const { aliens } = formation;
    if (aliens.length === 0) return formation;
    const place = this.field.positionOf(cell);
    budget.spent += aliens.length;
    if (isOccupied(aliens, place)) return null;
    if (!aliens.some((alien) => isInSight(alien, place))) {
      if (formation.unnoticed === undefined) formation.unnoticed = this.flown(formation, place, budget);
      return formation.unnoticed;
    }
    const key = formation.id * this.field.size + cell;
    if (!this.noticed.has(key)) this.noticed.set(key, this.flown(formation, place, budget));
    return this.noticed.get(key) ?? null;
  }

  private flown(before: Formation, place: Position, budget: Budget): Formation | null {
    const { rovers, active } = this.start;
    const placeOf = (index: number): Position => (index === active ? place : (rovers[index]?.position as Position));
    const prey = before.living.map(placeOf);
    const aliens = before.aliens.map((alien) => fly(alien, prey, this.field));
    const living = before.living.filter((index) => !isOccupied(aliens, placeOf(index)));
    budget.spent += FORMATION_WORK + FLIGHT_WORK * aliens.length;
    // After any loss the lowest-numbered survivor is active.
    const keepsDriving = living.length === before.living.length || living[0] === active;
    return keepsDriving ? this.formationOf(aliens, living) : null;
  }

  private formationOf(aliens: readonly Alien[], living: readonly number[]): Formation {
    const codes = aliens.map((alien) => 4 * this.field.cellAt(alien) + DIRECTIONS.indexOf(alien.facing));
    const key = `${codes} ${living}`;
    const formation = this.formations.get(key) ?? { id: this.formations.size, aliens, living };
    this.formations.set(key, formation);
    return formation;
  }
}
