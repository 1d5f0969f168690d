// Runs a bundle from dist/. This folder is CommonJS so that Node's loader of ES modules, which is slow to start, is
// never loaded. See docs/performance.md.
const { existsSync, fstatSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const NODE_BUILD = `${process.version}-${process.platform}-${process.arch}`;
/** Only the grading bundle knows the grading commands and `web`, so help, which lists them, comes from there too. */
const GRADING_WORDS = ['grade', 'autograder', 'handout', 'cases', 'web', 'help', '--help', '-h'];

/**
 * The file of V8 bytecode for a bundle. It saves 13 ms of a piped game, and 60 ms of the first frame.
 * V8 accepts bytecode from some other releases of Node and then crashes on it, so the name says which Node wrote it.
 * Any other Node finds no file, and compiles the bundle's text.
 */
function bytecodePath(bundle) {
  return `${bundle}.${NODE_BUILD}.cache`;
}

/** Asking `node:tty` would be certain, but loading it takes 4 ms. full.js can also play in a pipe. */
function mayBeTerminal(descriptor) {
  return process.platform === 'win32' || fstatSync(descriptor).isCharacterDevice();
}

/** A word such as `grade` may be an argument and not the command. That only costs time: grading.js holds everything. */
function bundleFor(mayHaveScreen) {
  if (process.argv.some((word) => GRADING_WORDS.includes(word))) return 'grading.js';
  return mayHaveScreen ? 'full.js' : 'plain.js';
}

/** Runs one of the three commands: `perilune`, `lunar` or `dispersal`. */
function launch(bin) {
  const mayHaveScreen = mayBeTerminal(0) && mayBeTerminal(1);
  const bundle = join(__dirname, '..', 'dist', bundleFor(mayHaveScreen));
  if (!existsSync(bundle)) {
    console.error('Perilune is not built yet. Run "npm install" in its folder.');
    process.exit(2);
  }
  const bytecode = bytecodePath(bundle);
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(bundle, 'utf8'), { filename: bundle, cachedData });
  const running = script.runInThisContext()(require, pathToFileURL(bundle).href, bin);
  // A piped game has written everything by the time it ends. Leaving at once saves 3 ms of Node's tidying up.
  if (!mayHaveScreen) running.then(() => process.exit());
}

module.exports = { NODE_BUILD, bytecodePath, launch };
