// `perilune web`, which serves the page or writes it. Only the grading bundle holds this file, so that the bundles of
// the games do not grow.

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { accept, refuse } from '../core/checked.js';
import type { NamedUsage } from '../core/definition.js';
import { displayPath } from '../core/files.js';
import { parseWhole } from '../core/numbers.js';
import type { Output } from '../core/platform.js';
import { type Context, commandOf } from './context.js';

/** A browser keeps a player's games by the address, port and all, so the port is the same every time. */
const DEFAULT_PORT = 7374;

const WEB: NamedUsage = {
  name: 'web',
  description: 'play in a browser, or write the page for a static host',
  flags: [
    {
      syntax: '--port <N>',
      help: `the port to serve on; 0 takes any free one (default: ${DEFAULT_PORT})`,
      parse: (text) => parseWhole(text, 'A port', { min: 0, max: 65_535 }),
    },
    {
      syntax: '--out <folder>',
      help: 'write the page there, and serve nothing',
      parse: (text) => (text === '' ? refuse('Name a folder, such as site.') : accept(text)),
      conflicts: 'port',
    },
  ],
  examples: ['perilune web', 'perilune web --out site'],
};

async function serve(port: number, output: Output): Promise<void> {
  const { readPage } = await import('../node/web/page-files.js');
  const { HOST, openInBrowser, servePage } = await import('../node/web/server.js');
  const server = await servePage(readPage(), port);
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  output.out(`Perilune is at ${address}\nPress Ctrl-C to stop.\n`);
  openInBrowser(address);
  await once(server, 'close');
}

async function write(folder: string, output: Output): Promise<void> {
  const { readPage, writePage } = await import('../node/web/page-files.js');
  writePage(folder, readPage());
  output.out(`Wrote the page in ${displayPath(folder)}. Put that folder on any static host, under any path.\n`);
}

export function addWebCommand(program: Command, { machine: { output } }: Context): void {
  if (program.name() !== 'perilune') return;
  const run = ({ port = DEFAULT_PORT, out }: { readonly port?: number; readonly out?: string }): Promise<void> =>
    out === undefined ? serve(port, output) : write(out, output);
  program.addCommand(commandOf(WEB).action(run));
}
