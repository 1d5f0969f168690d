// The esbuild plugins of the bundles that the commands run. Figures are medians under Node 20.20, where a piped game
// takes about 50 ms and the first frame on a screen about 120 ms.

import { copyFileSync, mkdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

/** Commander requires this for subcommands that are programs. Perilune has none, and a piped game saves 4 ms. */
const LOADED_ON_FIRST_USE = ['child_process'];
const SHIMS_FOLDER = resolve('scripts/ink-shims');
const SHIMMED_PACKAGES = /^(string-width|@alcalzone\/ansi-tokenize)$/;
const INK_FOLDER = dirname(fileURLToPath(import.meta.resolve('ink')));

function builtinAsCommonJs(name: string): string {
  const load = `loadBuiltin('node:${name}')`;
  const exported = LOADED_ON_FIRST_USE.includes(name) ? `new Proxy({}, { get: (_, key) => ${load}[key] })` : load;
  return `module.exports = ${exported};`;
}

/** Each export is marked pure, so that only those in use are kept. */
function builtinAsEsModule(name: string): string {
  const load = `loadBuiltin('node:${name}')`;
  const exported = Object.keys(process.getBuiltinModule(name) ?? {}).filter((key) => /^[a-z]\w*$/i.test(key));
  const lines = exported.map((key) => `const $${key} = /* @__PURE__ */ read('${key}'); export { $${key} as ${key} };`);
  return [`const all = ${load}; export default all; const read = (key) => all[key];`, ...lines].join('\n');
}

/** A bundle is a function and cannot `import`, so it gets Node's own modules from the `require` that it is passed. */
export const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) => {
      if (!isBuiltin(path)) return undefined;
      // Ink has an `import('node:fs')`. As an ES module that would read every export, and Node warns of deprecated ones.
      return { path: path.replace('node:', ''), namespace: kind === 'import-statement' ? 'es-module' : 'commonjs' };
    });
    build.onLoad({ filter: /./, namespace: 'commonjs' }, ({ path }) => ({ contents: builtinAsCommonJs(path) }));
    build.onLoad({ filter: /./, namespace: 'es-module' }, ({ path }) => ({ contents: builtinAsEsModule(path) }));
  },
};

/** Puts scripts/ink-shims in place of what Ink measures and joins text with. A test checks that screens stay the same. */
export const inkShims: Plugin = {
  name: 'ink-shims',
  setup(build) {
    build.initialOptions.inject = [join(SHIMS_FOLDER, 'segmenter.js')];
    build.onResolve({ filter: SHIMMED_PACKAGES }, ({ path, importer, kind, pluginData }) => {
      if (pluginData?.wantsOriginal) return undefined;
      if (dirname(importer) !== SHIMS_FOLDER) return { path: join(SHIMS_FOLDER, `${basename(path)}.js`) };
      // A shim wraps Ink's copy of the package. Under pnpm no other folder can see that copy.
      return build.resolve(path, { kind, resolveDir: INK_FOLDER, pluginData: { wantsOriginal: true } });
    });
  },
};

/** Only images need these half a megabyte of coastlines, so they are in a file of their own, which text never reads. */
export const coastlinesApart: Plugin = {
  name: 'coastlines-apart',
  setup(build) {
    build.onLoad({ filter: /land-50m\.json$/ }, ({ path }) => {
      mkdirSync('dist', { recursive: true });
      copyFileSync(path, 'dist/land-50m.json');
      return { contents: "export default loadBuiltin('../dist/land-50m.json');" };
    });
  },
};

/** Images come to the sixel encoder with their colours chosen. Its own chooser does not load in strict mode. */
export const withoutQuantizer: Plugin = {
  name: 'without-quantizer',
  setup: (build) => build.onLoad({ filter: /sixel.lib.Quantizer\.js$/ }, () => ({ contents: '' })),
};

/** Leaves every other game out of a bundle. A piped game saves 2 to 3 ms. */
export function onlyGame(name: string): Plugin {
  const contents = `import { ${name}Definition } from './${name}/game.js'; export const GAMES = [${name}Definition];`;
  return {
    name: 'only-game',
    setup: (build) => build.onLoad({ filter: /games.games\.ts$/ }, () => ({ contents })),
  };
}

/** Keeps the matching modules out of a bundle. The bundle must never reach the `import()` of one. */
export function leaveOut(filter: RegExp): Plugin {
  return { name: 'leave-out', setup: (build) => build.onResolve({ filter }, ({ path }) => ({ path, external: true })) };
}
