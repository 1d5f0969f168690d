import { writeSync } from 'node:fs';
import { InputError } from '../core/checked.js';
import { causeOf, codeOf } from '../core/file-errors.js';
import { type Output, OutputClosed } from '../script/output.js';
import { sleep } from './clock.js';

/** Writes at once and waits for a slow reader, so nothing is buffered, reordered or lost at exit. */
function writeFully(file: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let offset = 0; offset < bytes.length; ) {
    try {
      offset += writeSync(file, bytes, offset);
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      sleep(1);
    }
  }
}

/** A Windows console takes the bytes of `writeSync` for its own code page, so there text goes through Node's streams. */
export function standardOutput(isWindowsConsole: (stream: number) => boolean): Output {
  const write = (stream: 1 | 2, text: string): void => {
    if (isWindowsConsole(stream)) (stream === 1 ? process.stdout : process.stderr).write(text);
    else writeFully(stream, text);
  };
  return { out: (text) => writeResults(() => write(1, text)), err: (text) => writeRemarks(() => write(2, text)) };
}

function writeResults(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (['EPIPE', 'ECONNRESET', 'EIO'].includes(codeOf(error) ?? '')) throw new OutputClosed();
    throw new InputError(`The results cannot be written: ${causeOf(error)}.`);
  }
}

function writeRemarks(write: () => void): void {
  try {
    write();
  } catch {
    // There is nowhere left to say so, and the results may still have a reader.
  }
}
