// The esbuild plugins of the bundles that the commands run. Figures are medians under Node 20.20, where a piped game
// takes about 50 ms and the first frame on a screen about 120 ms.

import { mkdirSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';

const SHIMS_FOLDER = resolve('scripts/ink-shims');
const SHIMMED_PACKAGES = /^(string-width|@alcalzone\/ansi-tokenize)$/;
const INK_FOLDER = dirname(fileURLToPath(import.meta.resolve('ink')));

function builtinAsCommonJs(name: string): string {
  return `module.exports = loadBuiltin('node:${name}');`;
}

/** Each export is annotated as pure, so that esbuild keeps only the exports that are used. */
function builtinAsEsModule(name: string): string {
  const load = `loadBuiltin('node:${name}')`;
  const exported = Object.keys(process.getBuiltinModule(name) ?? {}).filter((key) => /^[a-z]\w*$/i.test(key));
  const lines = exported.map((key) => `const $${key} = /* @__PURE__ */ read('${key}'); export { $${key} as ${key} };`);
  return [`const all = ${load}; export default all; const read = (key) => all[key];`, ...lines].join('\n');
}

/** A bundle is a function and cannot `import`, so it gets Node's own modules from `loadBuiltin`, its first argument. */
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

/** Replaces the packages with which Ink measures and joins text by the quicker versions in scripts/ink-shims. */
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

/** For the page: replaces the module that works out the Earth's land from its coastlines by the result. */
export const prebuiltEarth: Plugin = {
  name: 'prebuilt-earth',
  setup(build) {
    build.onLoad({ filter: /earth-data\.ts$/ }, async ({ path }) => {
      const json = JSON.stringify((await import(pathToFileURL(path).href)).default);
      return { contents: `export default JSON.parse(${JSON.stringify(json)});` };
    });
  },
};

/** For the commands: paints the Earth's texture now, into a file that they read only when they draw an image of it. */
export const prepaintedEarth: Plugin = {
  name: 'prepainted-earth',
  setup(build) {
    build.onLoad({ filter: /earth-painter\.ts$/ }, async ({ path }) => {
      const { width, height, pixels } = (await import(pathToFileURL(path).href)).paintEarth();
      mkdirSync('dist', { recursive: true });
      writeFileSync('dist/earth.bin', pixels);
      const bytes = "loadBuiltin('node:fs').readFileSync(new URL('earth.bin', BUNDLE_URL))";
      const texture = `{ width: ${width}, height: ${height}, pixels: new Int32Array(${bytes}.buffer) }`;
      return { contents: `export const paintEarth = () => (${texture});` };
    });
  },
};

/** Replaces by an empty module each part of a package that the package loads and Perilune never calls. */
export const withoutUnusedParts: Plugin = {
  name: 'without-unused-parts',
  setup(build) {
    const empty = { path: 'empty', namespace: 'empty' };
    build.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
    // Commander starts a child process only for a subcommand that is a separate program. A piped game saves 5 ms.
    build.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /commander.lib/.test(importer) ? empty : undefined,
    );
  },
};

/** Ink imports React's developer tools only under DEV=true, and they are not installed. */
export const withoutDevtools: Plugin = {
  name: 'without-devtools',
  setup: (build) => build.onResolve({ filter: /\/devtools\.js$/ }, ({ path }) => ({ path, external: true })),
};
