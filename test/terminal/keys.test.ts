import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KeyDecoder } from '../../src/terminal/keys.js';
import { SMALL } from '../support/cli.js';
import { KEY } from '../support/emulator.js';
import { play } from '../support/screen.js';

const INPUT =
  'dD\r\n\x1b[A\x1bOB\x1b[1;2Cé\t\x1b[200~\x1b[Ad\x1b[201~\x1b[[A\x1bd\x1b[M !"\x1b[<0;5;7M\x1b[<0;5;7m\x7f\x03\x1b';
const NAMES = [
  'd',
  'd',
  'enter',
  'up',
  'down',
  'shift-right',
  'é',
  'tab',
  'paste',
  'click',
  'click',
  'backspace',
  'ctrl-c',
  'escape',
];

it('reads the same keys however the input is cut into chunks', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(INPUT.length), { maxLength: 30, size: 'max' }), (places) => {
      const cuts = [0, ...places.sort((a, b) => a - b)];
      const decoder = new KeyDecoder();
      const keys = cuts.flatMap((cut, index) => decoder.push(INPUT.slice(cut, cuts[index + 1])));
      expect([...keys, ...decoder.flush()].map(({ name }) => name)).toEqual(NAMES);
    }),
  );
});

const namesOf = (...chunks) => {
  const decoder = new KeyDecoder();
  return chunks
    .flatMap((chunk) => (chunk === 'pause' ? decoder.flush() : decoder.push(chunk)))
    .map(({ name }) => name)
    .join(' ');
};

it.each([
  '\x1b[[E',
  '\x1bO2S',
  '\x1bOS',
  '\x1b[15;2~',
  '\x1b[2$',
  '\x1b[a',
  '\x1bs',
  '\x1b\x7f',
  '\x1bq',
  '\x1bé',
  '\x1b\x1b[A',
  '\x1b[1;3D',
  '\x1b[I',
  '\x1b[M#S*',
  '\x1b[M`ad',
  '\x1b[M#é',
  '\x1b[<64;5;7M',
  '\x1b[>41;379;0c',
  '\x1b]11;rgb:adad/dada/0000\x07',
  '\x1bP1$r0m\x1b\\',
  '\x1b[97;5u',
])('%j does nothing, and does not swallow the next key', (sequence) => {
  expect([namesOf(`${sequence}d`), namesOf(sequence, 'pause', 'd')]).toEqual(['d', 'd']);
});

it.each([
  [['\x1bOp\x1bOy\x1bOl\x1bOM'], '0 9 , enter'],
  [['ｄＷ１'], 'd w 1'],
  [['\x1b[', 'D'], 'left'],
  [['\x1b', 'pause', '[D'], 'escape left'],
  [['\x1b', 'pause', 'd'], 'escape d'],
  [['\x1b[', 'pause', 'd'], 'd'],
  [['\x1b[200~never ended', 'pause', '\x03'], 'paste ctrl-c'],
  [['\x1b\x03'], 'escape ctrl-c'],
])('%j is %s', (chunks, names) => {
  expect(namesOf(...chunks)).toBe(names);
});

it('waits for the rest of an arrow over a slow link', () => {
  const decoder = new KeyDecoder();
  decoder.push('\x1b[');
  expect(decoder.waitMs).toBeGreaterThan(300);
});

describe('on screen', () => {
  const paste = (text) => `\x1b[200~${text}\x1b[201~`;

  it('a paste goes into a field, and elsewhere gets a notice and makes no move', async () => {
    const game = await play('lunar play');
    await game.sees('Which board?');
    await game.type(`${paste('b.txt\r')}\r${paste('0, 1\n')}\r`, 'Landed at (0, 1)');
    await game.type(paste('dd'), /Moves +0[\s\S]*Pasted text was not played/);
    await game.type('d', /Moves +1[\s\S]*Drove right/);
  });

  it('a letter of another layout gets a notice, but may be an initial', async () => {
    const game = await play('lunar play b.txt --from 0,0');
    await game.type('в', 'The arrows work in any layout');
    await (await game.type('ddddd')).wait(400, 'Your initials');
    await game.type('вｄ\r', /1 +ВD +50/);
  });

  it.each(['d', KEY.right])('%j, still held at the end of a game, does not fill the initials', async (key) => {
    const game = await play('lunar play b.txt --from 0,0');
    await game.type(key.repeat(7));
    await (await game.wait(500)).type(key);
    await (await game.wait(500)).type(key, 'letters:  _');
    await (await game.wait(1000)).type('dd', 'letters:  DD_');
  });

  it('surplus keys after the winning move are not initials, and the prompt comes once they stop', async () => {
    const game = await play('lunar play b.txt --from 0,0');
    await game.type('ddddds\r');
    for (const key of 'aqw') expect((await (await game.wait(300)).type(key, 'You win')).text).not.toContain('initials');
    await game.wait(400, 'letters:  _');
    await game.type('ab\r', /1 +AB +50/);
  });

  it('Escape at the initials shows the result, and keeps the score', async () => {
    const game = await play('lunar play b.txt --from 0,0');
    await (await game.type('ddddd')).wait(400, 'Your initials');
    await game.type('\x1b', /1 +YOU +50/);
  });

  it('Personal Space guards its initials in the same way', async () => {
    const game = await play('dispersal --level 4 --seed 1');
    await (await game.type(`${'n'.repeat(50)}es`)).wait(400, 'letters:  _');
    await game.type('\x1b', 'c share');
  });

  it.each([
    `'my boards/it'\\''s.txt' `,
    `"my boards/it's.txt"`,
    `my\\ boards/it\\'s.txt `,
    `file:///my%20boards/it's.txt`,
    `& "/my boards/it's.txt"`,
  ])('the dropped path %s opens', async (dropped) => {
    const game = await play('lunar play', { files: { "my boards/it's.txt": SMALL } });
    await game.type(`${dropped}\r`, 'Landing site');
  });
});
