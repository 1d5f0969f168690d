// Tells whether a lone folder or archive is the class, or the only student in it.

import { quote } from '../../core/text.js';
import { MAX_DEPTH } from './gather.js';
import { type ArchiveOpener, type Item, isArchive, isDocument, MAX_HAND_IN_BYTES } from './items.js';
import { type Clues, isMetadata, uploadOf } from './names.js';
import type { Wanted } from './wanted.js';

const CLASS_NAME = /submissions|^class$|hand-?ins/i;
/** More archives than this are students', and are not opened to look for downloads. */
const MAX_SECTIONS = 20;

export interface DownloadReader extends Clues {
  readonly openArchive: ArchiveOpener;
}

/** Empty for a plain file, or an item that cannot be opened. Marking the item then gives the cause. */
export async function itemsInside(item: Item, { openArchive }: DownloadReader): Promise<readonly Item[]> {
  try {
    if (item.kind === 'folder') return item.list();
    const canOpen = item.kind === 'file' && isArchive(item) && item.size <= MAX_HAND_IN_BYTES;
    return canOpen ? await openArchive(item.name, await item.read()) : [];
  } catch {
    return [];
  }
}

function isContainer(item: Item, wanted: Wanted): boolean {
  return item.kind === 'folder' ? wanted.mayBeStudent(item.name) : isArchive(item);
}

function isFromService(item: Item, clues: Clues): boolean {
  return isMetadata(item) || uploadOf(item, clues).label.service !== undefined;
}

/** Whether two or more of one student's items could each be a student's work. */
function mayBeClass(items: readonly Item[], { wanted }: Clues): boolean {
  const holdsWork = (item: Item): boolean =>
    item.kind === 'folder' ? item.list().some(({ name }) => wanted.asksFor(name)) : isArchive(item);
  if (items.some(({ name }) => wanted.asksFor(name)))
    return items.filter((item) => isContainer(item, wanted) && holdsWork(item)).length > 1;
  const isLoneWork = ({ kind, name }: Item): boolean =>
    kind === 'file' && !isDocument(name) && (wanted.asksForKindOf(name) || wanted.takesAnyName);
  return items.filter((item) => isContainer(item, wanted) || isLoneWork(item)).length > 1;
}

/** The class inside a wrapper, through any more wrappers. */
async function classInside(wrapper: Item, reader: DownloadReader, depth: number): Promise<readonly Item[] | undefined> {
  if (depth > MAX_DEPTH || isFromService(wrapper, reader)) return undefined;
  const items = await itemsInside(wrapper, reader);
  const [first] = items;
  if (items.some((item) => isFromService(item, reader))) return items;
  if (!first || !items.every((item) => isContainer(item, reader.wanted))) return undefined;
  if (items.length > 1) return items;
  return (await classInside(first, reader, depth + 1)) ?? (CLASS_NAME.test(wrapper.name) ? items : undefined);
}

/** Packing a class's folder puts that folder at the top, so in an archive loose files are taken for students too. */
function packedClass(wrapper: Item, clues: Clues): readonly Item[] | undefined {
  if (wrapper.kind !== 'folder' || isFromService(wrapper, clues)) return undefined;
  const items = wrapper.list();
  return mayBeClass(items, clues) && !items.some(({ name }) => clues.wanted.asksFor(name)) ? items : undefined;
}

/** A gradebook or a note may lie beside the folder of a class. */
function isBystander({ kind, name }: Item): boolean {
  return kind === 'faulty' || (kind === 'file' && (isDocument(name) || /\.(?:csv|xlsx|ya?ml)$/i.test(name)));
}

/**
 * The downloads of several sections may lie side by side, each with a service's names for two or more students. Beside
 * a service's own names, a folder of late work may hold just one student's.
 */
async function withSectionsOpened(top: readonly Item[], reader: DownloadReader): Promise<readonly Item[]> {
  if (top.some(isMetadata)) return top;
  const plain = new Set(top.filter((item) => !isFromService(item, reader)));
  const leastOwners = plain.size < top.length ? 1 : 2;
  const opensArchives = [...plain].filter(isArchive).length <= MAX_SECTIONS;
  const opened: (readonly Item[])[] = [];
  for (const item of top) {
    const inner = plain.has(item) && (opensArchives || !isArchive(item)) ? await itemsInside(item, reader) : [];
    const labels = inner.filter((one) => !isBystander(one)).map((one) => uploadOf(one, reader).label);
    const owners = new Set(labels.map(({ student, id }) => `${student} ${id}`));
    opened.push(owners.size >= leastOwners && labels.every(({ service }) => service) ? inner : [item]);
  }
  return opened.flat();
}

/** The students' items, out of whatever was put round them. What lay beside the wrapper is kept. */
export async function withoutWrapper(
  top: readonly Item[],
  reader: DownloadReader,
  isPacked: boolean,
): Promise<readonly Item[]> {
  const [wrapper, ...others] = top.filter((item) => !isBystander(item));
  if (!wrapper || others.length > 0 || top.some(isMetadata)) return withSectionsOpened(top, reader);
  const items = (await classInside(wrapper, reader, 0)) ?? (isPacked ? packedClass(wrapper, reader) : undefined);
  return items ? withSectionsOpened([...items, ...top.filter(isBystander)], reader) : top;
}

/** The doubt about the only hand-in of a download, if it may be a whole class. */
export async function classDoubts(student: string, items: readonly Item[], reader: DownloadReader): Promise<string[]> {
  let inner = items;
  for (let depth = 0; depth <= MAX_DEPTH && inner.length === 1 && inner[0]; depth++)
    inner = await itemsInside(inner[0], reader);
  if (!mayBeClass(inner, reader)) return [];
  return [
    `${quote(student)} was taken for one student, but may be the whole class. If so, give that folder itself, with each file named for its student. If not, add --single.`,
  ];
}
