import { decode } from 'sixel';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { BAND_ROWS, SixelBand } from '../../src/terminal/images/sixel-bands.js';

function bandOf(rows, band = new SixelBand(rows[0].length)) {
  for (const [index, row] of rows.entries()) band.setRow(index, Uint8Array.from(row));
  return band.take();
}

test('writes each colour up to its last pixel, and counts a run of four or more', () => {
  expect(bandOf([[7, 7, 7, 200, 200, 200, 200, 7]])).toBe('#7@@@!4?@$#200???!4@$');
});

test('keeps nothing of one band in the next', () => {
  const band = new SixelBand(2);
  bandOf([[1, 2]], band);
  expect(bandOf([[2, 3]], band)).toBe('#2@$#3?@$');
  expect([...band.used]).toEqual([1, 2, 3]);
});

test('a band of noise in every colour decodes to its pixels', () => {
  const random = new Random('noise');
  const rows = Array.from({ length: BAND_ROWS }, () => Array.from({ length: 900 }, () => random.below(256)));
  const palette = Array.from({ length: 256 }, (_, index) => index + 1);
  const { data32 } = decode(`"1;1;900;6${bandOf(rows)}`, { palette: Uint32Array.from(palette) });
  expect([...data32]).toEqual(rows.flat().map((index) => palette[index]));
});
