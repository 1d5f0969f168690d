// Bundles src/ into dist/. A game in a terminal runs from full.js. A piped game runs from its command's plain-*.js, which
// holds no React or Ink and so takes about 50 ms instead of 63. Only course.js holds the libraries that mark a class.

import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { NODE_BUILD } from '../bin/launch.js';
import manifest from '../package.json' with { type: 'json' };
import { noticesFor } from './notices.js';
import { coastlinesApart, inkShims, leaveOut, onlyGame, requireBuiltins, withoutQuantizer } from './plugins.js';

const BINS = Object.keys(manifest.bin);
const SHARED_OPTIONS = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  legalComments: 'none',
  metafile: true,
} satisfies BuildOptions;

/** Builds a bundle of the three commands. The bundle is one function, which bin/launch.js calls. */
async function buildCommandBundle(outfile: string, plugins: Plugin[]): Promise<Metafile> {
  const { metafile } = await build({
    ...SHARED_OPTIONS,
    entryPoints: ['src/cli/main.ts'],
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
    plugins: [requireBuiltins, ...plugins],
  });
  return metafile;
}

/** Without its bytecode a bundle is only slower, so a failure here does not fail the build. */
function warmCodeCache(bundle: string, bins: readonly string[]): void {
  spawnSync(process.execPath, ['scripts/warm-code-cache.js', resolve(bundle), ...bins], {
    stdio: 'ignore',
    timeout: 30_000,
    killSignal: 'SIGKILL',
  });
}

rmSync('dist', { recursive: true, force: true });
const withoutScreens = leaveOut(/\/terminal\//);
await build({
  ...SHARED_OPTIONS,
  entryPoints: { index: 'src/index.ts', worker: 'src/cli/worker.ts' },
  outdir: 'dist',
  plugins: [withoutScreens, leaveOut(/\/grading\.js$/)],
});
const withoutCourse = leaveOut(/\/grading-commands\.js$/);
const withScreens = [inkShims, coastlinesApart, withoutQuantizer, leaveOut(/\/devtools\.js$/)];
for (const bin of BINS) {
  const games = bin === 'perilune' ? [] : [onlyGame(bin)];
  await buildCommandBundle(`dist/plain-${bin}.js`, [withoutScreens, withoutCourse, ...games]);
  warmCodeCache(`dist/plain-${bin}.js`, [bin]);
}
await buildCommandBundle('dist/full.js', [...withScreens, withoutCourse]);
const wholeBundle = await buildCommandBundle('dist/course.js', withScreens);
warmCodeCache('dist/full.js', BINS);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.types.json'], {
  stdio: 'inherit',
});

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor(wholeBundle));

// Written last: prepare.js takes its date as the date of a finished build.
writeFileSync('dist/built-with.txt', NODE_BUILD);
