import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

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

/** The licences of the packages in a bundle. */
export function noticesFor(metafile: Metafile): string {
  return bundledPackages(metafile)
    .map(notice)
    .join(`\n${'-'.repeat(78)}\n\n`);
}
