// Bundles src/ into dist/. The bundle is split so that a scripted game never loads React or Ink.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Metafile } from 'esbuild';

/** Bundled CommonJS packages call `require`, which an ES module does not have. */
const REQUIRE =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

function bundledPackages(metafile: Metafile): string[] {
  const folders = Object.keys(metafile.inputs).map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
  return [...new Set(folders)].filter((folder) => folder !== undefined).sort();
}

function notice(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8') : `Copyright ${author?.name ?? author}`;
  return `${name} ${version} (${license})\n\n${text.trim()}\n`;
}

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts', index: 'src/index.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  minifySyntax: true,
  minifyWhitespace: true,
  metafile: true,
  legalComments: 'none',
  banner: { js: REQUIRE },
  define: { 'process.env.NODE_ENV': '"production"' },
  external: ['react-devtools-core'],
});
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.types.json'], {
  stdio: 'inherit',
});

// Written last: prepare.js takes its date as the date of a finished build.
writeFileSync(
  'dist/THIRD-PARTY-NOTICES.txt',
  bundledPackages(metafile)
    .map(notice)
    .join(`\n${'-'.repeat(78)}\n\n`),
);
