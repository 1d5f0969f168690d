// Runs the built commands in a scratch folder: in a pipe, or in a pseudo-terminal.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { type IPty, spawn } from 'node-pty';
import { PACKAGE_ROOT } from '../src/node/files.js';
import { timed } from './measure.js';

export const SCRATCH = mkdtempSync(join(tmpdir(), 'perilune-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Any other variable, such as `NODE_EXTRA_CA_CERTS`, may slow bare Node and so flatter every ratio. */
export const ENV = { PATH: process.env.PATH, HOME: SCRATCH, TERM: 'xterm-256color' };

const PRINT_PEAK = `data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>writeSync(3,''+process.resourceUsage().maxRSS))`;

/** The arguments of `node` for a command line. Without `--data-dir`, a checkout would save into its own folder. */
export function argsOf(command: string, root: string = PACKAGE_ROOT): string[] {
  const [bin, ...args] = command.split(' ');
  return [join(root, 'bin', `${bin}.js`), ...args, '--data-dir', join(SCRATCH, 'data')];
}

export function runNode(args: readonly string[], input = ''): { ms: number; out: string; extra: string } {
  const options = { cwd: SCRATCH, env: ENV, input, encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
  const { ms, value } = timed(() =>
    spawnSync(process.execPath, args, { ...options, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] }),
  );
  if (value.status !== 0 && value.status !== 1) throw new Error(`${args.join(' ')}: ${value.stderr}`);
  return { ms, out: value.stdout, extra: value.output[3] ?? '' };
}

export function runWithPeak(command: string): { ms: number; out: string; megabytes: number } {
  const { ms, out, extra } = runNode(['--import', PRINT_PEAK, ...argsOf(command)]);
  return { ms, out, megabytes: Number(extra) / 1024 };
}

export const END_OF_FRAME = '\x1b[?2026l';
/** No output for this long means that the screen is at rest. */
const QUIET_MS = 70;
const LAST_WRITE_MS = 20;

const UNICODE_AND_FULL_COLOUR = { LANG: 'C.UTF-8', COLORTERM: 'truecolor' };

export interface Window {
  readonly cols: number;
  readonly rows: number;
}

/** A program in a real pseudo-terminal, and the times at which its output comes. */
export class Terminal {
  /** What the program has written since the last key. */
  output = '';
  private readonly child: IPty;
  private lastOutputAt = performance.now();
  private listener: ((data: string) => void) | undefined;
  private isClosed = false;

  constructor(
    args: readonly string[],
    window: Window,
    onData?: (data: string) => void,
    variables: Readonly<Record<string, string>> = UNICODE_AND_FULL_COLOUR,
  ) {
    const env = { ...ENV, ...variables };
    this.child = spawn(process.execPath, [...args], { ...window, cwd: SCRATCH, env });
    this.child.onData((data) => {
      this.lastOutputAt = performance.now();
      this.output += data;
      this.listener?.(data);
      onData?.(data);
    });
  }

  get megabytes(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', `${this.child.pid}`], { encoding: 'utf8' })) / 1024;
  }

  write(keys: string): void {
    if (!this.isClosed) this.child.write(keys);
  }

  /**
   * Types the keys, and gives the milliseconds until the awaited text comes and the output passes the test. Only the
   * latest output is searched for the text, since searching a whole image for each piece of it would be timed too.
   */
  press(keys: string, awaited = END_OF_FRAME, test: (output: string) => boolean = () => true): Promise<number> {
    const began = performance.now();
    let latest = '';
    this.output = '';
    this.write(keys);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`No answer to ${JSON.stringify(keys)}: ${this.output.slice(-300)}`)),
        20_000,
      );
      this.listener = (data) => {
        latest = latest.slice(-awaited.length) + data;
        if (!latest.includes(awaited) || !test(this.output)) return;
        clearTimeout(timer);
        this.listener = undefined;
        resolve(performance.now() - began);
      };
    });
  }

  async rest(quietMs: number = QUIET_MS): Promise<void> {
    do await pause(10);
    while (performance.now() - this.lastOutputAt < quietMs);
  }

  /** A write is done by another thread, and would fail if the program had gone by then. So the last one is given time. */
  async close(): Promise<void> {
    const exited = new Promise((resolve) => this.child.onExit(resolve));
    this.isClosed = true;
    await pause(LAST_WRITE_MS);
    this.child.kill('SIGKILL');
    await exited;
  }
}
