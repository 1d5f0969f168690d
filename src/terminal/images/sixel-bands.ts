// The pixels of a sixel image. They go in bands of six rows. A band is drawn once for each of its colours, with one
// character for each column, whose bits say which of the six pixels have that colour.
// The encoder of the package `sixel` builds a string for every run, and takes 30 ms longer over the first image.

import { SIXEL_COLOURS } from '../terminal-link.js';

export const BAND_ROWS = 6;

const COLOUR = '#'.charCodeAt(0);
const REPEAT = '!'.charCodeAt(0);
const BACK_TO_LEFT = '$'.charCodeAt(0);
const NO_PIXELS = '?'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);
/** A shorter run takes no more characters when it is written out. */
const LEAST_REPEAT = 4;
/** The most characters that a colour needs in a band, besides one for each column. */
const CHARACTERS_A_COLOUR = 5;
const ASCII = new TextDecoder();

/** Collects the pixels of one band after another. A colour is an index in the palette. */
export class SixelBand {
  /** Every colour that has been in a band. */
  readonly used = new Set<number>();
  /** For each colour, the bits of each column. */
  private readonly bits: Uint8Array;
  /** For each colour, the column after the last that has it. */
  private readonly ends = new Uint16Array(SIXEL_COLOURS);
  private readonly text: Uint8Array;
  private length = 0;

  constructor(private readonly width: number) {
    this.bits = new Uint8Array(SIXEL_COLOURS * width);
    this.text = new Uint8Array(SIXEL_COLOURS * (width + CHARACTERS_A_COLOUR));
  }

  setRow(row: number, colours: Uint8Array): void {
    const { bits, ends, width } = this;
    for (let x = 0; x < width; x++) {
      const colour = colours[x] as number;
      bits[colour * width + x] = (bits[colour * width + x] as number) | (1 << row);
      if ((ends[colour] as number) <= x) ends[colour] = x + 1;
    }
  }

  /** Gives the band's characters, and empties it for the next. */
  take(): string {
    this.length = 0;
    for (let colour = 0; colour < SIXEL_COLOURS; colour++) if (this.ends[colour]) this.writeColour(colour);
    this.ends.fill(0);
    this.bits.fill(0);
    return ASCII.decode(this.text.subarray(0, this.length));
  }

  private writeColour(colour: number): void {
    const { bits, width } = this;
    const end = colour * width + (this.ends[colour] as number);
    this.used.add(colour);
    this.write(COLOUR);
    this.writeNumber(colour);
    for (let at = colour * width, from = at; at < end; from = at) {
      const column = bits[at] as number;
      while (at < end && bits[at] === column) at++;
      this.writeRun(NO_PIXELS + column, at - from);
    }
    this.write(BACK_TO_LEFT);
  }

  private writeRun(character: number, count: number): void {
    if (count < LEAST_REPEAT) for (let more = 1; more < count; more++) this.write(character);
    else {
      this.write(REPEAT);
      this.writeNumber(count);
    }
    this.write(character);
  }

  private writeNumber(number: number): void {
    if (number >= 10) this.writeNumber((number / 10) | 0);
    this.write(ZERO + (number % 10));
  }

  private write(character: number): void {
    this.text[this.length++] = character;
  }
}
