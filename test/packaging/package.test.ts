import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { npmScript, ROOT, runNode, writeFiles } from './support.js';

const INSTALLED = 'app/node_modules/perilune';

const PROGRAM = `
import * as perilune from 'perilune';
import { Constellation, InputError, LunarRover, LunarSurface, Satellite, formatBoard, generateBoard, parseBoard, playDispersal, playLunar, solveDispersal, solveLunar } from 'perilune';

const board = parseBoard(formatBoard(generateBoard('7')), { name: 'mine' });
const { from, route } = solveLunar(board);
const score: number = playLunar(board, route ?? '', { from }).score;
const start = Constellation.random(2, '7');
const rover = LunarRover.land({ row: 0, col: 0 }, ' ').enter({ row: 0, col: 1 }, LunarSurface.of([' -$']).at({ row: 0, col: 1 }));
let refused = false;
try { parseBoard('no target'); } catch (error) { refused = error instanceof InputError; }
// @ts-expect-error A direction is one of four letters.
const wrong = () => new Satellite(0, 0).moved('up', 1);
console.log(JSON.stringify({
  names: Object.keys(perilune), atPar: score === 10 * (route?.length ?? 0), damage: rover.damage, refused,
  over: new Satellite(80, 10).moved('N', 20).coordinates, planned: playDispersal(start, solveDispersal(start).plan).score,
}));
`;

function npm(args, cwd) {
  const flags = ['--offline', '--ignore-scripts', '--no-audit', '--no-update-notifier', '--cache', resolve('cache')];
  expect(runNode([npmScript(), ...args, ...flags], { cwd })).toMatchObject({ status: 0 });
}

function expectToPlay() {
  const { bin } = JSON.parse(readFileSync(join(INSTALLED, 'package.json'), 'utf8'));
  for (const name of ['perilune', 'lunar', 'dispersal']) expect(existsSync(`app/node_modules/.bin/${name}`)).toBe(true);

  const home = resolve('home');
  const env = { PERILUNE_DATA_DIR: '', XDG_DATA_HOME: '', HOME: home, USERPROFILE: home, LOCALAPPDATA: home };
  const lunar = (args, input) => runNode([join(INSTALLED, bin.lunar), ...args], { env, input }).stdout;
  const route = lunar(['solve', 'boards/grid.txt']);
  expect(JSON.parse(lunar(['play', 'boards/grid.txt', '--initials', 'AB', '--json'], route)).outcome).toBe('won');
  expect(existsSync(join(INSTALLED, 'scores'))).toBe(false);
  expect(readdirSync(home, { recursive: true }).filter((path) => path.endsWith('lunar-scores.json'))).toHaveLength(1);
}

function expectTypedLibrary() {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const compiled = runNode([tsc, '--strict', '--module', 'nodenext', '--target', 'es2023', 'main.ts'], { cwd: 'app' });
  expect(compiled).toMatchObject({ status: 0, stdout: '' });

  const used = JSON.parse(runNode(['app/main.js']).stdout);
  expect(used).toMatchObject({ atPar: true, damage: 8, refused: true, over: [80, -170], planned: 25133 });
  expect(used.names.join(' ')).toBe(
    'Constellation InputError LunarRover LunarSurface Satellite formatBoard generateBoard generateDispersalPuzzle generateLunarPuzzle parseBoard playDispersal playLunar solveDispersal solveLunar',
  );
}

// One test, because packing and installing take most of its time.
it('installs from its tarball, plays from any folder, and is a typed library', () => {
  writeFiles({ 'app/package.json': '{"type":"module"}', 'app/main.ts': PROGRAM });
  npm(['pack', ROOT]);
  const tarball = readdirSync('.').find((name) => name.endsWith('.tgz'));
  npm(['install', resolve(tarball)], 'app');
  expectToPlay();
  expectTypedLibrary();
  expect(runNode([join(INSTALLED, 'bin/perilune.js'), 'web', '--out', 'site']).status).toBe(0);
  expect(readdirSync('site')).toEqual(expect.arrayContaining(readdirSync(join(ROOT, 'dist/web'))));
});
