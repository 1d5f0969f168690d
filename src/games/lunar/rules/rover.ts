import { check, checkWhole } from '../../../core/arguments.js';
import { clamp, type Range } from '../../../core/numbers.js';
import { checkCell, checkPosition } from './arguments.js';
import type { Position } from './geometry.js';
import { type Cell, FATAL_DAMAGE, FULL_TANK, ROCK, TARGET, TERRAIN } from './terrain.js';

export const FATES = ['won', 'crashed', 'off-board', 'destroyed', 'out-of-fuel', 'caught'] as const;
/** How a rover's drive ends. */
export type Fate = (typeof FATES)[number];

/** The cells that a rover has stood on, the latest first. */
export interface Track extends Position {
  readonly before?: Track;
}

const FUEL_RANGE: Range = { min: 0, max: FULL_TANK };
const DAMAGE_RANGE: Range = { min: 0, max: 1e9 };

function fateOfGauges(fuel: number, damage: number): Fate | undefined {
  if (damage >= FATAL_DAMAGE) return 'destroyed';
  return fuel === 0 ? 'out-of-fuel' : undefined;
}

/** A rover and its gauges. Immutable: driving gives a new rover. */
export class LunarRover {
  private constructor(
    /** Where it landed. */
    readonly site: Position,
    readonly position: Track,
    readonly fuel: number,
    readonly damage: number,
    /** `undefined` while it can still drive. */
    readonly fate: Fate | undefined,
  ) {
    checkPosition(site);
    checkPosition(position);
    checkWhole(fuel, 'Fuel', FUEL_RANGE);
    checkWhole(damage, 'Damage', DAMAGE_RANGE);
    check(fate === undefined || FATES.includes(fate), 'A fate is an outcome, such as crashed', fate);
  }

  /** Landing has no effect, except that landing on the target wins. */
  static land(site: Position, cell: Cell): LunarRover {
    checkCell(cell);
    check(cell !== ROCK, 'A rover lands on passable ground', cell);
    return new LunarRover(site, site, FULL_TANK, 0, cell === TARGET ? 'won' : undefined);
  }

  /** A rover in the middle of a drive. */
  static at(position: Position, fuel: number, damage: number): LunarRover {
    checkWhole(damage, 'Damage', DAMAGE_RANGE);
    return new LunarRover(position, position, fuel, damage, fateOfGauges(fuel, damage));
  }

  /** Drives into the next cell, which is `undefined` off the board. */
  enter(position: Position, cell: Cell | undefined): LunarRover {
    checkPosition(position);
    if (cell === undefined) return this.endedBy('off-board');
    checkCell(cell);
    const { row, col } = position;
    const terrain = TERRAIN[cell];
    if (terrain.outcome === 'crashed') return this.endedBy('crashed');
    const fuel = clamp(this.fuel + terrain.fuel, 0, FULL_TANK);
    const damage = Math.max(0, this.damage + terrain.damage);
    const fate = terrain.outcome ?? fateOfGauges(fuel, damage);
    return new LunarRover(this.site, { row, col, before: this.position }, fuel, damage, fate);
  }

  damagedBy(amount: number): LunarRover {
    check(Number.isInteger(amount), 'Damage is a whole number', amount);
    const damage = this.damage + amount;
    return new LunarRover(this.site, this.position, this.fuel, damage, fateOfGauges(this.fuel, damage));
  }

  endedBy(fate: Fate): LunarRover {
    check(fate !== undefined, 'A fate is an outcome, such as crashed', fate);
    return new LunarRover(this.site, this.position, this.fuel, this.damage, fate);
  }
}
