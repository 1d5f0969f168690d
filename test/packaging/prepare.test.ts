import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { NODE_BUILD } from '../../bin/launch.js';
import { copyFromProject, ROOT, runNode, writeFiles } from './support.js';

const logging = (step) => `process.getBuiltinModule('node:fs').appendFileSync('steps.txt', ${step} + '\\n');`;
const tsx = (version) => ({
  'node_modules/tsx/package.json': JSON.stringify({ version, main: 'index.js' }),
  // Loaded before scripts/build.ts, so it can stand in for the whole build.
  'node_modules/tsx/index.js': `${logging("'build'")} process.exit(0);`,
});
const LOCKED = '1.0.0';
const NEWER = '1.1.0';

const steps = () => (existsSync('steps.txt') ? readFileSync('steps.txt', 'utf8').trim().split('\n') : []);

function prepare(installer, ...flags) {
  const script = `${logging('process.argv[2]')} process.getBuiltinModule('node:fs').cpSync('registry/node_modules', 'node_modules', { recursive: true });`;
  writeFiles({ [installer]: script });
  return runNode(['scripts/prepare.js', ...flags], { env: { npm_execpath: resolve(installer) } });
}

beforeEach(() => {
  copyFromProject('bin', 'scripts/prepare.js', 'scripts/yarn-plugin.cjs');
  writeFiles({
    'package.json': JSON.stringify({ type: 'module', devDependencies: { tsx: `^${LOCKED}` } }),
    'package-lock.json': JSON.stringify({ packages: { '': {}, 'node_modules/tsx': { version: LOCKED } } }),
    'src/index.ts': '',
    'scripts/build.ts': '',
    'boards/grid.txt': '',
    ...Object.fromEntries(Object.entries(tsx(LOCKED)).map(([path, text]) => [`registry/${path}`, text])),
  });
});

it.each([
  ['a fresh clone', {}],
  ['packages that differ from the lock file', tsx(NEWER)],
])('installs with npm and builds, given %s', (_, files) => {
  writeFiles(files);
  expect(prepare('npm-cli.js')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(steps()).toEqual(['ci', 'build']);
});

it('only installs, when told not to build', () => {
  prepare('npm-cli.js', '--no-build');
  expect(steps()).toEqual(['ci']);
});

it.each(['pnpm.cjs', 'yarn.js'])('builds on the versions that %s chose', (installer) => {
  writeFiles(tsx(NEWER));
  expect(prepare(installer).status).toBe(0);
  expect(steps()).toEqual(['build']);
});

it.each(['.modules.yaml', '.yarn-integrity', '.yarn-state.yml'])('has npm keep an install that holds %s', (name) => {
  writeFiles({ ...tsx(NEWER), [`node_modules/${name}`]: '' });
  prepare('npm-cli.js');
  expect(steps()).toEqual(['build']);
});

it('asks for an install when it is not run by npm', () => {
  expect(prepare('pnpm.cjs')).toMatchObject({ status: 2, stderr: expect.stringContaining('"pnpm install"') });
  expect(steps()).toEqual([]);
});

it('builds after an install by Yarn 2 or later', () => {
  writeFiles({ ...tsx(NEWER), 'node_modules/.yarn-state.yml': '' });
  const settings = readFileSync(join(ROOT, '.yarnrc.yml'), 'utf8');
  expect(settings).toContain('nodeLinker: node-modules');
  const plugin = /- (.*)/.exec(settings)[1];
  runNode(['--eval', `require('./${plugin}').factory(require).hooks.afterAllInstalled()`]);
  expect(steps()).toEqual(['build']);
});

it.each([
  ['is fresh', NODE_BUILD, 1, []],
  ['is older than a source', NODE_BUILD, -1, ['build']],
  ['is by another Node', 'v20.0.0-aix-mips', 1, ['build']],
])('builds only if it must, when the last build %s', (_, builtWith, hoursAhead, expected) => {
  writeFiles({ ...tsx(LOCKED), 'dist/built-with.txt': builtWith });
  const builtAt = new Date(Date.now() + hoursAhead * 3_600_000);
  utimesSync('dist/built-with.txt', builtAt, builtAt);
  prepare('npm-cli.js');
  expect(steps()).toEqual(expected);
});

it('names no registry in the lock file', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

it('tells pnpm what to do with each install script', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const settings = readFileSync(join(ROOT, 'pnpm-workspace.yaml'), 'utf8');
  for (const [folder, { hasInstallScript, optional }] of Object.entries(packages)) {
    if (hasInstallScript && !optional) expect(settings).toContain(`${folder.split('node_modules/').at(-1)}: `);
  }
});
