import type { HandIn } from '../hand-in.js';
import type { Item, Unzip } from './item.js';
import { labelOf } from './names.js';
import { groupedBy, inNameOrder } from './order.js';
import { type NameRestorer, type NameTest, nameRestorer, newestCopies, type Upload } from './resubmissions.js';
import { unpack } from './unpack.js';

type Uploads = readonly [Upload, ...Upload[]];

/** Nothing says that two plain names are one student's, so each is a hand-in of its own. */
function ownerOf(upload: Upload): string | Upload {
  const { source, id, student } = upload.label;
  return source === 'plain' ? upload : `${source} ${id ?? student}`;
}

function isFromCanvas([{ label }]: Uploads): boolean {
  return label.source === 'canvas';
}

function workOf(uploads: Uploads, restore: NameRestorer): { items: Item[]; doubts: string[] } {
  if (isFromCanvas(uploads)) return newestCopies(uploads, restore);
  return { items: uploads.map(({ item, label }) => ({ ...item, name: label.ownName })), doubts: [] };
}

function handInOf(uploads: Uploads, restore: NameRestorer, unzip: Unzip): HandIn {
  const { student, id } = uploads[0].label;
  const { items, doubts } = workOf(uploads, restore);
  const open: HandIn['open'] = async () => {
    const files = unpack(items, unzip);
    return files.ok ? { ok: true, value: { files: files.value, otherReadings: [], doubts: [] } } : files;
  };
  return { student, id, late: uploads.some(({ label }) => label.late), doubts, open };
}

/** Sorts the items at the top of a download by whose they are. */
export function handInsOf(items: readonly Item[], unzip: Unzip, isExpected: NameTest): HandIn[] {
  const uploads = items.map((item): Upload => ({ item, label: labelOf(item) }));
  const students = [...groupedBy(uploads, ownerOf).values()];
  const restore = nameRestorer(students.filter(isFromCanvas), isExpected);
  return inNameOrder(students.map((own) => handInOf(own, restore, unzip)));
}
