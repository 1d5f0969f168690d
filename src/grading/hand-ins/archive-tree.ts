import { quote } from '../../core/text.js';
import { type FileItem, type Item, isClutter, LINK } from './item.js';
import { compareCodes, groupedBy } from './order.js';

export interface ArchiveEntry extends Pick<FileItem, 'size' | 'read'> {
  /** As the archive has it. That of a folder ends in a slash. */
  readonly path: string;
  readonly isLink: boolean;
}

interface Placed {
  readonly folders: readonly string[];
  readonly item?: Item;
}

/** A path that leaves its folder is kept as a fault in the last folder that it names, so that it has an owner. */
function placeFault(path: string, parts: readonly string[]): Placed {
  const folders = parts.slice(0, Math.max(0, parts.indexOf('..')));
  const reason = `The archive has the path ${quote(path)}, which leads out of its folder. Pack the files again, from their own folder.`;
  return { folders, item: { kind: 'faulty', name: parts.at(-1) ?? path, reason } };
}

function place({ path, isLink, size, read }: ArchiveEntry): Placed[] {
  const parts = path.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  const isFolder = /[/\\]$/.test(path);
  if (parts.length === 0) return [];
  if (parts.includes('..') || /^(?:[a-z]:)?[/\\]|\0/i.test(path)) return [placeFault(path, parts)];
  if (parts.some(isClutter)) return [];
  if (isFolder) return [{ folders: parts }];
  const name = parts.at(-1) ?? path;
  const item: Item = isLink ? { kind: 'skipped', name, cause: LINK } : { kind: 'file', name, size, read };
  return [{ folders: parts.slice(0, -1), item }];
}

function itemsAt(placed: readonly Placed[], depth: number): Item[] {
  return [...groupedBy(placed, ({ folders }) => folders[depth])]
    .flatMap(([name, inner]): Item[] =>
      name === undefined
        ? inner.flatMap(({ item }) => item ?? [])
        : [{ kind: 'folder', name, list: () => itemsAt(inner, depth + 1) }],
    )
    .sort((a, b) => compareCodes(a.name, b.name));
}

/** An archive's flat list of paths, as the folders that it stands for. */
export function archiveTree(entries: readonly ArchiveEntry[]): Item[] {
  return itemsAt(entries.flatMap(place), 0);
}
