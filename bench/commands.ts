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
  private listener: (() => void) | undefined;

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
      this.listener?.();
      onData?.(data);
    });
  }

  get megabytes(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', `${this.child.pid}`], { encoding: 'utf8' })) / 1024;
  }

  write(keys: string): void {
    this.child.write(keys);
  }

  /** Types the keys, and gives the milliseconds until the output has the awaited text or passes the awaited test. */
  press(keys: string, awaited: string | ((output: string) => boolean) = END_OF_FRAME): Promise<number> {
    const hasCome = typeof awaited === 'string' ? (output: string) => output.includes(awaited) : awaited;
    const began = performance.now();
    this.output = '';
    this.write(keys);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`No answer to ${JSON.stringify(keys)}: ${this.output.slice(-300)}`)),
        20_000,
      );
      this.listener = () => {
        if (!hasCome(this.output)) return;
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

  close(): Promise<unknown> {
    this.child.kill('SIGKILL');
    return new Promise((resolve) => this.child.onExit(resolve));
  }
}
