// What a folder remembers of the class that it was last given, by which a slip in a later command is known.

import * as v from 'valibot';
import { counted, printable } from '../../core/text.js';
import { seedNameOf } from '../assignment.js';
import { groupedBy, type Student } from '../hand-ins/hand-in.js';
import type { Roster } from '../hand-ins/roster.js';

/** This many hand-ins may go between two runs, as when students leave the course. */
const A_FEW = 3;
const LISTED_STUDENTS = 10;
const SERVICES = { canvas: 'Canvas', moodle: 'Moodle', gradescope: 'Gradescope' } as const;

export const CLASS_RECORD = v.object({
  /** Whose download the hand-ins came in. */
  service: v.optional(v.string()),
  /** Its path leads from the folder. */
  roster: v.optional(v.object({ path: v.string(), service: v.optional(v.string()) })),
  /** A hand-in is still there if any of its `keys` is, so it may be renamed, or a roster may be added. */
  handIns: v.array(v.object({ name: v.string(), keys: v.array(v.string()) })),
});
export type ClassRecord = v.InferOutput<typeof CLASS_RECORD>;

export function classRecordOf(students: readonly Student[], roster?: Roster, rosterPath: string = ''): ClassRecord {
  const handIns = [...groupedBy(students, ({ handIn }) => handIn)].flatMap(([handIn, owners]) =>
    handIn ? [{ name: handIn.student, keys: [...new Set([handIn, ...owners].map(seedNameOf))] }] : [],
  );
  const service = students.find(({ handIn }) => handIn?.service)?.handIn?.service;
  return {
    service: service && SERVICES[service],
    roster: roster && { path: rosterPath, service: serviceOf(roster) },
    handIns,
  };
}

function serviceOf(roster: Roster): string | undefined {
  if (roster.isWorksheet) return SERVICES.moodle;
  return roster.isCanvas ? SERVICES.canvas : undefined;
}

/** The names of the hand-ins that are no longer there. */
export function goneSince(was: ClassRecord | undefined, now: ClassRecord): string[] {
  const present = new Set(now.handIns.flatMap(({ keys }) => keys));
  return (was?.handIns ?? []).filter(({ keys }) => !keys.some((key) => present.has(key))).map(({ name }) => name);
}

export function shortList(names: readonly string[]): string {
  return printable(names.slice(0, LISTED_STUDENTS).join('; ')) + (names.length > LISTED_STUDENTS ? ' and more' : '');
}

/** The cause and the remedy, to follow the folder's name. `shown` makes a stored path fit to print. */
export function slipBetween(was: ClassRecord, now: ClassRecord, shown: (path: string) => string): string | undefined {
  const otherFolder = 'Give the same as before, or give --out another folder.';
  if (was.service && now.service && was.service !== now.service)
    return `was last marked with hand-ins from ${was.service}, and these are from ${now.service}. ${otherFolder}`;
  if (was.roster && !now.roster) return `was last marked with --roster ${shown(was.roster.path)}. Give that again.`;
  if (was.roster?.service && was.roster.service !== now.roster?.service)
    return `was last marked with --roster ${shown(was.roster.path)}, from ${was.roster.service}, and this roster is of another kind. ${otherFolder}`;
  const gone = goneSince(was, now);
  const isMost = gone.length > Math.max(1, was.handIns.length / 2);
  if (gone.length <= A_FEW && !isMost) return undefined;
  return `was last marked with ${counted(was.handIns.length, 'hand-in')}, and ${gone.length} of them are not among these: ${shortList(gone)}. Give the whole class's hand-ins, with any late ones among them. Only what is new will run.`;
}
