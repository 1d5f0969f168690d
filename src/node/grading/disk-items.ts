import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { causeOf } from '../../core/files.js';
import { quote } from '../../core/text.js';
import { type Item, isClutter, LINK } from '../../grading/hand-ins/item.js';
import { compareCodes } from '../../grading/hand-ins/order.js';
import { decodeText } from '../decode.js';

// Paths are bytes here, since a name that an old zip left on the disk may not be UTF-8.

/** A link to a file in the same folder or below cannot lead to anyone else's. */
function linkedFile(link: Buffer, folder: Buffer): Buffer | undefined {
  if (!existsSync(link)) return undefined;
  const target = realpathSync.native(link, 'buffer');
  const inside = Buffer.concat([realpathSync.native(folder, 'buffer'), Buffer.from(sep)]);
  return target.subarray(0, inside.length).equals(inside) && statSync(target).isFile() ? target : undefined;
}

function itemIn(folder: Buffer, rawName: Buffer, isShared: boolean): Item {
  const name = decodeText(rawName).normalize();
  const path = Buffer.concat([folder, Buffer.from(sep), rawName]);
  try {
    if (!lstatSync(path).isSymbolicLink()) return diskItem(path, name);
    const target = isShared ? undefined : linkedFile(path, folder);
    return target ? diskItem(target, name) : { kind: 'skipped', name, cause: LINK };
  } catch (error) {
    return { kind: 'faulty', name, reason: `Cannot read ${quote(name)}: ${causeOf(error)}. Hand it in again.` };
  }
}

/** A folder is shared if it holds the work of several students. */
export function itemsIn(folder: Buffer, isShared: boolean): Item[] {
  return readdirSync(folder, 'buffer')
    .filter((rawName) => !isClutter(rawName.toString()))
    .map((rawName) => itemIn(folder, rawName, isShared))
    .sort((a, b) => compareCodes(a.name, b.name));
}

export function diskItem(path: Buffer, name: string): Item {
  const found = statSync(path);
  const { size } = found;
  if (found.isDirectory()) return { kind: 'folder', name, list: () => itemsIn(path, false) };
  if (found.isFile()) return { kind: 'file', name, size, read: async () => readFileSync(path) };
  return { kind: 'skipped', name, cause: 'it is a pipe or a device' };
}
