import { RADIANS } from '../rules/constellation.js';

/** How far beyond the aim a satellite still counts as a neighbour, in degrees: about as far as a visit moves one. */
const REACH = 14;
/** Past this cosine, near 180 degrees, the cosine is too flat to stand in for the angle. */
const FLAT = -0.7;

/** The few satellites that one satellite could overlap after a nudge, so that a trial need not look at the rest. */
export class Neighbours {
  private readonly near: Float64Array;
  private length = 0;
  /** The separation that is aimed for, in radians, and its cosine. */
  private angle = 0.5;
  private nearness = 0.5;
  /** The square degrees of overlap that a square unit of cosine is worth. */
  private weight = 0.5;
  private horizon = 0.5;

  /** Every satellite's unit vector, which its owner keeps up to date. */
  constructor(private readonly vectors: Float64Array) {
    this.near = new Float64Array(vectors.length);
  }

  aimFor(angle: number): void {
    this.angle = angle;
    this.nearness = Math.cos(angle);
    this.weight = 1 / (RADIANS * (this.nearness > FLAT ? Math.sin(angle) : 1)) ** 2;
    this.horizon = Math.cos(Math.min(Math.PI, angle + REACH * RADIANS));
  }

  gather(satellite: number): void {
    const { vectors, near, horizon } = this;
    const x = vectors[3 * satellite] as number;
    const y = vectors[3 * satellite + 1] as number;
    const z = vectors[3 * satellite + 2] as number;
    let length = 0;
    for (let at = 0; at < vectors.length; at += 3) {
      const otherX = vectors[at] as number;
      const otherY = vectors[at + 1] as number;
      const otherZ = vectors[at + 2] as number;
      near[length] = otherX;
      near[length + 1] = otherY;
      near[length + 2] = otherZ;
      // Every one is written and only the near ones are kept, which is quicker than a branch.
      length += 3 * (Number(x * otherX + y * otherY + z * otherZ >= horizon) & Number(at !== 3 * satellite));
    }
    this.length = length;
  }

  /** The sum of the squared overlaps, in degrees, of the unit vector that begins at `from`. */
  strainAt(place: Float64Array, from: number): number {
    const { near, nearness, length } = this;
    const x = place[from] as number;
    const y = place[from + 1] as number;
    const z = place[from + 2] as number;
    let sum = 0;
    for (let at = 0; at < length; at += 3) {
      const cosine = x * (near[at] as number) + y * (near[at + 1] as number) + z * (near[at + 2] as number);
      const excess = nearness > FLAT ? cosine - nearness : this.angle - Math.acos(Math.max(-1, Math.min(1, cosine)));
      // Twice the overlap, or nothing. A branch here would be mispredicted half of the time.
      const twice = excess + Math.abs(excess);
      sum += twice * twice;
    }
    return (sum * this.weight) / 4;
  }
}
