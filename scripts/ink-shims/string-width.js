// Nearly all of the games' text has one character to a cell, so string-width is loaded only for the rest.
// That saves 55 ms of the first frame.

import { SINGLE_WIDTH } from '../../src/terminal/terminal.ts';

export default function stringWidth(text, options) {
  const unstyled = text.replace(/\x1b\[[\d;]*m/g, '');
  return SINGLE_WIDTH.test(unstyled) ? unstyled.length : require('string-width').default(text, options);
}
