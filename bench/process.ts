import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/node/files.js';
import { timed } from './measure.js';

export const SCRATCH = mkdtempSync(join(tmpdir(), 'perilune-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Any other variable, such as `NODE_EXTRA_CA_CERTS`, may slow bare Node and so flatter every ratio. */
export const ENV = { PATH: process.env.PATH, HOME: SCRATCH, TERM: 'xterm-256color' };

const PRINT_PEAK = `data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>writeSync(3,''+process.resourceUsage().maxRSS))`;

/** The arguments of `node` for a command line of the built package. A checkout would keep its data outside HOME. */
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
