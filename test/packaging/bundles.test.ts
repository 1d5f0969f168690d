import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { earthTexture } from '../../src/games/dispersal/drawing/earth-texture.js';
import { ROOT, runNode, writeFiles } from './support.js';

const BUNDLES = ['plain.js', 'full.js', 'grading.js', 'index.js', 'worker.js'];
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
    ['pipe', process.platform === 'win32' ? 'full.js' : 'plain.js'],
  ])('is accepted by the Node that wrote it (stdio: %s)', (stdio, bundle) => {
    expect(launch(stdio)).toMatchObject({ status: 0, stderr: `${bundle} accepted\n` });
  });

  it.each([{ version: 'v20.0.0' }, { platform: 'aix' }, { arch: 'mips' }])('is kept from another Node: %o', (other) => {
    expect(launch('ignore', other)).toMatchObject({ status: 0, stderr: 'full.js none\n' });
  });
});

it('has no Ink in the bundles of a piped game, the library and the worker', () => {
  const hasInk = (file) => readFileSync(join(ROOT, 'dist', file), 'utf8').includes('ink-box');
  expect(BUNDLES.filter(hasInk)).toEqual(['full.js', 'grading.js']);
});

// Like missing bytecode, these two would cost only speed.
it.each(['plain.js', 'full.js'])('writes %s in ASCII', (file) => {
  expect(readFileSync(join(ROOT, 'dist', file), 'utf8').match(/[^\0-\x7f]/g)).toBeNull();
});

it('plays in a pipe without loading node:child_process', () => {
  writeFiles({
    'watch.cjs': "process.on('exit', () => require('node:fs').writeSync(2, process.moduleLoadList.join()));",
  });
  const args = ['--require', resolve('watch.cjs'), LUNAR, 'play', 'boards/grid.txt'];
  const { stderr } = runNode(args, { input: '8 1 3d' });
  expect(stderr).toContain('NativeModule vm');
  expect(stderr).not.toContain('child_process');
});

it('keeps the fine coastlines out of every bundle, and has the texture that they make', () => {
  const read = (path) => readFileSync(join(ROOT, path));
  const start = JSON.stringify(JSON.parse(read('node_modules/world-atlas/land-50m.json')).arcs[0]).slice(0, 40);
  expect(BUNDLES.filter((file) => read(`dist/${file}`).includes(start))).toEqual([]);
  expect(read('dist/earth.bin').equals(Buffer.from(earthTexture().pixels.buffer))).toBe(true);
});

it.each(['YAMLParseError', 'Invalid comment length', 'CSV_QUOTE_NOT_CLOSED', '--die-with-parent'])(
  'has %s in the grading bundle alone',
  (text) => {
    expect(BUNDLES.filter((file) => readFileSync(join(ROOT, 'dist', file), 'utf8').includes(text))).toEqual([
      'grading.js',
    ]);
  },
);
