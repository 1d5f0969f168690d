// A stream of bits, written to bytes and read back. The highest bit of a number, and of a byte, comes first.

import { InputError } from '../checked.js';

/** A code has a right checksum, and yet holds what no release writes. */
export function malformed(cause: string): InputError {
  return new InputError(`This code does not hold a game that can be played. ${cause} Ask for a new one.`);
}

/** A code holds something that only a later release knows. */
export function tooNew(): InputError {
  return new InputError('This code is from a newer Perilune. Upgrade to open it.');
}

export class BitWriter {
  private readonly written: number[] = [];
  private length = 0;

  /** The last byte is filled with zeros. */
  get bytes(): Uint8Array {
    return Uint8Array.from(this.written);
  }

  write(value: number, width: number): void {
    for (let place = width - 1; place >= 0; place--, this.length++) {
      const bit = Math.floor(value / 2 ** place) % 2;
      const index = this.length >> 3;
      this.written[index] = (this.written[index] ?? 0) | (bit << (7 - (this.length % 8)));
    }
  }

  /** That many ones, and then a zero. */
  writeUnary(value: number): void {
    for (let left = value; left > 0; left--) this.write(1, 1);
    this.write(0, 1);
  }
}

/** Throws an `InputError` if the bits run out. */
export class BitReader {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  read(width: number): number {
    let value = 0;
    for (let left = width; left > 0; left--, this.position++) {
      const byte = this.bytes[this.position >> 3];
      if (byte === undefined) throw malformed('It ends too soon.');
      value = 2 * value + ((byte >> (7 - (this.position % 8))) & 1);
    }
    return value;
  }

  readUnary(): number {
    let value = 0;
    while (this.read(1)) value++;
    return value;
  }
}
