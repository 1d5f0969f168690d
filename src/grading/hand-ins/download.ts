import { quote } from '../../core/text.js';
import type { HandIn } from '../hand-in.js';
import { classDoubts, itemsInside, type Reader } from './class-folder.js';
import { gradescopeSubmissions, isMetadata } from './gradescope.js';
import type { Item } from './item.js';
import { type Clues, type Upload, uploadOf } from './names.js';
import { groupedBy, inNameOrder } from './order.js';
import { type NameRestorer, nameRestorer, newestCopies, type Selection, underOwnName } from './resubmissions.js';
import { unpack } from './unpack.js';

type Uploads = readonly [Upload, ...Upload[]];

/** Whose some uploads are. */
interface Owner extends Omit<HandIn, 'open'> {
  readonly uploads: Uploads;
}

/** Nothing says that two plain names are one student's, so each is a hand-in of its own. */
function ownerKeyOf(upload: Upload): string | Upload {
  const { service, id, student } = upload.label;
  return service === undefined ? upload : `${service} ${id} ${student}`;
}

function ownerOf(uploads: Uploads): Owner {
  const { service, student, id } = uploads[0].label;
  return { service, student, id, late: uploads.some(({ label }) => label.late), doubts: [], uploads };
}

function ownersOf(items: readonly Item[], clues: Clues): Owner[] {
  return [
    ...groupedBy(
      items.map((item) => uploadOf(item, clues)),
      ownerKeyOf,
    ).values(),
  ].map(ownerOf);
}

function isFromCanvas({ uploads }: Owner): boolean {
  return uploads[0].label.service === 'canvas';
}

/** Canvas gives no id to two names. The 2026 of `student01_2026_1001_route.txt` is then no id, and 1001 may be one. */
function withoutSharedIds(owners: readonly Owner[]): Owner[] {
  const byId = groupedBy(owners.filter(isFromCanvas), ({ id }) => id);
  return owners.map((owner) => {
    const { id, uploads } = owner;
    if (id === null || !isFromCanvas(owner) || byId.get(id)?.length === 1) return owner;
    return { ...owner, service: undefined, id: null, aliases: [id, String(uploads[0].label.fileId)] };
  });
}

/** The same file may lie in a download twice, zipped and unzipped, and that is no repeat. */
function repeatsName(uploads: Uploads): boolean {
  const ownNames = new Set(uploads.map(({ label }) => label.ownName.toLowerCase()));
  return ownNames.size < new Set(uploads.map(({ item }) => item.name)).size;
}

/**
 * Canvas gives each of a student's files its own name and id, so `project_3_1001_route.txt` and `…1002…` are two
 * people's.
 */
function splitIfSeveral(owner: Owner, { members }: Clues): Owner[] {
  const { student, id, service, uploads } = owner;
  if (service !== 'canvas' || id === null || members.has(id) || !repeatsName(uploads)) return [owner];
  const byNumber = [...groupedBy(uploads, ({ label }) => String(label.fileId))];
  if (byNumber.length === 1) return [owner];
  const start = `${student}_${id}_`;
  const doubt = `Files of one name start with ${quote(start)}, and were taken for different students'. If they are one student's, keep only the one that counts.`;
  return byNumber.map(([number, own]) => ({
    ...ownerOf(own),
    service: undefined,
    student: start + number,
    id: null,
    aliases: [number],
    doubts: [doubt],
  }));
}

function withNameDoubt(owner: Owner, { wanted }: Clues): Owner {
  const [{ item }] = owner.uploads;
  if (item.kind !== 'file' || !wanted.isNamed(item.name)) return owner;
  const doubt = `${quote(item.name)} is named for the assignment, and not for a student. For one student's work, add --single.`;
  return { ...owner, doubts: [doubt] };
}

function selectionOf(owner: Owner, restore: NameRestorer, { wanted }: Clues): Selection {
  const { uploads } = owner;
  return isFromCanvas(owner)
    ? newestCopies(uploads, restore, wanted)
    : { items: uploads.map(underOwnName), others: [] };
}

function restorerOf(owners: readonly Owner[], { wanted }: Clues): NameRestorer {
  return nameRestorer(
    owners.filter(isFromCanvas).map(({ uploads }) => uploads),
    wanted,
  );
}

function handInOf({ uploads: _uploads, ...owner }: Owner, selection: Selection, reader: Reader): HandIn {
  return { ...owner, open: () => unpack(selection, reader) };
}

async function handInsByName(items: readonly Item[], reader: Reader): Promise<HandIn[]> {
  const owners = withoutSharedIds(ownersOf(items, reader))
    .flatMap((owner) => splitIfSeveral(owner, reader))
    .map((owner) => withNameDoubt(owner, reader));
  const restore = restorerOf(owners, reader);
  const [only] = owners;
  if (!only || owners.length > 1 || only.service === 'moodle' || reader.members.has(only.id ?? only.student))
    return owners.map((owner) => handInOf(owner, selectionOf(owner, restore, reader), reader));
  const selection = selectionOf(only, restore, reader);
  const isOneUpload = only.service === 'canvas' && selection.items.length === 1;
  const doubts = isOneUpload ? [] : await classDoubts(only.student, selection.items, reader);
  return [handInOf({ ...only, doubts: [...only.doubts, ...doubts] }, selection, reader)];
}

/** Sorts the items at the top of a download by whose they are. */
export async function handInsOf(items: readonly Item[], reader: Reader): Promise<HandIn[]> {
  const metadata = items.find(isMetadata);
  if (!metadata) return inNameOrder(await handInsByName(items, reader));
  const submissions = await gradescopeSubmissions(metadata, items);
  return inNameOrder(
    submissions.map(({ item, ...owner }) => ({ ...owner, open: () => unpack({ items: [item], others: [] }, reader) })),
  );
}

/** One student's work. Files in it that have a service's names for one student are read as in the class's download. */
export async function singleHandIn(item: Item, reader: Reader): Promise<HandIn> {
  const outer = ownerOf([uploadOf(item, reader)]);
  const inner = outer.service ? [] : ownersOf(await itemsInside(item, reader), reader);
  const named = inner.filter(({ service }) => service);
  const [owner = outer] = named.length === 1 ? named : [];
  const selection = selectionOf(owner, restorerOf([owner], reader), reader);
  if (owner === outer) return handInOf(owner, selection, reader);
  // In a folder of their own the other items keep their names, a subfolder's too.
  const rest = inner.filter((other) => other !== owner).map(({ uploads }) => uploads[0].item);
  const beside: Item = { kind: 'folder', name: item.name, list: () => rest };
  const others = selection.others.map(({ items, doubt }) => ({ items: [...items, beside], doubt }));
  return handInOf(owner, { items: [...selection.items, beside], others }, reader);
}
