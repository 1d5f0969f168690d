// The words of the game, shared by the screen and the transcript.
import { counted, printable } from '../../core/text.js';
import { formatPosition, HEADINGS } from '../rules/geometry.js';
import type { ScoredResult } from '../rules/score.js';
import type { LunarEvent, LunarOutcome, LunarSetup } from '../rules/state.js';
import { TERRAIN } from '../rules/terrain.js';

export const ENDINGS: Readonly<Record<LunarOutcome, { readonly title: string; readonly message: string }>> = {
  won: { title: 'Mission complete', message: 'The rover has reached the target. You win!' },
  crashed: { title: 'Crashed', message: 'The rover drove into impassable rock.' },
  'off-board': { title: 'Signal lost', message: 'The rover drove off the edge of the board.' },
  destroyed: { title: 'Destroyed', message: 'The damage was too great, and the rover shook apart.' },
  'out-of-fuel': { title: 'Out of fuel', message: 'The tank is empty, and the rover is stranded.' },
  unfinished: { title: 'Unfinished', message: 'The game was left unfinished.' },
};

function change(gauge: string, amount: number): string[] {
  return amount === 0 ? [] : [`${gauge} ${amount > 0 ? '+' : ''}${amount}`];
}

function describeDrive({ direction, cell, before, rover }: Extract<LunarEvent, { kind: 'drove' }>): string {
  const drove = `Drove ${HEADINGS[direction].name}`;
  if (cell === undefined) return `${drove}, off the board.`;
  if (rover.fate === 'crashed') return `${drove}, into ${TERRAIN[cell].name}.`;
  const effects = [
    TERRAIN[cell].name,
    ...change('fuel', rover.fuel - before.fuel),
    ...change('damage', rover.damage - before.damage),
  ];
  return `${drove} to ${formatPosition(rover.position)}: ${effects.join(', ')}.`;
}

function describeEvent(event: LunarEvent): string {
  switch (event.kind) {
    case 'landed':
      return `Landed at ${formatPosition(event.rover.position)}: ${TERRAIN[event.cell].name}.`;
    case 'drove':
      return describeDrive(event);
  }
}

export function describeEvents(events: readonly LunarEvent[]): string {
  return events.map(describeEvent).join(' ');
}

export function describeSetup({ board, seed }: LunarSetup): string {
  return printable([board.name, ...(seed === undefined ? [] : [`seed ${seed}`])].join(', '));
}

export function summarise({ outcome, moves, fuel, damage, par, score }: ScoredResult): string {
  const figures = [counted(moves, 'move'), `fuel ${fuel}`, `damage ${damage}`, ...(par === null ? [] : [`par ${par}`])];
  return `${ENDINGS[outcome].message}\nResult: ${outcome}, ${figures.join(', ')}, score ${score}.`;
}
