import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { addGradingCommands } from '../../src/cli/grading-commands.js';
import { runCommandLine } from '../../src/cli/program.js';
import { GAMES } from '../../src/games/games.js';
import { diskFiles, PACKAGE_ROOT } from '../../src/node/files.js';
import { testMachine } from './machine.js';

export const BUNDLE = { games: GAMES, addCommands: addGradingCommands };
export const binOf = (name) => join(PACKAGE_ROOT, 'bin', `${name}.js`);
export const fixture = (name) => join(PACKAGE_ROOT, 'test/fixtures', name);
export const SMALL = '  -F $\n-- X  \n      \n';
/** The few tests of what only a POSIX shell can do, such as job control, are skipped without one. */
export const hasBash = process.platform !== 'win32' && spawnSync('bash', ['-c', '']).status === 0;

export function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(name), { recursive: true });
    writeFileSync(name, content);
  }
}

export const wordsOf = (command) => (Array.isArray(command) ? command : command.split(' '));

function withJson(result) {
  return {
    ...result,
    get lines() {
      return result.out
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    },
    get json() {
      return JSON.parse(result.out);
    },
  };
}

/** Runs a command line inside this process, in the test's folder unless other files are given. */
export async function run(command, stdin = '', files = diskFiles, bundle = BUNDLE) {
  const [bin, ...args] = wordsOf(command);
  const machine = testMachine(files, stdin);
  const status = await runCommandLine([bin, ...args], machine, bundle);
  return withJson({ status, ...machine.text });
}

function outcomeOf(child) {
  const text = { out: '', err: '' };
  child.stdout.on('data', (more) => (text.out += more));
  child.stderr.on('data', (more) => (text.err += more));
  return new Promise((done) => child.on('close', (status) => done(withJson({ status, ...text }))));
}

/** Input that starts with `first` and then never ends. */
export function* endless(repeated, first = '') {
  yield first;
  for (;;) yield repeated.repeat(4096);
}

/** Runs the built package in a process of its own. With `readerLeaves`, its output is closed after the first piece. */
export function runBuilt(command, stdin = '', { node = [], env = {}, readerLeaves = false } = {}) {
  const [bin, ...args] = wordsOf(command);
  const child = spawn(process.execPath, [...node, binOf(bin), ...args], { env: { ...process.env, ...env } });
  Readable.from(stdin).pipe(child.stdin.on('error', () => undefined));
  if (readerLeaves) child.stdout.once('data', () => child.stdout.destroy());
  return outcomeOf(child);
}

/** A PATH on which the three bins are the built package. */
export function pathWithBins() {
  const folder = resolve('.bin');
  if (mkdirSync(folder, { recursive: true }))
    for (const name of ['perilune', 'lunar', 'dispersal']) symlinkSync(binOf(name), join(folder, name));
  return folder + delimiter + process.env.PATH;
}

/** Only for tests that are skipped without `hasBash`. */
export function shell(line) {
  const env = { ...process.env, PATH: pathWithBins() };
  return outcomeOf(spawn('bash', ['-c', line], { stdio: ['ignore', 'pipe', 'pipe'], env }));
}
