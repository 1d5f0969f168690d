// node scripts/prepare.js [--no-build]
// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
// It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NODE_BUILD } from '../bin/launch.js';

const SOURCES = ['src', 'scripts', 'boards'];
const BUILD_STAMP = 'dist/built-with.txt';
/** npm hands its own flags down in the environment, so those that would change the install are set again. */
const NPM_CI = [
  'ci',
  '--include=dev',
  '--ignore-scripts',
  '--global=false',
  '--dry-run=false',
  '--no-audit',
  '--no-fund',
];
/** What pnpm, Yarn 1 and later versions of Yarn leave in node_modules. */
const OTHER_INSTALLERS_FILES = ['.modules.yaml', '.yarn-integrity', '.yarn-state.yml'];

const npmScript = process.env.npm_execpath?.endsWith('npm-cli.js') ? process.env.npm_execpath : undefined;

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function fail(message) {
  console.error(message);
  process.exit(2);
}

function matchesLockFile() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    const manifest = join(folder, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === version;
  });
}

function hasDeclaredPackages() {
  return Object.keys(readJson('package.json').devDependencies).every((name) => existsSync(join('node_modules', name)));
}

/** pnpm and Yarn choose their own versions and folders, so only npm's install is checked against package-lock.json. */
function isInstalled() {
  const isByOtherInstaller = OTHER_INSTALLERS_FILES.some((name) => existsSync(join('node_modules', name)));
  return npmScript && !isByOtherInstaller ? matchesLockFile() : hasDeclaredPackages();
}

/** A build by another Node counts as stale. It would work, but start more slowly, because its bytecode is not used. */
function isBuilt() {
  if (!existsSync(BUILD_STAMP) || readFileSync(BUILD_STAMP, 'utf8') !== NODE_BUILD) return false;
  const builtAt = statSync(BUILD_STAMP).mtimeMs;
  const files = SOURCES.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  return ['package-lock.json', ...SOURCES, ...files].every((path) => statSync(path).mtimeMs <= builtAt);
}

/** Standard input and output belong to the game that starts next, so a step gets neither. */
function runStep(step, args) {
  if (process.stderr.isTTY) console.error(`${step}...`);
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`${step} failed. Run "npm ci" and then "npm run build" to see why.`);
}

function install() {
  if (!npmScript) fail('Packages are missing. Run "npm install", "pnpm install" or "yarn install" first.');
  runStep('Installing', [npmScript, ...NPM_CI]);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// An installed package has no sources and is already built.
if (existsSync('src')) {
  if (!isInstalled()) install();
  if (!process.argv.includes('--no-build') && !isBuilt()) runStep('Building', ['--import', 'tsx', 'scripts/build.ts']);
}
