import { quote } from '../../core/text.js';
import type { Item } from './item.js';
import type { Upload } from './names.js';
import { groupedBy } from './order.js';
import type { Wanted } from './wanted.js';

/**
 * What Canvas adds to a name that the student has used before: a number, or after seven a UUID. It stands before all
 * of the endings, as in `route-1.v2.txt`. It counts from 1, so those in `student-01` and `route-2024` are not its own.
 */
const COPY_MARK =
  /(?<=.)-(?:([1-9]\d?)|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.[a-z][a-z\d]*)*(?:\.[^.]*)?$)/i;
const NUMBER_OF_UUID = 100;

/** Gives the name that a file had before Canvas numbered it. */
export type NameRestorer = (name: string) => string;

/** The items of one student that are marked, and other choices that the student may have meant. */
export interface Selection {
  readonly items: readonly Item[];
  readonly others: readonly { readonly items: readonly Item[]; readonly doubt: string }[];
}

/** A file that was downloaded from Canvas and handed in again has two marks. */
function namedForm(name: string, wanted: Wanted): string | undefined {
  if (wanted.isNamed(name)) return name;
  return COPY_MARK.test(name) ? namedForm(name.replace(COPY_MARK, ''), wanted) : undefined;
}

/**
 * Canvas numbers a file even if the earlier one is not in the download. The name alone cannot tell that from
 * `week-3.txt`, so the assignment decides, or else the rest of the class.
 */
export function nameRestorer(students: readonly (readonly Upload[])[], wanted: Wanted): NameRestorer {
  const uses = groupedBy(students.flat(), ({ label }) => label.ownName.toLowerCase());
  const usesOf = (name: string): number => uses.get(name.toLowerCase())?.length ?? 0;
  return (name) => {
    const bare = name.replace(COPY_MARK, '');
    if (bare === name) return name;
    const named = namedForm(name, wanted);
    if (named || wanted.asksFor(bare)) return named ?? bare;
    const isUsual = usesOf(bare) === 0 && usesOf(name) > Math.max(1, students.length / 2);
    return wanted.asksFor(name) || isUsual ? name : bare;
  };
}

function newestFirst(copies: readonly Upload[], restore: NameRestorer): Upload[] {
  const numberOf = ({ label: { ownName } }: Upload): number =>
    restore(ownName) === ownName ? 0 : Number(COPY_MARK.exec(ownName)?.[1] ?? NUMBER_OF_UUID);
  return copies.toSorted((a, b) => numberOf(b) - numberOf(a) || (b.label.fileId ?? 0) - (a.label.fileId ?? 0));
}

export function underOwnName({ item, label }: Upload): Item {
  return { ...item, name: label.ownName };
}

/** The number may be the student's own, as in a `part-2.h` that another file includes. */
function withNamesKept(uploads: readonly Upload[], restore: NameRestorer, wanted: Wanted): Selection['others'] {
  const names = uploads.map(({ label }) => label.ownName);
  const guessed = names.filter((name) => restore(name) !== name && !wanted.isNamed(restore(name)));
  if (guessed[0] === undefined) return [];
  const items = uploads.map(({ item, label: { ownName } }) => ({
    ...item,
    name: guessed.includes(ownName) ? ownName : restore(ownName),
  }));
  return [{ items, doubt: `${quote(guessed[0])} was taken for Canvas's copy of ${quote(restore(guessed[0]))}.` }];
}

/** The newest copy of each of one student's files, under its own name. */
export function newestCopies(uploads: readonly Upload[], restore: NameRestorer, wanted: Wanted): Selection {
  const byName = groupedBy(uploads, ({ label }) => restore(label.ownName).toLowerCase());
  const files = [...byName.values()].map((copies) => newestFirst(copies, restore) as [Upload, ...Upload[]]);
  const restored = ({ item, label }: Upload): Item => ({ ...item, name: restore(label.ownName) });
  const items = files.map(([newest]) => restored(newest));
  const withOlder = files.flatMap(([newest, ...older], at) =>
    older.map((copy) => ({
      items: items.with(at, restored(copy)),
      doubt: `${quote(newest.label.ownName)} was marked as the newer copy, and not ${quote(copy.label.ownName)}.`,
    })),
  );
  return { items, others: [...withOlder, ...withNamesKept(uploads, restore, wanted)] };
}
