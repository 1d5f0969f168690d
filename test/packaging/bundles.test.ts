import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, runNode, writeFiles } from './support.js';

const PLAIN = ['plain-lunar.js', 'plain-dispersal.js', 'plain-perilune.js'];
const BUNDLES = ['full.js', ...PLAIN, 'course.js', 'index.js', 'worker.js'];
const LUNAR = join(ROOT, 'bin/lunar.js');

/** Loaded before a command. It changes facts about the process, and reports what bytecode the launcher hands V8. */
const WATCH_BYTECODE = `
const vm = require('node:vm');
for (const [key, value] of Object.entries(JSON.parse(process.env.PRETEND))) Object.defineProperty(process, key, { value });
vm.Script = class extends vm.Script {
  constructor(text, options) {
    super(text, options);
    const bytecode = options.cachedData ? (this.cachedDataRejected ? 'rejected' : 'accepted') : 'none';
    console.error(require('node:path').basename(options.filename), bytecode);
  }
};`;

function launch(stdio, pretend = {}) {
  writeFiles({ 'watch.cjs': WATCH_BYTECODE });
  return runNode(['--require', resolve('watch.cjs'), LUNAR, '--version'], {
    env: { PRETEND: JSON.stringify(pretend) },
    stdio: [stdio, stdio, 'pipe'],
  });
}

describe('bytecode', () => {
  // Bytecode that is missing or rejected costs only speed, so no other test would notice.
  // The null device may be a terminal for all that the launcher knows. On Windows so may a pipe.
  it.each([
    ['ignore', 'full.js'],
    ['pipe', process.platform === 'win32' ? 'full.js' : 'plain-lunar.js'],
  ])('is accepted by the Node that wrote it (stdio: %s)', (stdio, bundle) => {
    expect(launch(stdio)).toMatchObject({ status: 0, stderr: `${bundle} accepted\n` });
  });

  it.each([{ version: 'v20.0.0' }, { platform: 'aix' }, { arch: 'mips' }])('is kept from another Node: %o', (other) => {
    expect(launch('ignore', other)).toMatchObject({ status: 0, stderr: 'full.js none\n' });
  });
});

it('has no Ink in the bundles of a piped game, the library and the worker', () => {
  const hasInk = (file) => readFileSync(join(ROOT, 'dist', file), 'utf8').includes('ink-box');
  expect(BUNDLES.filter(hasInk)).toEqual(['full.js', 'course.js']);
});

it("keeps each game out of the other's piped bundle", () => {
  const holding = (text) => PLAIN.filter((file) => readFileSync(join(ROOT, 'dist', file), 'utf8').includes(text));
  expect(holding('land on the Moon')).toEqual(['plain-lunar.js', 'plain-perilune.js']);
  expect(holding('The thrusters are spent')).toEqual(['plain-dispersal.js', 'plain-perilune.js']);
});

it('keeps the fine coastlines out of every bundle', () => {
  const { arcs } = JSON.parse(readFileSync(join(ROOT, 'dist/land-50m.json'), 'utf8'));
  const start = JSON.stringify(arcs[0]).slice(0, 40);
  expect(BUNDLES.filter((file) => readFileSync(join(ROOT, 'dist', file), 'utf8').includes(start))).toEqual([]);
});

it.each(['YAMLParseError', 'invalid zip data', 'CSV_QUOTE_NOT_CLOSED', '--die-with-parent'])(
  'has %s in the bundle for courses alone',
  (text) => {
    expect(BUNDLES.filter((file) => readFileSync(join(ROOT, 'dist', file), 'utf8').includes(text))).toEqual([
      'course.js',
    ]);
  },
);
