import { clamp } from '../../../core/numbers.js';
import { FRESH_GAUGES, type Gauges } from './gauges.js';
import type { Position } from './geometry.js';
import { type Cell, FATAL_DAMAGE, FULL_TANK, TARGET, TERRAIN } from './terrain.js';

export const FATES = ['won', 'crashed', 'off-board', 'destroyed', 'out-of-fuel', 'caught'] as const;
/** How a rover's drive ends. */
export type Fate = (typeof FATES)[number];

/** The cells that a rover has stood on, the latest first. */
export interface Track extends Position {
  readonly before?: Track;
}

function fateOfGauges(fuel: number, damage: number): Fate | undefined {
  if (damage >= FATAL_DAMAGE) return 'destroyed';
  return fuel === 0 ? 'out-of-fuel' : undefined;
}

/** A rover and its gauges. Immutable: driving gives a new rover. */
export class LunarRover {
  protected constructor(
    /** Where the rover landed. */
    readonly site: Position,
    readonly position: Track,
    readonly fuel: number,
    readonly damage: number,
    /** `undefined` while the rover can still drive. */
    readonly fate: Fate | undefined,
  ) {}

  /** Landing has no effect, except that landing on the target wins. */
  static land(site: Position, cell: Cell, { fuel, damage }: Gauges = FRESH_GAUGES): LunarRover {
    return new LunarRover(site, site, fuel, damage, cell === TARGET ? 'won' : undefined);
  }

  /** A rover in the middle of a drive. */
  static at(position: Position, fuel: number, damage: number): LunarRover {
    return new LunarRover(position, position, fuel, damage, fateOfGauges(fuel, damage));
  }

  /** Drives into the next cell, which is `undefined` off the board. */
  enter(position: Position, cell: Cell | undefined): LunarRover {
    if (cell === undefined) return this.endedBy('off-board');
    const { row, col } = position;
    const terrain = TERRAIN[cell];
    if (terrain.outcome === 'crashed') return this.endedBy('crashed');
    const fuel = clamp(this.fuel + terrain.fuel, 0, FULL_TANK);
    const damage = Math.max(0, this.damage + terrain.damage);
    const fate = terrain.outcome ?? fateOfGauges(fuel, damage);
    return new LunarRover(this.site, { row, col, before: this.position }, fuel, damage, fate);
  }

  damagedBy(amount: number): LunarRover {
    const damage = this.damage + amount;
    return new LunarRover(this.site, this.position, this.fuel, damage, fateOfGauges(this.fuel, damage));
  }

  endedBy(fate: Fate): LunarRover {
    return new LunarRover(this.site, this.position, this.fuel, this.damage, fate);
  }
}
