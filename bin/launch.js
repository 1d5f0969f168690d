// Runs a bundle from dist/. This folder is CommonJS so that Node's loader of ES modules, which is slow to start, is
// never loaded. See docs/performance.md.
const { existsSync, fstatSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const NODE_BUILD = `${process.version}-${process.platform}-${process.arch}`;
/** Only the grading bundle knows the grading commands, so help, which lists them, comes from there too. */
const GRADING_WORDS = ['grade', 'autograder', 'cases', 'help', '--help', '-h'];

/**
 * The file of V8 bytecode for a bundle. It saves 13 ms of a piped game, and 60 ms of the first frame.
 * Each command has its own, which for `lunar` on a screen is 1.4 MB to load instead of 1.8.
 * V8 accepts bytecode from some other releases of Node and then crashes on it, so the name says which Node wrote it.
 * Any other Node finds no file, and compiles the bundle's text.
 */
function codeCachePath(bundle, bin) {
  return `${bundle}.${bin}.${NODE_BUILD}.cache`;
}

function mayBeTerminal(descriptor) {
  return process.platform === 'win32' || fstatSync(descriptor).isCharacterDevice();
}

/** course.js holds everything, so a word that turns out not to be the command only costs time. */
function bundleFor(bin, mayHaveScreen) {
  if (process.argv.some((word) => GRADING_WORDS.includes(word))) return 'course.js';
  return mayHaveScreen ? 'full.js' : `plain-${bin}.js`;
}

/** Runs one of the three commands: `perilune`, `lunar` or `dispersal`. */
function launch(bin) {
  const mayHaveScreen = mayBeTerminal(0) && mayBeTerminal(1);
  const bundle = join(__dirname, '..', 'dist', bundleFor(bin, mayHaveScreen));
  if (!existsSync(bundle)) {
    console.error('Perilune is not built yet. Run "npm install" in its folder.');
    process.exit(2);
  }
  const cache = codeCachePath(bundle, bin);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(bundle, 'utf8'), { filename: bundle, cachedData });
  const running = script.runInThisContext()(require, pathToFileURL(bundle).href, bin);
  // A piped game has written everything by the time it ends. Leaving at once saves 3 ms of Node's tidying up.
  if (!mayHaveScreen) running.then(() => process.exit());
}

module.exports = { NODE_BUILD, codeCachePath, launch };
