import { STEPS } from '../rules/setup.js';

/** Every step but the last is a multiple of this many degrees, so distance is counted in strides and single degrees. */
export const STRIDE = STEPS.at(-2) ?? 1;

/** How fast a price follows demand, per adjustment. It overshoots, and the swings shake a layout loose. */
const ELASTICITY = 1.3;
/** Of the square of what is overspent, in prices. */
const INTEREST = 0.1;

/** Strides or single degrees: how many the moves that are left can pay for, and how many a layout spends. */
export class MoveBudget {
  readonly limit: number;
  spent = 0;
  private price = 0;

  /** The size of each move that is left, in this budget's unit. */
  constructor(readonly steps: readonly number[]) {
    this.limit = steps.reduce((sum, step) => sum + step, 0);
  }

  /** There is no pass, so spare moves must cancel in pairs. */
  get isBalanced(): boolean {
    return this.spent <= this.limit && ((this.limit - this.spent) & 1) === 0;
  }

  /** Overspending is allowed at a cost, which lets the search trade distance between satellites. */
  penaltyWith(extra: number): number {
    const spent = this.spent + extra;
    const debt = spent - this.limit;
    return this.price * (debt > 0 ? spent + INTEREST * debt * debt : spent);
  }

  /** Keeps spending near the limit. A price far below the temperature has no effect, so it falls no lower. */
  reprice(temperature: number): void {
    const price = this.spent > this.limit ? this.price * ELASTICITY : this.price / ELASTICITY;
    this.price = Math.max(0.02 * temperature, price);
  }

  open(price: number): void {
    this.price = price;
  }
}
