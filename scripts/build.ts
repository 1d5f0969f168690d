// Bundles src/ into dist/. Besides the library and the worker, there are three bundles for bin/launch.js to choose from:
//   plain.js    a game in a pipe, with no React or Ink, so that it starts in about 50 ms instead of 63
//   full.js     a game in a terminal
//   grading.js  everything, including the libraries that grade a class
// The page is in dist/web/.

import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { NODE_BUILD } from '../bin/launch.js';
import { buildWeb } from './build-web.js';
import { noticesFor } from './notices.js';
import { inkShims, prepaintedEarth, requireBuiltins, withoutDevtools, withoutUnusedParts } from './plugins.js';

const SHARED_OPTIONS = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  legalComments: 'none',
  metafile: true,
} satisfies BuildOptions;

/**
 * esbuild escapes the characters beyond ASCII everywhere but in regular expressions. With those escaped too, Node reads
 * full.js in 0.7 ms instead of 3.5.
 */
function asAscii(code: string): string {
  return code.replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Builds a bundle of the three commands from its entry point. The bundle is one function, which bin/launch.js calls. */
async function buildCommandBundle(name: string, plugins: Plugin[] = []): Promise<Metafile> {
  const outfile = `dist/${name}.js`;
  const { metafile } = await build({
    ...SHARED_OPTIONS,
    entryPoints: [`src/cli/bundles/${name}.ts`],
    outfile,
    minify: !process.env.PERILUNE_DEBUG,
    banner: { js: "(async function (loadBuiltin, BUNDLE_URL, BIN) { 'use strict';" },
    footer: { js: '})' },
    define: {
      'process.env.NODE_ENV': '"production"',
      'import.meta.url': 'BUNDLE_URL',
      'import.meta.resolve': 'undefined',
      // Ink's layout engine asks whether there is a `fetch`, and asking makes Node load it. This saves 30 ms of the
      // first frame.
      fetch: 'undefined',
    },
    plugins: [withoutUnusedParts, requireBuiltins, ...plugins],
  });
  writeFileSync(outfile, asAscii(readFileSync(outfile, 'utf8')));
  return metafile;
}

/** Without its bytecode a bundle is only slower, so a failure here does not fail the build. */
function saveBytecode(bundle: string): void {
  spawnSync(process.execPath, ['scripts/save-bytecode.js', resolve(bundle)], {
    stdio: 'ignore',
    timeout: 30_000,
    killSignal: 'SIGKILL',
  });
}

rmSync('dist', { recursive: true, force: true });
await build({
  ...SHARED_OPTIONS,
  entryPoints: { index: 'src/index.ts', worker: 'src/cli/bundles/worker.ts' },
  outdir: 'dist',
});
const withScreens = [inkShims, prepaintedEarth, withoutDevtools];
await buildCommandBundle('plain');
await buildCommandBundle('full', withScreens);
const wholeBundle = await buildCommandBundle('grading', withScreens);
await buildWeb();
saveBytecode('dist/plain.js');
saveBytecode('dist/full.js');
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.types.json'], {
  stdio: 'inherit',
});

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor(wholeBundle));

// Written last: prepare.js takes its date as the date of a finished build.
writeFileSync('dist/built-with.txt', NODE_BUILD);
