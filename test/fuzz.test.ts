// Every reader gives a result or a clear error, whatever it is fed. FUZZ_RUNS makes the run longer.

import { readFileSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diskFiles } from '../src/node/files.js';
import { settingsFile } from '../src/storage/settings.js';
import { fixture, run, SMALL, write } from './support/cli.js';

const NO_LIMIT = 0;
const sample = (name) => readFileSync(fixture(name));
const noise = fc.uint8Array({ maxLength: 200, size: 'max' }).map(Buffer.from);
const madeOf = (...parts) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 60, size: 'max' }).map((chosen) => Buffer.from(chosen.join('')));

/** The sample with a few stretches replaced. */
function spliced(bytes) {
  const edit = fc.tuple(fc.nat(bytes.length), fc.nat(4), fc.uint8Array({ maxLength: 3 }));
  return fc
    .array(edit, { maxLength: 3 })
    .map((edits) =>
      edits.reduce((now, [at, cut, put]) => Buffer.concat([now.subarray(0, at), put, now.subarray(at + cut)]), bytes),
    );
}

/** The sample, still JSON, with one value replaced. */
function retyped(bytes) {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(-1, 0, 4, 1e9, 0.5, true, 'timeout', 'rover 3', 'land 0 0', '__proto__', '\x1b[2J'),
  );
  return fc.tuple(fc.nat(100), value).map(([place, put]) => {
    let count = 0;
    return Buffer.from(JSON.stringify(JSON.parse(bytes, (_, old) => (count++ === place ? put : old))));
  });
}

const mangled = (bytes) => fc.oneof(noise, spliced(bytes), retyped(bytes), retyped(bytes));
const damaged = (name) => mangled(sample(name));
const SEPARATORS = [
  ' ',
  ' ',
  ' ',
  '\n',
  '\r',
  ',',
  ';',
  '#',
  '\0',
  '\x1b',
  'é',
  'undo',
  'quit',
  '\ny\n',
  '1',
  '2',
  '0',
  '999999999999',
];

/** The file that a command reads, where that is not `f`. */
const FILE_OF = {
  'dispersal scores': 'data/dispersal-scores.json',
  'lunar replay f.jsonl': 'f.jsonl',
  'lunar stats': 'data/lunar-stats.json',
};

async function expectAnswer(command, stdin) {
  const { status, out, err } = await run(command, stdin);
  expect(err).not.toContain('fault of its own');
  expect(status === 0 || (status === 2 && err !== '')).toBe(true);
  expect(out + err).not.toMatch(/[\0-\x09\x0b-\x1f\x7f-\x9f]/);
}

it.each([
  ['lunar check f --pad', fc.oneof(noise, spliced(Buffer.from(SMALL)), madeOf(...' -XF$RAx\n\r\t\u00a0\ufeff\x1a'))],
  ['lunar play f --from 0,0', fc.oneof(noise, spliced(Buffer.from(SMALL)), madeOf(...'   -XF$RA\n'))],
  [
    'lunar play b.txt --script f --rovers 2 --fog --aliens 1 --dynamic --seed 1',
    fc.oneof(noise, madeOf(...SEPARATORS, ...'wasd()', 'rover', 'land', 'up', '2 1\n')),
  ],
  [
    'dispersal --script f --seed 1',
    fc.oneof(noise, madeOf(...SEPARATORS, ...'NSEW', 'north', 'AB\n3\n', 'NE'.repeat(20))),
  ],
  ['lunar grade b.txt f --format csv', fc.oneof(noise, madeOf(...SEPARATORS, ...'wasd'))],
  ['lunar resume f', damaged('lunar-save-v1.json')],
  ['dispersal replay f', damaged('dispersal-save-v1.json')],
  ['dispersal review f', damaged('dispersal-save-v2.json')],
  ['lunar replay f.jsonl', fc.oneof(noise, spliced(sample('lunar-autosave-v1.jsonl')))],
  ['dispersal scores', damaged('scores-v1.json')],
  ['lunar stats', damaged('stats-v1.json')],
  ['lunar stats', damaged('stats-v2.json')],
  ['lunar stats', damaged('stats-v3.json')],
])('%s', { timeout: NO_LIMIT }, async (command, files) => {
  const name = FILE_OF[command] ?? 'f';
  await fc.assert(
    fc.asyncProperty(files, async (bytes) => {
      rmSync('data', { recursive: true, force: true });
      write({ 'b.txt': SMALL, [name]: bytes });
      await expectAnswer(command, 'd');
    }),
  );
});

it('a save of a mission with pins and a zone', { timeout: NO_LIMIT }, async () => {
  await run('dispersal campaign 5 --save mission.json', '2E');
  const save = readFileSync('mission.json');
  expect(JSON.parse(save).setup.mission).toMatchObject({ pinned: [1], zones: [expect.anything()] });
  await fc.assert(
    fc.asyncProperty(mangled(save), fc.constantFrom('resume', 'replay'), async (bytes, command) => {
      rmSync('data', { recursive: true, force: true });
      write({ f: bytes });
      await expectAnswer(`dispersal ${command} f`, '1N 2N 3W 2S');
    }),
  );
});

it('a settings file opens, or gives the defaults and a warning', { timeout: NO_LIMIT }, async () => {
  await fc.assert(
    fc.asyncProperty(damaged('settings-v2.json'), async (bytes) => {
      rmSync('data', { recursive: true, force: true });
      write({ 'data/settings.json': bytes });
      const { data, warning } = await settingsFile(diskFiles, 'data').read();
      const stored = () => JSON.parse(diskFiles.read('data/settings.json', bytes.length));
      expect(data).toEqual({ choices: warning ? {} : stored().choices });
    }),
  );
});
