// The language of Personal Space's scripts. The vocabulary tells the shared tidier which words are commands, and the
// reader turns the tidy words into moves.

import type { Meaning, Reader, Vocabulary } from '../../../core/protocol.js';
import { parseInitials } from '../../../core/score-table.js';
import { type ScriptLine, words } from '../../../core/script-line.js';
import type { Session } from '../../../core/session.js';
import { BEARINGS, COMPASS, type Compass } from '../rules/constellation.js';
import { finishingMoves } from '../rules/previews.js';
import { type Dispersal, type Move, selectedIn, selectionFault } from '../rules/rules.js';

const COMPASS_NAMES = COMPASS.map((direction) => BEARINGS[direction].name).join('|');

export const DISPERSAL_VOCABULARY: Vocabulary = {
  arrows: 'NWSE',
  move: new RegExp(`^(?:[\\dnsew]+|\\d+(?:${COMPASS_NAMES}))$`, 'i'),
  direction: new RegExp(`^(?:${COMPASS_NAMES})$`, 'i'),
  keyword: /^finish$/i,
  english: /^(?:we|ewes|news|nsew|sews|sense|senses|sewn)$/i,
  hasCounts: false,
  respell: (text) => text.replace(/\bsat(?:ellite)?\.?\s*(?=\d)/gi, ''),
};

/** A number apart from its direction is one command with it, so a wrong number never moves another satellite. */
const MOVES = words(`(?:\\d+[\\s,;]*)?(?:${COMPASS_NAMES})|(?:\\d+[\\s,;]+(?=[nsew]))?[\\dnsew]+`);
const FINISH = words('finish');
const PARTS = new RegExp(`${COMPASS_NAMES}|\\d+|[nsew]`, 'gi');
const HOW_TO_MOVE = 'A move is a satellite and one of N, S, E or W, as in 3N or 3 north.';

/** Whether a line is initials, and could not be read as a command. */
export function isInitials(line: ScriptLine): boolean {
  return line.peek(MOVES) === null && line.peek(FINISH) === null && parseInitials(line.rest).ok;
}

/** A number after a move, as in N2 or a line "north 2", may have been meant as a count or as 2N. */
function doubtOf(text: string, last: Move | undefined, selected: number): string | undefined {
  if (!last || !/\d$/.test(text)) return undefined;
  const { satellite, direction } = last;
  return `It moved satellite ${satellite}, and then selected ${selected}. To move satellite ${selected}, write ${selected}${direction}. A number is never a count.`;
}

function readFinish(line: ScriptLine, { state }: Session<Dispersal>): Meaning<Dispersal> {
  const text = line.takeWord();
  const moves = finishingMoves(state);
  return moves.ok ? { text, commands: moves.value } : { line: line.number, text, reason: moves.reason };
}

/** Reads selections and moves as people write them. */
export class DispersalReader implements Reader<Dispersal> {
  /** The last move that was read, and the line that it is on. */
  private latest: { move: Move; line: ScriptLine } | undefined;

  read(line: ScriptLine, session: Session<Dispersal>): Meaning<Dispersal> {
    if (line.peek(FINISH)) return readFinish(line, session);
    const text = line.take(MOVES)?.[0];
    if (text === undefined) return { line: line.number, text: line.takeWord(), reason: HOW_TO_MOVE };
    const commands: Move[] = [];
    let satellite = selectedIn(session);
    for (const part of text.match(PARTS) ?? []) {
      const isNumber = part.charAt(0) <= '9';
      if (isNumber) satellite = Number(part);
      else commands.push({ kind: 'move', satellite, direction: part.charAt(0).toUpperCase() as Compass });
      const reason = selectionFault(satellite, session.state.constellation.size);
      if (reason) return { line: line.number, text, reason };
    }
    const move = commands.at(-1);
    if (move) this.latest = { move, line };
    const before = line.isDone && this.latest?.line === line ? this.latest.move : move;
    return { text, commands, selected: satellite, doubt: doubtOf(text, before, satellite) };
  }

  explain(): string {
    return HOW_TO_MOVE;
  }
}
