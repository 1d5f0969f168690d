// Bytes as one word that survives a chat or a mail, and the finding of that word in whatever was pasted.
//
// A word is `peri`, its version, the length of its body, the body, and a checksum of all that. Every version keeps
// this frame, so that any release can tell a newer code from a damaged one.

import { fromBase32crockford, toBase32crockford } from '@exodus/bytes/base32.js';
import { crc32 } from '@exodus/bytes/crc.js';
import { deflateSync, Inflate } from 'fflate';
import { InputError } from '../checked.js';
import { MEGABYTE } from '../numbers.js';
import { malformed, tooNew } from './bits.js';

const START = 'peri';
const VERSION = 1;
/** The length and the checksum are written in base 36. */
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 7;
const HEAD = new RegExp(`${START}(?=(\\d)([0-9a-z]{0,${LENGTH_DIGITS}}))`, 'g');
const HEAD_LENGTH = START.length + 1 + LENGTH_DIGITS;

/** The first character of a body says whether the rest is deflated, which it is only where that makes it shorter. */
const PLAIN = 'p';
const DEFLATED = 'z';

/** Room for the busiest board of the largest size. */
const MAX_BYTES = MEGABYTE / 2;
const MAX_PASTED = 2 * MEGABYTE;
/** So many false starts are passed over. */
const MAX_STARTS = 200;
/** Inflating stops within this many bytes of input from passing the limit. */
const INFLATE_STEP = 256;

const NO_CODE = `There is no code in that text, or it is cut short or altered at its start. A code is one word that begins with ${START}${VERSION}.`;
const DAMAGED = 'This code is cut short or altered. Copy the whole of it, or ask for it again.';

function base36(value: number, digits: number): string {
  return value.toString(36).padStart(digits, '0');
}

function checksumOf(text: string): string {
  return base36(crc32(new TextEncoder().encode(text)), CHECKSUM_DIGITS);
}

/** Puts a body in the frame. */
export function framed(body: string, version: number = VERSION): string {
  const text = `${START}${version}${base36(body.length, LENGTH_DIGITS)}${body}`;
  return text + checksumOf(text);
}

export function wordOf(bytes: Uint8Array): string {
  if (bytes.length > MAX_BYTES) throw new InputError('This game is too large for a code. Send its save instead.');
  const deflated = deflateSync(bytes, { level: 9 });
  const [form, body] = deflated.length < bytes.length ? [DEFLATED, deflated] : [PLAIN, bytes];
  return framed(form + toBase32crockford(body).toLowerCase());
}

function inflated(bytes: Uint8Array): Uint8Array {
  const whole = new Uint8Array(MAX_BYTES);
  let length = 0;
  const stream = new Inflate((chunk) => {
    whole.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < bytes.length; at += INFLATE_STEP)
    stream.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
  return whole.subarray(0, length);
}

function bytesOf(body: string): Uint8Array {
  try {
    const bytes = fromBase32crockford(body.slice(1).toUpperCase());
    if (body.startsWith(DEFLATED)) return inflated(bytes);
    if (body.startsWith(PLAIN) && bytes.length <= MAX_BYTES) return bytes;
  } catch {
    // Both libraries throw on what they cannot read, and so does filling `whole` past its end.
  }
  throw malformed(`It cannot be unpacked, or unpacks to more than ${MAX_BYTES / MEGABYTE} MB.`);
}

/** Leaves out all that mail and chat programs put into a long word: line ends, quoting, hyphens and invisible signs. */
function lettersOf(pasted: string): string {
  return pasted
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^0-9a-z]+/g, '');
}

/** The bytes of the first whole word in the text. Throws an `InputError` that says why there is none. */
export function bytesIn(pasted: string): Uint8Array {
  if (pasted.length > MAX_PASTED)
    throw new InputError(`That text is over ${MAX_PASTED / MEGABYTE} MB. Paste only the code.`);
  const letters = lettersOf(pasted);
  const heads = [...letters.matchAll(HEAD)].slice(0, MAX_STARTS);
  for (const { index, 1: version, 2: length = '' } of heads) {
    const end = index + HEAD_LENGTH + Number.parseInt(length, 36);
    if (!(end < letters.length) || !letters.startsWith(checksumOf(letters.slice(index, end)), end)) continue;
    if (Number(version) > VERSION) throw tooNew();
    return bytesOf(letters.slice(index + HEAD_LENGTH, end));
  }
  throw new InputError(heads.length > 0 ? DAMAGED : NO_CODE);
}
