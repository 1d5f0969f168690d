import { toBase32crockford } from '@exodus/bytes/base32.js';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, it } from 'vitest';
import { bytesIn, framed, wordOf } from '../../../src/core/codes/word.js';

const BYTES = Uint8Array.from({ length: 70 }, (_, index) => (index * index * 37) % 251);
const WORD = wordOf(BYTES);
const broken = (by) => WORD.match(/.{1,30}/g).join(by);

it('reads back any bytes from one word of small letters and digits', () => {
  const runs = fc.tuple(fc.nat(255), fc.nat(3000)).map(([byte, count]) => new Uint8Array(count).fill(byte));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 500 }), runs), (bytes) => {
      expect(wordOf(bytes)).toMatch(/^peri1[a-z0-9]+$/);
      expect([...bytesIn(wordOf(bytes))]).toEqual([...bytes]);
    }),
  );
});

it.each(
  Object.entries({
    'a message': `Beat my 6 moves! perilune open ${WORD}. See you at 8`,
    'words straight after it': `${WORD}thanks`,
    'words straight before it': `try${WORD}`,
    'a link': `<https://example.org/perilune/index.html#${WORD}>`,
    'a link that a mail filter escaped': `https://example.org/?url=https%3A%2F%2Fexample.org%2F%23${WORD}&data=05`,
    'upper case': WORD.toUpperCase(),
    'full-width letters': WORD.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
    'quoted mail': `On Monday you wrote:\r\n> > ${broken('\r\n> > ')}\r\n`,
    'soft hyphens': broken('\u00ad'),
    'zero-width characters': broken('\u200b\u2060\ufeff'),
    'hyphens at the ends of lines': broken('-\n'),
    'false starts': `peri1 peri2zzzz peri 1000 2nd period, peri10001 ${WORD} peri9`,
    'a cut copy before it': `${WORD.slice(0, 40)}... sorry, here: ${WORD}`,
    'an older code below it': `${WORD}\n> ${wordOf(BYTES.slice(1))}`,
  }),
)('finds a code with %s', (_, text) => {
  expect(bytesIn(text)).toEqual(BYTES);
});

it('says that a code is cut short, wherever it is cut', () => {
  for (let length = 0; length < WORD.length; length++) {
    expect(() => bytesIn(WORD.slice(0, length))).toThrow('cut short');
    expect(() => bytesIn(`${WORD.slice(0, length)} ${'and more '.repeat(20)}`)).toThrow('cut short');
  }
});

it('says that a code is altered, whichever character is changed', () => {
  for (const [index, letter] of [...WORD].entries()) {
    const altered = WORD.slice(0, index) + (letter === '2' ? '3' : '2') + WORD.slice(index + 1);
    expect(() => bytesIn(altered)).toThrow('altered');
  }
});

it('says to upgrade for a newer version', () => {
  expect(() => bytesIn(framed('anything', 2))).toThrow('newer Perilune. Upgrade');
});

it('refuses what would unpack past the limit, and text that is too long', () => {
  const bomb = toBase32crockford(deflateSync(new Uint8Array(2 ** 21))).toLowerCase();
  expect(() => bytesIn(framed(`z${bomb}`))).toThrow('more than 0.5 MB');
  expect(() => bytesIn('peri1'.repeat(500_000))).toThrow('over 2 MB');
  expect(() => wordOf(new Uint8Array(2 ** 20))).toThrow('too large for a code');
});
