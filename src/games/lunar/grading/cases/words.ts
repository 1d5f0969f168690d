// A case and its faults, in words for a beginner.

import { capitalised } from '../../../../core/text.js';
import { formatPosition } from '../../rules/geometry.js';
import { TERRAIN } from '../../rules/terrain.js';
import type { Mismatch } from './compare.js';
import type { Drive } from './drive.js';

export function routeInWords({ site, keys }: Drive): string {
  return `Land at ${formatPosition(site)} and drive ${keys}.`;
}

function moveInWords({ keys, moves }: Drive, move: number): string {
  const cell = moves[move - 1]?.cell;
  return `move ${move} (${keys[move - 1]}, ${cell === undefined ? 'off the board' : `onto ${TERRAIN[cell].name}`})`;
}

/** The gauge on landing, and after each move that changes it. */
export function expectedInWords(drive: Drive): string {
  const values = [drive.start, ...drive.moves.map(({ value }) => value)];
  const changes = values.filter((value, index) => value !== values[index - 1]);
  const shown = changes.length > 8 ? [...changes.slice(0, 3), '...', ...changes.slice(-4)] : changes;
  const ending = drive.ends ? ` The game ends on ${moveInWords(drive, drive.moves.length)}.` : '';
  return `Expected ${drive.gauge}: ${shown.join(', ')}.${ending}`;
}

function whatHappened(drive: Drive, { reached: { value, next, isShown }, seen }: Mismatch): string {
  const { gauge, moves, ends } = drive;
  if (!isShown && seen === undefined)
    return `Expected ${gauge} ${value}, but found no ${gauge} in your output. Print it on every turn, as in "${gauge}: ${value}".`;
  const instead =
    seen === undefined
      ? `showed no change from ${value}. Did it end too soon, or move to another cell?`
      : `showed ${seen}.`;
  if (next)
    return `On ${moveInWords(drive, next.move)}, ${gauge} should go from ${value} to ${next.value}, but your program ${instead}`;
  if (!isShown) return `${capitalised(gauge)} should be ${value}, but your program ${instead}`;
  const until = ends ? ` up to the end of the game, on ${moveInWords(drive, moves.length)}, and after it` : '';
  return `${capitalised(gauge)} should stay at ${value}${until}, but your program ${instead}`;
}

export function faultInWords(drive: Drive, mismatch: Mismatch): string {
  return [`Rule: ${drive.rule}.`, `  ${routeInWords(drive)}`, `  ${whatHappened(drive, mismatch)}`].join('\n');
}
