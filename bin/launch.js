// Starts a bundle from the bytecode that the build kept. It is CommonJS because Node's loader of ES modules alone
// would take most of the time that a scripted game has. See docs/performance.md.
const { existsSync, fstatSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

module.exports = function launch(bin) {
  const mayHaveScreen = [0, 1].every((stream) => process.platform === 'win32' || fstatSync(stream).isCharacterDevice());
  const filename = join(__dirname, '..', 'dist', mayHaveScreen ? 'full.js' : 'plain.js');
  if (!existsSync(filename)) {
    console.error('Perilune is not built yet. Run "npm install" in its folder.');
    process.exit(2);
  }
  // Another release of Node turns the bytecode down, and compiles the text instead.
  const cachedData = existsSync(`${filename}.cache`) ? readFileSync(`${filename}.cache`) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  script.runInThisContext()(require, pathToFileURL(filename).href, bin);
};
