// Turns one student's items into the files that are marked, laid out as the assignment's commands expect them: the
// project at the top, one file to a path, and typed text in place of a missing script.

import { convert, type SelectorDefinition } from 'html-to-text';
import { accept, type Checked, InputError, refuse } from '../../core/checked.js';
import { counted, quote } from '../../core/text.js';
import { MAX_SCRIPT_BYTES } from '../../script/script-lines.js';
import { type FoundFile, Gatherer } from './gather.js';
import { groupedBy, type HandInFile, type OtherReading, type Work } from './hand-in.js';
import { type ArchiveOpener, type Item, isDocument, reading } from './items.js';
import { CANVAS_LINK_PAGE, CANVAS_TEXT_PAGE, type Selection } from './names.js';
import { lastPart, type Wanted, type WantedScript } from './wanted.js';

/** Each folder above a file, with its closing slash. */
function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

/** The folder that holds everything but documents, for an assignment whose commands name no file. */
function folderBesideDocuments(paths: readonly string[], wanted: Wanted): string {
  const work = paths.filter((path) => !isDocument(path) && !/^[^/]+\.txt$/i.test(path));
  const shared = foldersOf(work[0] ?? '').filter((folder) => work.every((path) => path.startsWith(folder)));
  return shared.findLast((folder) => !folder.split('/').some((name) => wanted.needsFolder(name))) ?? '';
}

/** The folders from which most of the assignment's paths lead to a file, the shallowest first. The top is ''. */
function projectFolders(paths: readonly string[], wanted: Wanted): string[] {
  if (!paths.some((path) => path.includes('/'))) return [''];
  const views = paths.flatMap((path) => ['', ...foldersOf(path)].map((folder) => ({ folder, path })));
  const scored = [...groupedBy(views, ({ folder }) => folder)].map(([folder, inside]) => ({
    folder,
    score: wanted.places.filter((finds) => inside.some(({ path }) => finds(path.slice(folder.length)))).length,
  }));
  const best = Math.max(0, ...scored.map(({ score }) => score));
  if (best === 0) return [wanted.hasPrograms ? folderBesideDocuments(paths, wanted) : ''];
  return scored
    .filter(({ score, folder }) => score === best && !folder.includes('node_modules/'))
    .map(({ folder }) => folder)
    .sort((a, b) => foldersOf(a).length - foldersOf(b).length);
}

/** What lies outside the folder is kept, since a script may lie beside the project. */
function movedToTop(files: readonly FoundFile[], folder: string): FoundFile[] {
  const inside = files.filter(({ path }) => path.startsWith(folder));
  const outside = files.filter(({ path }) => !path.startsWith(folder));
  return [...inside.map((file) => ({ ...file, path: file.path.slice(folder.length) })), ...outside];
}

function isSame({ bytes: a }: FoundFile, { bytes: b }: FoundFile): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** The first file of each path is marked. A file that has the path of a folder gives way to it. */
function oneToAPath(all: readonly FoundFile[]): Work {
  const folders = new Set(all.flatMap(({ path }) => foldersOf(path)));
  const versions = [...groupedBy(all, ({ path }) => path).values()].filter(([{ path }]) => !folders.has(`${path}/`));
  const files = versions.map(([first]) => first);
  // A reading takes the next file of every path at once, since the files of one version belong together.
  const readingAt = (turn: number): Work['otherReadings'] => {
    const others = versions.map((same) => same[turn] ?? same[0]);
    const at = others.findIndex((other, index) => !isDocument(other.path) && !isSame(other, files[index] ?? other));
    const marked = files[at];
    const other = others[at];
    if (!marked || !other) return [];
    return [{ files: others, doubt: `${quote(marked.origin)} was marked, and not ${quote(other.origin)}.` }];
  };
  const turns = Math.max(1, ...versions.map(({ length }) => length));
  return { files, otherReadings: Array.from({ length: turns - 1 }, (_, at) => readingAt(at + 1)).flat(), doubts: [] };
}

function placeOf(folder: string): string {
  return folder === '' ? 'the top folder' : quote(folder);
}

/** Of the other folders that hold a project too, at most `maxOthers` become readings. */
function laidOut(files: readonly FoundFile[], wanted: Wanted, maxOthers: number): Work {
  const [folder = '', ...others] = projectFolders(
    files.map(({ path }) => path),
    wanted,
  );
  const work = oneToAPath(movedToTop(files, folder));
  const elsewhere = others.slice(0, maxOthers).map((other) => ({
    files: oneToAPath(movedToTop(files, other)).files,
    doubt: `The project in ${placeOf(folder)} was marked, and not the one in ${placeOf(other)}.`,
  }));
  return { ...work, otherReadings: [...work.otherReadings, ...elsewhere] };
}

/** Empty folders move to the top with the files that lay beside them. */
function emptyFoldersAmong(files: readonly (HandInFile | FoundFile)[], origins: readonly string[]): string[] {
  const tops = new Set(files.map((file) => ('origin' in file ? file.origin.slice(0, -file.path.length) : '')));
  return [...tops]
    .flatMap((top) => origins.filter((origin) => origin.startsWith(top)).map((origin) => origin.slice(top.length)))
    .filter((folder) => !files.some(({ path }) => `${folder}/`.startsWith(`${path}/`)));
}

/** A folder that has the same wanted file in two folders or archives side by side may be a section of the class. */
function doubtOfOwner(files: readonly FoundFile[], wanted: Wanted): string | undefined {
  const homeOf = ({ origin }: FoundFile): string =>
    foldersOf(origin).findLast((folder) => wanted.mayBeStudent(lastPart(folder.slice(0, -1)))) ?? '';
  const roleOf = ({ path }: FoundFile): unknown =>
    wanted.scripts.find(({ matches }) => matches(path)) ?? lastPart(path).toLowerCase();
  const used = files.filter(({ path }) => wanted.uses(path) && !path.includes('node_modules/'));
  for (const copies of groupedBy(used, roleOf).values()) {
    const homes = [...new Set(copies.map(homeOf))];
    const [one, other] = homes.filter((home) => !homes.some((inner) => inner !== home && inner.startsWith(home)));
    if (one && other)
      return `This was taken for one student, but ${quote(one)} and ${quote(other)} each hold the work. If they are different students', move them to the top of the hand-ins.`;
  }
  return undefined;
}

const MOODLE_TEXT_PAGE = 'onlinetext.html';
const MAX_HTML_DEPTH = 200;

/** Each of these tags starts a line, and gets no bullet, number or capitals that the student did not type. */
const LINE_TAGS = 'p div h1 h2 h3 h4 h5 h6 ul ol li blockquote table tr td th hr'.split(' ');
const ONE_BREAK = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const AS_TYPED: readonly SelectorDefinition[] = [
  ...LINE_TAGS.map((selector) => ({ selector, format: 'block', options: ONE_BREAK })),
  { selector: 'pre', options: ONE_BREAK },
  { selector: 'a', format: 'inline' },
  { selector: 'img', format: 'skip' },
];
/** Canvas heads its page with the assignment's title and the student's name. */
const CANVAS_HEADING: SelectorDefinition = { selector: 'body > h1', format: 'skip' };

/** A page that a service made of what the student typed, in place of a file. */
function isPage(name: string): boolean {
  return [CANVAS_TEXT_PAGE, CANVAS_LINK_PAGE, MOODLE_TEXT_PAGE].includes(name);
}

function typedIn({ path, bytes }: HandInFile): Uint8Array {
  // Marking will refuse so large a page, so it is not converted.
  if (bytes.length > MAX_SCRIPT_BYTES) return bytes;
  const selectors = path === CANVAS_TEXT_PAGE ? [...AS_TYPED, CANVAS_HEADING] : [...AS_TYPED];
  const limits = { maxDepth: MAX_HTML_DEPTH };
  const text = convert(new TextDecoder().decode(bytes), { wordwrap: false, selectors, limits });
  return new TextEncoder().encode(text.replaceAll('\u00a0', ' ').trim());
}

function withScripts(files: readonly HandInFile[], bytes: Uint8Array, scripts: readonly WantedScript[]): HandInFile[] {
  const paths = new Set(scripts.map(({ samplePath }) => samplePath));
  const kept = files.filter(({ path }) => !scripts.some(({ matches }) => matches(path)));
  return [...kept, ...[...paths].map((path) => ({ path, bytes }))];
}

/** A file comes before typed text, which beside a file is more often a remark. */
function withTyped(files: readonly HandInFile[], typed: Uint8Array, { scripts, takesAnyName }: Wanted): Work {
  const [first] = files;
  const isLoneScript = takesAnyName && files.length === 1 && first?.path.toLowerCase().endsWith('.txt');
  const unmet = isLoneScript ? [] : scripts.filter(({ matches }) => !files.some(({ path }) => matches(path)));
  const textAlone = withScripts(isLoneScript ? [] : files, typed, scripts);
  const otherReadings = [
    ...(unmet.length < scripts.length
      ? [{ files: textAlone, doubt: 'A file was marked, and not the typed text.' }]
      : []),
    ...(first && unmet.length > 0
      ? [{ files, doubt: `The typed text was marked, and not ${quote(first.path)}.` }]
      : []),
  ];
  const doubts = unmet.length > 1 ? [`One typed text was marked in place of ${counted(unmet.length, 'file')}.`] : [];
  return { files: withScripts(files, typed, unmet), otherReadings, doubts };
}

/** Typed text stands in for each script that no file gives. */
function withPage(files: readonly HandInFile[], page: HandInFile | undefined, wanted: Wanted): Work {
  const unchanged = (...doubts: string[]): Work => ({ files, otherReadings: [], doubts });
  if (!page) return unchanged();
  if (page.path === CANVAS_LINK_PAGE) return unchanged('A web address was handed in, and is not fetched.');
  const typed = typedIn(page);
  if (typed.length > 0 && wanted.scripts.length > 0) return withTyped(files, typed, wanted);
  if (files.length > 0) return unchanged();
  return unchanged(
    typed.length > 0 ? 'Text was typed in, but the assignment needs files.' : 'The typed answer holds no text.',
  );
}

/** Each other reading costs a run of the whole assignment. */
const MAX_OTHER_READINGS = 4;
const MAX_DOUBTS = 3;
const UNTRIED = 'The hand-in has more versions of its files than were tried.';

interface Unpacker {
  readonly wanted: Wanted;
  readonly openArchive: ArchiveOpener;
  /** Only the name of a folder or an archive says that it is one student's. */
  readonly isOwnerGuessed?: boolean;
}

/** The name of a folder at the top of a download is no part of the work. */
async function contentsOf(items: readonly Item[]): Promise<Item[]> {
  const lists = items.map((item) => (item.kind === 'folder' ? reading(item.name, item.list) : [item]));
  return (await Promise.all(lists)).flat();
}

async function workOf(items: readonly Item[], { wanted, openArchive, isOwnerGuessed }: Unpacker): Promise<Work> {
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
    emptyFolders: emptyFoldersAmong(layout.files, gatherer.emptyFolders),
    doubtOfOwner: isOwnerGuessed ? doubtOfOwner(found, wanted) : undefined,
    otherReadings: [...work.otherReadings, ...otherLayouts],
    doubts: [...work.doubts, ...gatherer.doubts.slice(0, MAX_DOUBTS)],
  };
}

async function checkedWorkOf(items: readonly Item[], unpacker: Unpacker): Promise<Checked<Work>> {
  try {
    return accept(await workOf(items, unpacker));
  } catch (error) {
    if (error instanceof InputError) return refuse(error.message);
    throw error;
  }
}

/** Reads one student's items at the top of a download. Any other choice of items that cannot be read is dropped. */
export async function unpack({ items, others }: Selection, unpacker: Unpacker): Promise<Checked<Work>> {
  const work = await checkedWorkOf(items, unpacker);
  if (!work.ok) return work;
  const { otherReadings, doubts } = work.value;
  const readings: OtherReading[] = [];
  for (const { items: otherItems, doubt } of others.slice(0, MAX_OTHER_READINGS)) {
    const other = await checkedWorkOf(otherItems, unpacker);
    if (other.ok) readings.push({ files: other.value.files, doubt });
  }
  const hasUntried = others.length + otherReadings.length > MAX_OTHER_READINGS;
  return accept({
    ...work.value,
    otherReadings: [...readings, ...otherReadings].slice(0, MAX_OTHER_READINGS),
    doubts: hasUntried ? [...doubts, UNTRIED] : doubts,
  });
}
