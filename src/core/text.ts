// Making text and numbers fit to print.

/** Control characters, line separators and the invisible characters that reorder text. */
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
const QUOTE_LENGTH = 40;

function escapeCode(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Text from outside, made safe to write to a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeCode);
}

/** JSON on one line. `JSON.stringify` alone lets through controls that a terminal obeys. */
export function jsonLine(value: unknown): string {
  return printable(JSON.stringify(value));
}

export function shorten(text: string, length: number = QUOTE_LENGTH): string {
  return text.length > length ? `${text.slice(0, length - 3).toWellFormed()}...` : text;
}

export function quote(text: string): string {
  return `"${printable(shorten(text))}"`;
}

/** A number with commas between its thousands in every locale, so that output is the same on every machine. */
export function grouped(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number, decimals: number = 0): string {
  // A share below 1 is never rounded up to 100%.
  return `${Math.min(100 * share, share < 1 ? 100 - 10 ** -decimals : Number.POSITIVE_INFINITY).toFixed(decimals)}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Such as "an easy" or "a hard". It goes by the first letter. */
export function withArticle(word: string): string {
  return `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`;
}
