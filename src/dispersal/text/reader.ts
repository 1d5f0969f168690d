import type { Session } from '../../core/session.js';
import type { Reader, Reading } from '../../script/dialect.js';
import { ScriptLine, words } from '../../script/script-line.js';
import { type Dispersal, type Move, selectionFault } from '../rules/game.js';
import type { Compass } from '../rules/satellite.js';

/** A number apart from its direction is one command with it, so a wrong number never moves another satellite. */
const MOVES = words('(?:\\d+[\\s,;]*)?(?:north|south|east|west)|(?:\\d+\\s+(?=[nsew]))?[\\dnsew]+');
const PARTS = /north|south|east|west|\d+|[nsew]/gi;
const HOW_TO_MOVE = 'A move is a satellite and one of N, S, E or W, as in 3N or 3 north.';

/** Whether the text would be read as moves. */
export function isMoves(text: string): boolean {
  return new ScriptLine(1, text).peek(MOVES) !== null;
}

/** Reads selections and moves as people write them. */
export class DispersalReader implements Reader<Dispersal> {
  private selected = 1;

  read(line: ScriptLine, session: Session<Dispersal>): Reading<Dispersal> {
    const text = line.take(MOVES)?.[0];
    if (text === undefined) return { line: line.number, text: line.takeWord(), reason: HOW_TO_MOVE };
    const commands: Move[] = [];
    let satellite = this.selected;
    for (const part of text.match(PARTS) ?? []) {
      const isNumber = part.charAt(0) <= '9';
      if (isNumber) satellite = Number(part);
      else commands.push({ kind: 'move', satellite, direction: part.charAt(0).toUpperCase() as Compass });
      const reason = selectionFault(satellite, session.state.constellation.size);
      if (reason) return { line: line.number, text, reason };
    }
    this.selected = satellite;
    return { text, commands };
  }
}
