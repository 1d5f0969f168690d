import { quote } from '../../core/text.js';
import type { Work } from '../hand-in.js';
import type { FoundFile } from './gather.js';
import { isDocument } from './item.js';
import { groupedBy } from './order.js';
import type { Wanted } from './wanted.js';

// Lays a student's files out as the assignment's commands expect them: the project at the top, and one file to a path.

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
export function laidOut(files: readonly FoundFile[], wanted: Wanted, maxOthers: number): Work {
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
