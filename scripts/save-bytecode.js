// node scripts/save-bytecode.js BUNDLE
// Plays a few moves of each game, then saves the V8 bytecode of the functions that ran, for bin/launch.js to load.
// Bytecode for every function would take longer to load than it saves. The build runs this with no input or output.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import tty from 'node:tty';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { bytecodePath } from '../bin/launch.js';

const CTRL_C = '\x03';
const END_OF_FRAME = '\x1b[?2026l';
const KEY_MS = 10;
/** The game's last question to a terminal, and kitty's answers to them all. */
const LAST_QUESTION = '\x1b[c';
const KITTY_ANSWERS = '\x1b_Gi=31;OK\x1b\\\x1b[6;16;8t\x1b[?62;c';

const bundle = process.argv[2];
const script = new Script(readFileSync(bundle, 'utf8'), { filename: bundle });
const dataFolder = mkdtempSync(join(tmpdir(), 'perilune-build-'));

function runCommand(command) {
  const [bin, ...args] = command.split(' ');
  process.argv = ['node', bin, ...args, '--data-dir', mkdtempSync(join(dataFolder, 'data-'))];
  return script.runInThisContext()(createRequire(import.meta.url), pathToFileURL(bundle).href, bin);
}

async function playScript(command, moves) {
  writeFileSync(join(dataFolder, 'moves.txt'), moves);
  process.chdir(dataFolder);
  for (const flags of ['', ' --json']) await runCommand(`${command} --script moves.txt${flags}`);
}

/** Plays in a fake terminal. Typing starts at the first frame, and ends with Ctrl-C when no key is left. */
async function playKeys(command, keys) {
  const stdin = Object.assign(new PassThrough(), { setRawMode() {} });
  let typing;
  const write = (text) => {
    if (command.endsWith('image') && text.includes(LAST_QUESTION)) stdin.write(KITTY_ANSWERS);
    if (text.endsWith(END_OF_FRAME)) typing ??= setInterval(() => stdin.write(keys.shift() ?? CTRL_C), KEY_MS);
  };
  Object.defineProperty(process, 'stdin', { value: stdin, configurable: true });
  Object.assign(process.stdout, { write });
  Object.assign(process.env, { TERM: 'xterm-256color', LC_ALL: 'C.UTF-8' });
  tty.isatty = () => true;
  await runCommand(command);
  clearInterval(typing);
}

if (bundle.endsWith('plain.js')) {
  await playScript('lunar play boards/grid.txt', '8 1 3d');
  await playScript('dispersal --level 3 --seed 1', '1N 2E');
} else {
  await playKeys('perilune', []);
  await playKeys('lunar', []);
  await playKeys('lunar play boards/grid.txt --from 8,1', [...'ddxdxgd']);
  await playKeys('lunar play boards/grid.txt --from 8,1 --fog', [...'dd']);
  await playKeys('lunar play boards/grid.txt', [...'d']);
  await playKeys('dispersal --initials ABC', [...'\r\r\r9\rne\tvnvngnvv']);
  await playKeys('lunar play --puzzle lure --seed 1', [...'xdx']);
  await playKeys('dispersal --puzzle easy --seed 1', [...'xnx']);
  await playKeys('dispersal --level 9 --graphics image', [...'nenevnen']);
}
writeFileSync(bytecodePath(bundle), script.createCachedData());

// Windows cannot remove the current folder.
process.chdir(tmpdir());
rmSync(dataFolder, { recursive: true });
process.exit(0);
