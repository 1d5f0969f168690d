// How long a scripted game takes, and a screen's first frame, as multiples of the time that Node takes to start.

import { argsOf, runNode, Terminal } from './commands.js';
import { figure, median, report } from './measure.js';

const RUNS = 31;

interface Start {
  readonly name: string;
  /** The target, as a multiple of bare Node. */
  readonly atMost: number;
  /** The milliseconds of one run, of this checkout unless `root` names another. */
  readonly time: (root?: string) => number | Promise<number>;
}

function scripted(command: string, script: string): Start {
  return { name: `script: ${command}`, atMost: 1.8, time: (root) => runNode(argsOf(command, root), script).ms };
}

function firstFrame(command: string): Start {
  const time = async (root?: string): Promise<number> => {
    const began = performance.now();
    const terminal = new Terminal(argsOf(command, root), { cols: 80, rows: 24 }, undefined, {});
    await terminal.press('');
    const ms = performance.now() - began;
    await terminal.close();
    return ms;
  };
  return { name: `first frame: ${command}`, atMost: 3.8, time };
}

export const STARTS: readonly Start[] = [
  scripted('lunar play boards/grid.txt --json', '8 1 8d'),
  scripted('lunar play boards/grid.txt', '8 1 8d'),
  scripted('dispersal --level 5 --seed 7 --json', '1N 2E '.repeat(25)),
  scripted('dispersal --level 5 --seed 7', '1N 2E '.repeat(25)),
  ...['perilune', 'lunar', 'lunar play boards/grid.txt', 'dispersal'].map(firstFrame),
];

/** Runs alternate with those of bare Node, so that a change in the machine's load falls on both. */
export async function benchStartup(): Promise<void> {
  for (const { name, atMost, time } of STARTS) {
    const ours: number[] = [];
    const bare: number[] = [];
    for (let count = 0; count < RUNS; count++) {
      bare.push(runNode(['-e', '0']).ms);
      ours.push(await time());
    }
    const beside = `${figure(median(ours))} ms; node -e 0 takes ${figure(median(bare))}`;
    report({ name, value: median(ours) / median(bare), unit: 'x', atMost, beside });
  }
}
