// The progress bar of a long command, such as a survey or a class's grading.

import type { Clock, OnProgress, Output } from '../core/platform.js';
import { percent } from '../core/text.js';

const WIDTH = 30;
/** Quick work shows no bar at all. */
const FIRST_DRAW_MS = 300;
const REDRAW_MS = 100;

interface ProgressTerminal {
  readonly output: Output;
  readonly clock: Clock;
  readonly showsProgress: boolean;
}

/** A bar on standard error, if that is a terminal. */
export class ProgressBar {
  private due: number;
  private line = '';

  constructor(
    private readonly label: string,
    private readonly terminal: ProgressTerminal,
  ) {
    this.due = terminal.clock.now() + FIRST_DRAW_MS;
  }

  show(share: number): void {
    const { clock, output, showsProgress } = this.terminal;
    if (!showsProgress || clock.now() < this.due) return;
    this.due = clock.now() + REDRAW_MS;
    const filled = '#'.repeat(Math.min(WIDTH, Math.round(share * WIDTH)));
    this.line = `${this.label} [${filled.padEnd(WIDTH, '.')}] ${percent(Math.min(1, share))}`;
    output.err(`\r${this.line}`);
  }

  wipe(): void {
    if (this.line) this.terminal.output.err(`\r${' '.repeat(this.line.length)}\r`);
  }
}

export function withProgress<T>(label: string, terminal: ProgressTerminal, work: (onProgress?: OnProgress) => T): T {
  if (!terminal.showsProgress) return work();
  const bar = new ProgressBar(label, terminal);
  try {
    return work((share) => bar.show(share));
  } finally {
    bar.wipe();
  }
}
