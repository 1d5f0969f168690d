// Sorts a download into hand-ins: by the metadata of a Gradescope export, or else by the names of its items.

import * as v from 'valibot';
import { parseDocument } from 'yaml';
import { InputError } from '../../core/checked.js';
import { quote } from '../../core/text.js';
import { classDoubts, type DownloadReader, itemsInside } from './class-folder.js';
import { groupedBy, type HandIn, inNameOrder } from './hand-in.js';
import type { FileItem, Item } from './items.js';
import {
  type Clues,
  canvasFileOf,
  isMetadata,
  METADATA_NAME,
  type NameRestorer,
  nameRestorer,
  newestCopies,
  type Selection,
  type Upload,
  underOwnName,
  uploadOf,
} from './names.js';
import { unpack } from './unpack.js';

const MAX_METADATA_BYTES = 2 ** 28;

/** The keys are Ruby's symbols, and so begin with a colon. */
const TEXT = v.optional(v.string(), '');
const SUBMITTER = v.object({ ':name': TEXT, ':sid': TEXT, ':email': TEXT });
const METADATA = v.record(v.string(), v.object({ ':submitters': v.optional(v.array(SUBMITTER), []) }));

type Submitter = v.InferOutput<typeof SUBMITTER>;

/** An item of the export, with one of the students who handed it in. */
interface Submission extends Omit<HandIn, 'open'> {
  readonly item: Item;
}

async function submittersByName(metadata: FileItem): Promise<Map<string, Submitter[]>> {
  if (metadata.size > MAX_METADATA_BYTES) throw new InputError(`its ${METADATA_NAME} is larger than 256 MB`);
  // In this schema every value is text, so an id keeps its leading zeros.
  const yaml = parseDocument(new TextDecoder().decode(await metadata.read()), {
    schema: 'failsafe',
    uniqueKeys: false,
  });
  // Ruby writes an alias for each repeat of a value, such as a time zone, so there is no limit on them.
  const read = yaml.errors.length === 0 ? v.safeParse(METADATA, yaml.toJS({ maxAliasCount: -1 })) : undefined;
  if (!read?.success) throw new InputError(`its ${METADATA_NAME} is damaged, so export it from Gradescope again`);
  return new Map(Object.entries(read.output).map(([name, entry]) => [name, entry[':submitters']]));
}

function submissionsOf(item: Item, submitters: readonly Submitter[]): Submission[] {
  if (submitters.length === 0) {
    const doubt = `Gradescope's ${METADATA_NAME} does not say whose ${quote(item.name)} is.`;
    return [{ item, student: item.name, id: null, late: false, doubts: [doubt] }];
  }
  return submitters.map(({ ':name': name, ':sid': id, ':email': email }) => ({
    item,
    service: 'gradescope',
    student: name.normalize() || email || item.name,
    id: id || null,
    aliases: email ? [email] : [],
    late: false,
    doubts: [],
  }));
}

function absent(name: string): Item {
  return { kind: 'faulty', name, reason: `The export lists ${quote(name)}, but does not hold it. Export it again.` };
}

/** A submission by several students is there once for each. */
async function gradescopeSubmissions(metadata: FileItem, items: readonly Item[]): Promise<Submission[]> {
  const submitters = await submittersByName(metadata);
  const present = new Set(items.map(({ name }) => name));
  const lost = [...submitters.keys()].filter((name) => !present.has(name)).map(absent);
  return [...items.filter((item) => item !== metadata), ...lost].flatMap((item) =>
    submissionsOf(item, submitters.get(item.name) ?? []),
  );
}

type Uploads = readonly [Upload, ...Upload[]];

/** A student or a group, with the uploads that are theirs. */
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
  const canvasFiles = service === 'canvas' ? uploads.flatMap(canvasFileOf) : undefined;
  return { service, student, id, late: uploads.some(({ label }) => label.late), canvasFiles, doubts: [], uploads };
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

function handInOf(
  { uploads: _uploads, ...owner }: Owner,
  selection: Selection,
  reader: DownloadReader,
  isOwnerGuessed: boolean = false,
): HandIn {
  return { ...owner, open: () => unpack(selection, { ...reader, isOwnerGuessed }) };
}

async function handInsByName(items: readonly Item[], reader: DownloadReader): Promise<HandIn[]> {
  const owners = withoutSharedIds(ownersOf(items, reader))
    .flatMap((owner) => splitIfSeveral(owner, reader))
    .map((owner) => withNameDoubt(owner, reader));
  const restore = restorerOf(owners, reader);
  const isGuessed = ({ service, student }: Owner): boolean => !service && !reader.members.has(student);
  const [only] = owners;
  if (!only || owners.length > 1 || only.service === 'moodle' || reader.members.has(only.id ?? only.student))
    return owners.map((owner) => handInOf(owner, selectionOf(owner, restore, reader), reader, isGuessed(owner)));
  const selection = selectionOf(only, restore, reader);
  const isOneUpload = only.service === 'canvas' && selection.items.length === 1;
  const doubts = isOneUpload ? [] : await classDoubts(only.student, selection.items, reader);
  return [
    handInOf(
      { ...only, doubts: [...only.doubts, ...doubts] },
      selection,
      reader,
      isGuessed(only) && doubts.length === 0,
    ),
  ];
}

/** Sorts the items at the top of a download by whose they are. */
export async function handInsOf(items: readonly Item[], reader: DownloadReader): Promise<HandIn[]> {
  const metadata = items.find(isMetadata);
  if (!metadata) return inNameOrder(await handInsByName(items, reader));
  const submissions = await gradescopeSubmissions(metadata, items);
  return inNameOrder(
    submissions.map(({ item, ...owner }) => ({ ...owner, open: () => unpack({ items: [item], others: [] }, reader) })),
  );
}

/** One student's work. Files in it that have a service's names for one student are read as in the class's download. */
export async function singleHandIn(item: Item, reader: DownloadReader): Promise<HandIn> {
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
