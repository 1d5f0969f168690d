// Timing, statistics, and the row that is printed for each figure.

export function timed<T>(work: () => T): { ms: number; value: T } {
  const began = performance.now();
  const value = work();
  return { ms: performance.now() - began, value };
}

/** Like `timed`, but in processor time, which other programs on the machine do not add to. */
export function cpuTimed<T>(work: () => T): { ms: number; value: T } {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, value };
}

export function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, seed) => `${seed}`);
}

export function figure(value: number): string {
  return Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

interface Row {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly beside?: string;
}

/** Prints a figure against its target. A miss makes the run's exit status 1. */
export function report({ name, value, unit, atMost, atLeast, beside = '' }: Row): void {
  const isMet = value <= (atMost ?? value) && value >= (atLeast ?? value);
  const target = (atMost !== undefined && `<= ${atMost}`) || (atLeast !== undefined && `>= ${atLeast}`) || '';
  if (!isMet) process.exitCode = 1;
  const verdict = target && (isMet ? 'met' : 'MISSED');
  console.log(
    `  ${name.padEnd(48)}${figure(value).padStart(8)} ${unit.padEnd(6)}${target.padEnd(9)}${verdict.padEnd(7)}${beside}`.trimEnd(),
  );
}

/** Prints the p99 of some timed runs, with their median and their longest. */
export function reportTimes(name: string, runs: readonly { ms: number }[], atMost?: number): void {
  const times = runs.map(({ ms }) => ms);
  const beside = `median ${figure(quantile(times, 0.5))} ms, most ${figure(quantile(times, 1))} ms`;
  report({ name: `${name}, p99`, value: quantile(times, 0.99), unit: 'ms', atMost, beside });
}
