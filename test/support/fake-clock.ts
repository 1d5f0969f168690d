/** A clock that moves only when a test says so. */
export class FakeClock {
  time = 0;
  today = new Date(2026, 0, 5, 12);
  timers = new Set();

  now = () => this.time;
  date = () => this.today;

  after = (ms, run) => {
    const timer = { due: this.time + ms, run };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };

  /** How often `soon` has been called. */
  soonCalls = 0;

  soon = (run) => {
    this.soonCalls++;
    const immediate = setImmediate(run);
    return () => clearImmediate(immediate);
  };

  /** Moves on to the next timer and runs it. False if none is due by `limit`. */
  runNext(limit = Number.POSITIVE_INFINITY) {
    const [next] = [...this.timers].sort((a, b) => a.due - b.due);
    if (!next || next.due > limit) return false;
    this.timers.delete(next);
    this.time = next.due;
    next.run();
    return true;
  }
}
