import { accept, type Checked, InputError, refuse } from '../../core/checked.js';
import type { OtherReading, Work } from '../hand-in.js';
import { Gatherer } from './gather.js';
import { type ArchiveOpener, type Item, reading } from './item.js';
import { laidOut } from './project-folder.js';
import type { Selection } from './resubmissions.js';
import { isPage, withPage } from './typed-text.js';
import type { Wanted } from './wanted.js';

/** Each costs a run of the whole assignment. */
export const MAX_OTHER_READINGS = 4;
const MAX_DOUBTS = 3;
const UNTRIED = 'The hand-in has more versions of its files than were tried.';

export interface Tools {
  readonly wanted: Wanted;
  readonly openArchive: ArchiveOpener;
}

/** The name of a folder at the top of a download is no part of the work. */
async function contentsOf(items: readonly Item[]): Promise<Item[]> {
  const lists = items.map((item) => (item.kind === 'folder' ? reading(item.name, item.list) : [item]));
  return (await Promise.all(lists)).flat();
}

async function workOf(items: readonly Item[], { wanted, openArchive }: Tools): Promise<Work> {
  const contents = await contentsOf(items);
  const gatherer = new Gatherer(openArchive, wanted);
  const pageItem = contents.find(({ name }) => isPage(name));
  const [page] = pageItem ? await gatherer.gather([pageItem]) : [];
  const found = await gatherer.gather(contents.filter(({ name }) => !isPage(name)));
  if (!page && found.length === 0 && gatherer.skipped[0]) throw new InputError(gatherer.skipped[0]);
  const layout = laidOut(found, wanted, MAX_OTHER_READINGS + 1);
  const work = withPage(layout.files, page, wanted);
  const otherLayouts = layout.otherReadings.map(({ files, doubt }) => ({
    files: withPage(files, page, wanted).files,
    doubt,
  }));
  return {
    files: work.files,
    otherReadings: [...work.otherReadings, ...otherLayouts],
    doubts: [...work.doubts, ...gatherer.doubts.slice(0, MAX_DOUBTS)],
  };
}

async function checkedWorkOf(items: readonly Item[], tools: Tools): Promise<Checked<Work>> {
  try {
    return accept(await workOf(items, tools));
  } catch (error) {
    if (error instanceof InputError) return refuse(error.message);
    throw error;
  }
}

/** Reads one student's items at the top of a download. Another choice of them that cannot be read is no reading. */
export async function unpack({ items, others }: Selection, tools: Tools): Promise<Checked<Work>> {
  const work = await checkedWorkOf(items, tools);
  if (!work.ok) return work;
  const { files, otherReadings, doubts } = work.value;
  const readings: OtherReading[] = [];
  for (const { items: otherItems, doubt } of others.slice(0, MAX_OTHER_READINGS)) {
    const other = await checkedWorkOf(otherItems, tools);
    if (other.ok) readings.push({ files: other.value.files, doubt });
  }
  const hasUntried = others.length + otherReadings.length > MAX_OTHER_READINGS;
  return accept({
    files,
    otherReadings: [...readings, ...otherReadings].slice(0, MAX_OTHER_READINGS),
    doubts: hasUntried ? [...doubts, UNTRIED] : doubts,
  });
}
