import * as v from 'valibot';
import { parseDocument } from 'yaml';
import { InputError } from '../../core/checked.js';
import { quote } from '../../core/text.js';
import type { HandIn } from '../hand-in.js';
import type { FileItem, Item } from './item.js';

const METADATA_NAME = 'submission_metadata.yml';
const MAX_METADATA_BYTES = 2 ** 28;

/** The keys are Ruby's symbols, and so begin with a colon. */
const TEXT = v.optional(v.string(), '');
const SUBMITTER = v.object({ ':name': TEXT, ':sid': TEXT, ':email': TEXT });
const METADATA = v.record(v.string(), v.object({ ':submitters': v.optional(v.array(SUBMITTER), []) }));

type Submitter = v.InferOutput<typeof SUBMITTER>;

/** An item of the export, with one of the students who handed it in. */
export interface Submission extends Omit<HandIn, 'open'> {
  readonly item: Item;
}

/** The file of a Gradescope export that says whose each folder is. */
export function isMetadata(item: Item): item is FileItem {
  return item.kind === 'file' && item.name === METADATA_NAME;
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
export async function gradescopeSubmissions(metadata: FileItem, items: readonly Item[]): Promise<Submission[]> {
  const submitters = await submittersByName(metadata);
  const present = new Set(items.map(({ name }) => name));
  const lost = [...submitters.keys()].filter((name) => !present.has(name)).map(absent);
  return [...items.filter((item) => item !== metadata), ...lost].flatMap((item) =>
    submissionsOf(item, submitters.get(item.name) ?? []),
  );
}
