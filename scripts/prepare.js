// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
// It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = ['src', 'scripts'];
const INSTALL = [
  'ci',
  '--include=dev',
  '--ignore-scripts',
  '--global=false',
  '--dry-run=false',
  '--no-audit',
  '--no-fund',
];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    const manifest = join(folder, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === version;
  });
}

function isBuilt() {
  const built = statSync('dist/THIRD-PARTY-NOTICES.txt', { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const files = SOURCES.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  // The bytecode of the bundles is good for one release of Node.
  const builtBy = existsSync('dist/node-version.txt') && readFileSync('dist/node-version.txt', 'utf8');
  return (
    builtBy === process.version &&
    ['package-lock.json', ...SOURCES, ...files].every((path) => statSync(path).mtimeMs <= built)
  );
}

/** Standard input and output belong to the game that starts next, so a step gets neither. */
function run(step, args) {
  if (process.stderr.isTTY) console.error(`${step}...`);
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`${step} failed. Run "npm ci" and then "npm run build" to see why.`);
  process.exit(2);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// An installed package has no sources and is already built.
if (existsSync('src')) {
  if (!isInstalled()) run('Installing', [process.env.npm_execpath, ...INSTALL]);
  if (!isBuilt()) run('Building', ['--import', 'tsx', 'scripts/build.ts']);
}
