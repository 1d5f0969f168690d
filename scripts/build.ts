// Bundles src/ into dist/. A game without a terminal runs from plain.js, which holds no React or Ink.

import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { noticesFor } from './notices.js';
import { leaveOut, requireBuiltins } from './plugins.js';

const COMMON = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  legalComments: 'none',
  metafile: true,
} satisfies BuildOptions;

/** Compiles every function now, so that none is compiled while a player waits. */
function keepBytecode(file: string): void {
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync(file, 'utf8'));
  setFlagsFromString('--lazy');
  writeFileSync(`${file}.cache`, script.createCachedData());
}

/** The bundle is one function, which bin/launch.js calls. */
async function buildCommands(outfile: string, plugins: Plugin[]): Promise<Metafile> {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ['src/cli/main.ts'],
    outfile,
    minify: !process.env.PERILUNE_DEBUG,
    banner: { js: "(async function (loadBuiltin, BUNDLE_URL, BIN) { 'use strict';" },
    footer: { js: '})' },
    define: {
      'process.env.NODE_ENV': '"production"',
      'import.meta.url': 'BUNDLE_URL',
      'import.meta.resolve': 'undefined',
    },
    plugins: [requireBuiltins, ...plugins],
  });
  keepBytecode(outfile);
  return metafile;
}

rmSync('dist', { recursive: true, force: true });
await build({ ...COMMON, entryPoints: { index: 'src/index.ts', worker: 'src/cli/worker.ts' }, outdir: 'dist' });
await buildCommands('dist/plain.js', [leaveOut(/\/(terminal|screens)\//)]);
const everything = await buildCommands('dist/full.js', [leaveOut(/\/devtools\.js$/)]);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.types.json'], {
  stdio: 'inherit',
});

// Written last: prepare.js takes its date as the date of a finished build.
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor(everything));
