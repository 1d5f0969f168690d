// Rows of CSV that are safe to open in a spreadsheet.

import { stringify } from 'csv-stringify/sync';
import { printable } from '../../core/text.js';

/** `printable` spells out a leading tab or return, which hides it from the library's check for formulas. */
function csvText(text: string): string {
  return `${/^[\t\r]/.test(text) ? "'" : ''}${printable(text)}`;
}

/** One row, in which no text can be taken for a formula. */
export function csvLine(cells: readonly (string | number)[]): string {
  return stringify([cells], { escape_formulas: true, cast: { string: csvText } });
}

/** Without this first character, Excel reads a CSV file in the local code page, and garbles names. */
export const BYTE_ORDER_MARK = '\ufeff';
