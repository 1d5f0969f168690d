// Opens zips and tars, without trusting the sizes or the paths that they state.

import { isUtf8 } from 'node:buffer';
import { fstatSync, openSync, readSync } from 'node:fs';
import { constants, crc32, gunzipSync, inflateRawSync } from 'node:zlib';
import { unpackTar } from 'modern-tar';
import {
  type Entry,
  fromRandomAccessReaderPromise,
  getFileNameLowLevel,
  RandomAccessReader,
  type ZipFile,
} from 'yauzl';
import { InputError } from '../../core/checked.js';
import { errorCodeOf } from '../../core/files.js';
import { MEGABYTE } from '../../core/numbers.js';
import { grouped } from '../../core/text.js';
import { groupedBy } from '../../grading/hand-ins/hand-in.js';
import {
  ARCHIVE_ENDING,
  type ArchiveEntry,
  archiveTree,
  type Item,
  MAX_HAND_IN_BYTES,
} from '../../grading/hand-ins/items.js';

/** Entries that are left out count too, and `.git` and `node_modules` have many. */
export const MAX_ENTRIES = 200_000;
/** A tar is inflated whole, with what will be left out. */
const MAX_TAR_BYTES = 4 * MAX_HAND_IN_BYTES;
const TAR_ENDING = /\.(?:tar|tar\.gz|tgz)$/i;

const DAMAGED_ZIP = 'the zip is damaged, or is no zip at all';
const DAMAGED_TAR = 'the archive is damaged, or is not of the kind that its name says';
const TOO_MANY = `the archive has more than ${grouped(MAX_ENTRIES)} files and folders`;
const STORED = 0;
const UTF8_FLAG = 0x800;
/** The top four bits of an entry's attributes. */
const UNIX_LINK = 0xa;
/** The library's own checks of names and sizes would refuse a class's zip for one student's fault. */
const ZIP_OPTIONS = { autoClose: false, decodeStrings: false, validateEntrySizes: false };

/**
 * A zip's bytes, in memory or on the disk. It reads at once, since a stream for each small file doubles the time
 * of a class.
 */
class ZipBytes extends RandomAccessReader {
  constructor(
    readonly size: number,
    /** Fills the target from that position, and says how many bytes there were. */
    readonly copyTo: (target: Buffer, position: number) => number,
  ) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, count: number) => void,
  ): void {
    done(null, position < this.size ? this.copyTo(buffer.subarray(offset, offset + length), position) : 0);
  }
}

/** Puts `damage` in place of a library's words. A failure of the disk keeps its own. */
async function orDamaged<T>(damage: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError || /^E[A-Z]+$/.test(errorCodeOf(error) ?? '') ? error : new InputError(damage);
  }
}

/** A name is CP437 unless the zip says otherwise, but macOS writes UTF-8 without saying so. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, true).normalize();
}

/** What the directory alone says against the entries of one name. */
function faultOf([entry, twin]: readonly [Entry, ...Entry[]]): string | undefined {
  if (twin) return 'the zip has two files of this name';
  if (entry.isEncrypted()) return 'the zip has a password';
  if (!entry.canDecodeFileData()) return 'the zip must be made with Deflate';
  // No packer makes data much longer, and the work must stay in proportion to the size that was allowed.
  return entry.compressedSize > 2 * entry.uncompressedSize + 1024 ? DAMAGED_ZIP : undefined;
}

/** Inflating stops just past the size that the entry states, which the limits have let through. */
async function bytesOf(zip: ZipFile, source: ZipBytes, same: readonly [Entry, ...Entry[]]): Promise<Uint8Array> {
  const [entry] = same;
  const fault = faultOf(same);
  if (fault) throw new InputError(fault);
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = Buffer.alloc(entry.compressedSize);
  source.copyTo(packed, fileDataStart);
  const isStored = entry.compressionMethod === STORED || packed.length === 0;
  const room = entry.uncompressedSize + constants.Z_MIN_CHUNK;
  const bytes = isStored ? packed : inflateRawSync(packed, { chunkSize: room, maxOutputLength: room });
  if (bytes.length !== entry.uncompressedSize) throw new InputError(DAMAGED_ZIP);
  if (crc32(bytes) !== entry.crc32) throw new InputError('the zip is damaged, since this file has the wrong checksum');
  return bytes;
}

async function zipItems(source: ZipBytes): Promise<Item[]> {
  const zip = await fromRandomAccessReaderPromise(source, source.size, ZIP_OPTIONS);
  if (zip.entryCount > MAX_ENTRIES) throw new InputError(TOO_MANY);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return archiveTree(
    [...groupedBy(entries, pathOf)].map(([path, same]) => ({
      path,
      isLink: same[0].externalFileAttributes >>> 28 === UNIX_LINK,
      size: same[0].uncompressedSize,
      read: () => orDamaged(DAMAGED_ZIP, () => bytesOf(zip, source, same)),
    })),
  );
}

function gunzipped(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_TAR_BYTES });
  } catch (error) {
    if (errorCodeOf(error) !== 'ERR_BUFFER_TOO_LARGE') throw error;
    throw new InputError(`the archive unpacks to more than ${MAX_TAR_BYTES / MEGABYTE} MB`);
  }
}

async function tarItems(name: string, bytes: Uint8Array): Promise<Item[]> {
  const entries = await unpackTar(/gz$/i.test(name) ? gunzipped(bytes) : bytes, { strict: true });
  if (entries.length > MAX_ENTRIES) throw new InputError(TOO_MANY);
  return archiveTree(
    entries.map(
      ({ header: { name: path, type }, data = new Uint8Array() }): ArchiveEntry => ({
        path: (type === 'directory' ? `./${path}/` : path).normalize(),
        isLink: type !== 'file',
        size: data.length,
        read: async () => data,
      }),
    ),
  );
}

/** The items of an archive that is in memory. */
export function openArchive(name: string, bytes: Uint8Array): Promise<Item[]> {
  if (TAR_ENDING.test(name)) return orDamaged(DAMAGED_TAR, () => tarItems(name, bytes));
  const ending = ARCHIVE_ENDING.exec(name)?.[0].toLowerCase();
  if (ending !== '.zip')
    return Promise.reject(new InputError(`a ${ending} archive is not opened, only .zip, .tar and .tar.gz`));
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const source = new ZipBytes(buffer.length, (target, position) => buffer.copy(target, 0, position));
  return orDamaged(DAMAGED_ZIP, () => zipItems(source));
}

/** The items of a zip on the disk. Only its directory is held in memory, and it stays open until the process ends. */
export function openZipFile(path: string): Promise<Item[]> {
  const file = openSync(path, 'r');
  const source = new ZipBytes(fstatSync(file).size, (target, position) => readSync(file, target, { position }));
  return orDamaged(DAMAGED_ZIP, () => zipItems(source));
}
