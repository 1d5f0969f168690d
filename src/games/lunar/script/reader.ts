// The language of Lunar Rover's scripts. The vocabulary tells the shared tidier which words are commands, and rewrites
// loose ways to give a count. The reader then turns the tidy words into commands.

import type { LineNote, Meaning, Reader, Vocabulary } from '../../../core/protocol.js';
import { type ScriptLine, words } from '../../../core/script-line.js';
import type { Session } from '../../../core/session.js';
import { grouped } from '../../../core/text.js';
import { NAME_DOUBT } from '../../../script/tidy/line-tidier.js';
import { kindOf } from '../../../script/tidy/prose.js';
import { DIRECTIONS, type Direction, distance, formatPosition, HEADINGS, type Position } from '../rules/geometry.js';
import { landFirst } from '../rules/rules.js';
import { type LunarSetup, landsOnOwnSite } from '../rules/setup.js';
import { isLanding, type Lunar, type LunarCommand } from '../rules/state.js';

const DIRECTION_NAMES = DIRECTIONS.map((direction) => HEADINGS[direction].name).join('|');

const ONE_MOVE = `${DIRECTION_NAMES}|[wasd]`;
const GAP = '[\\s,;]*';
/** A count after its move, as in `d x3` and `d*3`. `d3 x2` and `dd x2` do not match: what they repeat is unclear. */
const TIMES_AFTER = new RegExp(`(?<![a-z\\d])(${ONE_MOVE})["'”’]?\\s*[x×*]\\s*(\\d+)(?![a-z\\d])`, 'gi');
const TIMES_BEFORE = new RegExp(`(?<![a-z\\d])(\\d+)\\s*[x×*]\\s*(${ONE_MOVE})(?![a-z\\d])`, 'gi');
const ENDS_IN_COUNT = new RegExp(`(?:${ONE_MOVE})[\\s,;]{0,9}\\d{1,9}[\\s,;]{0,9}$`, 'i');
/** A move comes first, or straight after a landing site or a choice of rover. */
const STARTS_WITH_MOVE = new RegExp(
  `^((?:(?:land${GAP})?\\d+[\\s,;]+\\d+[\\s,;]+|rover${GAP}\\d+[\\s,;]+){0,9})(?!land|rover)([a-z].*)$`,
  'is',
);
/** A number that stands apart counts only a single move, so the 4 of `dddd 4` is no count. The 2 of `s 2d` is d's. */
const COUNT_AFTER = new RegExp(
  `(?:(?<![a-z])(${ONE_MOVE})(?:[\\s,;]{1,9}(?!\\d+[a-z]))?|(?<!lan)([wasd]))(\\d+)`,
  'gi',
);
/** Matches `right 2, down`, where the comma seems to tie the number to the move before it. */
const COUNT_THEN_COMMA = new RegExp(`(?<![a-z])(${ONE_MOVE}) ?(\\d{1,9})[,;] ?(${ONE_MOVE})(?![a-z])`, 'i');

function respell(text: string): string {
  return text
    .replace(/\bland(?=[([])/gi, 'land ')
    .replace(TIMES_AFTER, '$2$1')
    .replace(TIMES_BEFORE, '$1$2');
}

/** Where a line starts with a move and ends with a number, each count follows its move. This puts it before. */
function reorder(commands: string): string {
  const [, opening, moves] = (ENDS_IN_COUNT.test(commands) && STARTS_WITH_MOVE.exec(commands)) || [];
  if (moves === undefined || /\b(?:y|yes|n|no|q|quit|land)\b/i.test(moves)) return commands;
  return opening + moves.replace(COUNT_AFTER, ' $3$1$2 ');
}

/** Whether capitals such as ADA or SAAD are a name: they sound like one, and as a route would step straight back. */
function isNameInCapitals(line: string): boolean {
  return line
    .trim()
    .split(/[\s,]+/)
    .every((word) => /^[A-Z]+$/.test(word) && /AD|DA/.test(word) && kindOf(word, LUNAR_VOCABULARY) === 'name');
}

function doubt(line: string): string | undefined {
  if (isNameInCapitals(line)) return NAME_DOUBT;
  const [, before, count, after] = COUNT_THEN_COMMA.exec(line) ?? [];
  if (count === undefined || /\d\W*$/.test(line)) return undefined;
  return `The ${count} was read as the count of ${after}. If it counts ${before}, write ${count} ${before}.`;
}

export const LUNAR_VOCABULARY: Vocabulary = {
  arrows: 'wasd',
  move: new RegExp(`^(?:[\\dwasd]+|\\d+(?:${DIRECTION_NAMES})|(?:(?:${DIRECTION_NAMES})\\d+)+)$`, 'i'),
  direction: new RegExp(`^(?:${DIRECTION_NAMES})$`, 'i'),
  keyword: /^(?:land|rover)[+-]?\d*$/i,
  english: /^(?:a|ad|as|aw|ads|adds|dads|saws|wads|wasd)$/i,
  hasCounts: true,
  respell,
  reorder,
  doubt,
};

const MAX_COUNT = 1000;
const NUMBER = '[+-]?\\d{1,9}';

const SITE = words(`(?:land\\s*)?(?:[([]\\s*)?(${NUMBER})[\\s,;]+(${NUMBER})(?:\\s*[)\\]])?`);
const LONE_NUMBER = new RegExp(`(${NUMBER})[\\s,;]*$`, 'y');
const COLUMN = words(NUMBER);
const NAMED_MOVE = words(`(?:(\\d+)[\\s,;]*)?(${DIRECTION_NAMES})`);
const SWITCH = words('rover[\\s,;]*(\\d{1,9})');
const RUN = words('(?:\\d+[\\s,;]+(?=[wasd]))?[\\dwasd]*[wasd]');

const HOW_TO_DRIVE = 'Drive with W (up), A (left), S (down) or D (right), as in ddsw or 3d.';
const NOT_WASD = 'The keys are WASD: W is up, A left, S down and D right. Or write up, left, down or right in full.';

function howToDrive(text: string): string {
  return /^[\dwasd]*[ulrne][\dwasdulrne\s,;]*$/i.test(text) ? NOT_WASD : HOW_TO_DRIVE;
}

type Leg = readonly [count: number, direction: Direction];

function* commandsOf(legs: readonly Leg[]): Generator<LunarCommand> {
  for (const [count, direction] of legs) {
    const command: LunarCommand = { kind: 'drive', direction };
    for (let made = 0; made < count; made++) yield command;
  }
}

function takeLegs(line: ScriptLine): { text: string; legs: Leg[] } | undefined {
  const named = line.take(NAMED_MOVE);
  const direction = named && DIRECTIONS.find((key) => HEADINGS[key].name === named[2]?.toLowerCase());
  if (named && direction) return { text: named[0], legs: [[Number(named[1] ?? 1), direction]] };
  const text = line.take(RUN)?.[0];
  if (text === undefined) return undefined;
  if (text.length === 1) return { text, legs: [[1, text.toLowerCase() as Direction]] };
  const parts = [...text.toLowerCase().matchAll(/(\d*)[\s,;]*([wasd])/g)];
  return { text, legs: parts.map(([, count, key]) => [Number(count || 1), key as Direction]) };
}

function readMoves(line: ScriptLine): Meaning<Lunar> {
  const site = line.take(SITE);
  if (site)
    return {
      text: site[0],
      commands: [{ kind: 'land', site: { row: Number(site[1]), col: Number(site[2]) } }],
      leadsLine: true,
    };
  const switched = line.take(SWITCH);
  if (switched) return { text: switched[0], commands: [{ kind: 'switch', number: Number(switched[1]) }] };
  const taken = takeLegs(line);
  if (!taken) {
    const text = line.takeWord();
    return { line: line.number, text, reason: howToDrive(text) };
  }
  const { text, legs } = taken;
  if (legs.every(([count]) => count >= 1 && count <= MAX_COUNT)) return { text, commands: commandsOf(legs) };
  return { line: line.number, text, reason: `A count is from 1 to ${grouped(MAX_COUNT)}.` };
}

function whatFixesSite(setup: LunarSetup): string {
  if (setup.puzzle) return '';
  return landsOnOwnSite(setup) ? " by the board's @, which --from overrules" : ' by --from';
}

/** Reads landing sites and moves as people write them. */
export class LunarReader implements Reader<Lunar> {
  /** A row on a line of its own, whose column is still to come. */
  private row: LineNote | undefined;
  /** Until the first command, a script may repeat the site that `--from` gave. */
  private isFresh = true;

  read(line: ScriptLine, session: Session<Lunar>): Meaning<Lunar> {
    const mayLand = (this.isFresh && session.state.moves === 0) || isLanding(session.state);
    if (!mayLand) return readMoves(line);
    if (this.row) return this.readColumn(this.row, line, session);
    const site = line.take(SITE);
    if (site) return this.landing(site[0], { row: Number(site[1]), col: Number(site[2]) }, line, session);
    const row = line.take(LONE_NUMBER)?.[1];
    if (row !== undefined) {
      this.row = { line: line.number, text: row, reason: 'A row needs a column after it, such as 9 0.' };
      return { text: row, commands: [] };
    }
    return isLanding(session.state)
      ? { line: line.number, text: line.takeRest(), reason: landFirst(session.state) }
      : readMoves(line);
  }

  explain(text: string, { state }: Session<Lunar>): string {
    return isLanding(state) ? landFirst(state) : howToDrive(text);
  }

  end(): LineNote | undefined {
    return this.row;
  }

  private readColumn(row: LineNote, line: ScriptLine, session: Session<Lunar>): Meaning<Lunar> {
    this.row = undefined;
    if (line.peek(SITE)) return row;
    const col = line.take(COLUMN)?.[0];
    if (col !== undefined)
      return this.landing(`${row.text} ${col}`, { row: Number(row.text), col: Number(col) }, line, session);
    return isLanding(session.state)
      ? { line: line.number, text: `${row.text} ${line.takeRest()}`, reason: landFirst(session.state) }
      : row;
  }

  private landing(text: string, site: Position, line: ScriptLine, session: Session<Lunar>): Meaning<Lunar> {
    const { from } = session.setup;
    const repeatsFrom = this.isFresh && from !== undefined && distance(from, site) === 0;
    if (repeatsFrom || isLanding(session.state) || !from) {
      this.isFresh = false;
      return { text, commands: repeatsFrom ? [] : [{ kind: 'land', site }], leadsLine: true, isEcho: repeatsFrom };
    }
    line.takeRest();
    const reason = `The landing site is fixed at ${formatPosition(from)}${whatFixesSite(session.setup)}.`;
    return { line: line.number, text, reason };
  }
}
