import { type Direction, formatPosition, HEADINGS } from '../rules/geometry.js';
import type { LunarCommand } from '../rules/state.js';

export function drivesOf(route: string): LunarCommand[] {
  return ([...route] as Direction[]).map((direction) => ({ kind: 'drive', direction }));
}

export function commandInWords(command: LunarCommand | undefined): string {
  if (command?.kind === 'drive')
    return `drive ${HEADINGS[command.direction].name} (${command.direction.toUpperCase()})`;
  if (command?.kind === 'switch') return `switch to rover ${command.number}`;
  return command ? `land at ${formatPosition(command.site)}` : 'wait';
}
