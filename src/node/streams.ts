// The standard streams, read and written directly: a script from a file or a pipe, and the results and warnings.

import { openSync, read, readSync, writeSync } from 'node:fs';
import { InputError } from '../core/checked.js';
import { causeOf, displayPath, errorCodeOf } from '../core/files.js';
import { type Output, OutputClosed } from '../core/platform.js';
import type { TextSource } from '../script/script-lines.js';
import { StreamDecoder } from './decode.js';
import { sleep } from './processes.js';

const CHUNK_BYTES = 2 ** 16;
const RETRY_MS = 5;

/** Gives the next bytes of a script, or none at its end. */
type ByteSource = () => Promise<Buffer>;

/** A blocking read saves 3 ms, in which Node would start its threads, but keeps a signal's listener from running. */
async function readSome(file: number, chunk: Buffer): Promise<number> {
  if (process.listenerCount('SIGINT') === 0) return readSync(file, chunk);
  return new Promise((resolve, reject) =>
    read(file, chunk, (error, count) => (error ? reject(error) : resolve(count))),
  );
}

async function readChunk(file: number): Promise<Buffer> {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (;;) {
    try {
      return chunk.subarray(0, await readSome(file, chunk));
    } catch (error) {
      // Windows ends a pipe with an error. A parent may hand down a descriptor that does not block.
      if (errorCodeOf(error) === 'EOF') return Buffer.alloc(0);
      if (errorCodeOf(error) !== 'EAGAIN') throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Reads the file or, with none named, standard input. */
export function byteSource(path: string | undefined): ByteSource {
  const isFile = path !== undefined && path !== '-';
  let file: number | undefined;
  return async () => {
    try {
      file ??= isFile ? openSync(path, 'r') : 0;
      return await readChunk(file);
    } catch (error) {
      throw new InputError(
        `${isFile ? displayPath(path) : 'Standard input'}: ${causeOf(error)}. Give the path of a script file.`,
      );
    }
  };
}

/** Text is passed on as soon as it arrives, so a bot at the other end of a pipe is never kept waiting. */
export function textSource(source: ByteSource): TextSource {
  const decoder = new StreamDecoder();
  return async () => {
    const chunk = await source();
    const isLast = chunk.length === 0;
    return { text: decoder.decode(chunk, isLast), isLast };
  };
}

/** Writes at once and waits for a slow reader, so nothing is buffered, reordered or lost at exit. */
function writeFully(file: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let offset = 0; offset < bytes.length; ) {
    try {
      offset += writeSync(file, bytes, offset);
    } catch (error) {
      if (errorCodeOf(error) !== 'EAGAIN') throw error;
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
  return {
    out(text: string): void {
      try {
        write(1, text);
      } catch (error) {
        if (['EPIPE', 'ECONNRESET', 'EIO'].includes(errorCodeOf(error) ?? '')) throw new OutputClosed();
        throw new InputError(`The results cannot be written: ${causeOf(error)}.`);
      }
    },
    err(text: string): void {
      try {
        write(2, text);
      } catch {
        // There is nowhere left to say so, and the results may still have a reader.
      }
    },
  };
}
