// Every search counts its work against a budget, and never reads a clock, so that an answer is the same on every
// machine. The unit is one comparison of two labels.

/** What making or taking up a label costs. */
export const LABEL_COST = 6;
const REPORT_EVERY = 1_000_000;

export class Budget {
  spent = 0;
  private nextReport = REPORT_EVERY;

  constructor(
    readonly limit: number,
    /** Called now and then with how much has been spent. */
    private readonly report?: (spent: number) => void,
  ) {}

  get isSpent(): boolean {
    if (this.spent >= this.nextReport) {
      this.nextReport = this.spent + REPORT_EVERY;
      this.report?.(this.spent);
    }
    return this.spent >= this.limit;
  }

  get left(): number {
    return this.limit - this.spent;
  }

  /** Runs a task that may use at most `limit` of what is left. */
  lend<T>(limit: number, task: (part: Budget) => T): T {
    const part = new Budget(Math.min(limit, this.left), (spent) => this.report?.(this.spent + spent));
    const result = task(part);
    this.spent += part.spent;
    return result;
  }
}
