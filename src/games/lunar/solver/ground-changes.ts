// How a drive has changed the ground, as a short list of numbers. Each holds a cell, a kind, and the moves until it counts.

/** A meteor opens the rock. */
export const DOOR = 0;
/** A meteor hits whatever stands on the cell. Once it has, the change stays only where it made safe ground rough. */
export const STRIKE = 1;
/** The pickup is gone. */
export const TAKEN = 2;

export type Changes = readonly number[];

/** Taking 1 from a change brings it a move nearer. */
export function changeOf(cell: number, kind: number, wait: number = 0): number {
  return (cell << 4) | (kind << 2) | wait;
}

export function cellOf(change: number): number {
  return change >> 4;
}

export function kindOf(change: number): number {
  return (change >> 2) & 3;
}

export function waitOf(change: number): number {
  return change & 3;
}

/** Whether the rock on the cell is open within so many moves. */
export function hasDoor(changes: Changes, cell: number, wait: number): boolean {
  const open = changeOf(cell, DOOR);
  for (const change of changes) if (change >= open && change <= open + wait) return true;
  return false;
}

/** Whether every door of `other` opens as soon in `changes`, and every harm in `changes` is in `other` too. */
export function isAsGood(changes: Changes, other: Changes): boolean {
  for (const change of changes) if (kindOf(change) !== DOOR && !other.includes(change)) return false;
  for (const change of other)
    if (kindOf(change) === DOOR && !hasDoor(changes, cellOf(change), waitOf(change))) return false;
  return true;
}

/** How many bits of a signature stand for doors, and how many for harms. */
const DOOR_BITS = 10;
const HARM_BITS = 19;

/** Bits for the doors that are lacking and the harms that are there. Where `isAsGood(a, b)`, b's has every bit of a's. */
export function signatureOf(changes: Changes): number {
  let doors = 0;
  let harms = 0;
  for (const change of changes) {
    if (kindOf(change) === DOOR) doors |= 1 << (cellOf(change) % DOOR_BITS);
    else harms |= 1 << (change % HARM_BITS);
  }
  return (harms << DOOR_BITS) | (~doors & ((1 << DOOR_BITS) - 1));
}
