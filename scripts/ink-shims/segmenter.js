// Takes the place of Intl.Segmenter, which is slow to make and slow to use, for text with one character to a cell.
// It saves 13 to 22 ms of the first frame, and 1 ms of each later frame at 200x50.

import { SINGLE_WIDTH } from '../../src/terminal/terminal.ts';

let original;

class Segmenter {
  segment(text) {
    if (SINGLE_WIDTH.test(text.replaceAll('\x1b', ''))) {
      const segments = text.split('').map((segment, index) => ({ segment, index }));
      return Object.assign(segments, { containing: (index) => segments[index] });
    }
    original ??= new globalThis.Intl.Segmenter();
    return original.segment(text);
  }
}

export { Segmenter as 'Intl.Segmenter' };
