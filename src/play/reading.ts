// A line of a panel, as data, so that every front end shows the same figures in the same words.

import type { Notice } from './controls.js';

export interface Reading {
  readonly label: string;
  readonly value: string;
  readonly tone?: Notice['tone'];
}
