// The rules about asking again. Wrong answers are typed before the right ones, and the game that follows must be the
// very one that the right answers give alone.

import { neighbour, type Position, STANDARD_SIZE } from '../../rules/geometry.js';
import { ROCK, SAFE, TARGET } from '../../rules/terrain.js';
import { type BadFile, BOARD_FILE, type WrongAnswers } from './dialogue.js';
import { roughDrive } from './drives.js';
import { type Reading, valuesOf } from './gauges.js';
import type { Examiner, Trial, Verdict } from './trials.js';

type AskingRule = 'missing-file' | 'invalid-file' | 'landing-range' | 'landing-rock';

const { rows: ROWS, cols: COLS } = STANDARD_SIZE;
const { site: SITE } = roughDrive(false);
const ROWS_OF_SHORT_FILE = 10;

/** All rock but for the site, so that a game on it cannot be mistaken for one on the good board. */
function badBoard(rows: number, oddCell: string): string {
  const rocks = (row: number): string => {
    const cell = { [SITE.row]: SAFE, 2: TARGET, 4: oddCell }[row] ?? ROCK;
    return `${ROCK.repeat(SITE.col)}${cell}`.padEnd(COLS, ROCK);
  };
  return Array.from({ length: rows }, (_, row) => `${rocks(row)}\n`).join('');
}

const MISSING: BadFile = { name: 'none.txt' };
const SHORT: BadFile = { name: 'short.txt', text: badBoard(ROWS_OF_SHORT_FILE, ROCK) };
const ODD: BadFile = { name: 'odd.txt', text: badBoard(ROWS, 'Z') };
const ON_ROCK = neighbour(SITE, 'w');
/** Two sites that are off the board in both numbers: one past its end, and one before its start. */
type Bounds = readonly [Position, Position];

const FAR_OFF: Position = { row: 99, col: 99 };
const JUST_OFF: Bounds = [
  { row: ROWS, col: COLS },
  { row: -1, col: -1 },
];

type Say = (site: Position) => string;

/** The two numbers of the good site in the order that the program asks for them, and wrong ones for each. */
function numbersOf(say: Say, bounds: Bounds): { good: string[]; badFirsts: string[]; badSeconds: string[] } {
  const bad = bounds.map((site) => say(site).split('\n'));
  // An odd number of wrong answers keeps a program that reads pairs from falling into step.
  const badFirsts = [...bad.map(([first = '']) => first), String(FAR_OFF.row)];
  return { good: say(SITE).split('\n'), badFirsts, badSeconds: bad.map(([, second = '']) => second) };
}

/** Column 20 is no row either, so this also suits a program that asks for the row again at once. */
function inPairs(say: Say, bounds: Bounds): string[] {
  const badRows = bounds.map(({ row }) => ({ row, col: 20 }));
  return [...badRows, ...bounds.map(({ col }) => ({ row: SITE.row, col })), SITE].map(say);
}

/** For a program that asks for each number until it is good. */
function oneByOne(say: Say, bounds: Bounds): string[] {
  const { good, badFirsts, badSeconds } = numbersOf(say, bounds);
  return [...badFirsts, `${good[0]}\n${badSeconds[0]}`, ...badSeconds.slice(1), ...good.slice(1)];
}

/** For a program that starts again from the first number as soon as either is bad. */
function fromTheFirst(say: Say, bounds: Bounds): string[] {
  const { good, badFirsts, badSeconds } = numbersOf(say, bounds);
  return [...badFirsts, ...badSeconds.map((second) => `${good[0]}\n${second}`), say(SITE)];
}

/** A complaint may be followed by "press Enter", or by "try again?". */
function withPauses(ways: readonly WrongAnswers[]): WrongAnswers[] {
  return [...ways, ...ways.map((way) => ({ ...way, after: [''] })), { ...ways[0], after: ['Y'] }];
}

function offBoardWays(bounds: Bounds): WrongAnswers[] {
  return withPauses([inPairs, oneByOne, fromTheFirst].map((style) => ({ sites: (say) => style(say, bounds) })));
}

/** One wrong answer that a program must refuse. */
interface Refusal {
  readonly rule: AskingRule;
  /** The ways to type it, the commonest first. */
  readonly ways: readonly WrongAnswers[];
  /** The same ways with an answer that is far more wrong. The first that works shows which way suits the program. */
  readonly blatantWays?: readonly WrongAnswers[];
  readonly expected: string;
}

function refusalOfFile(rule: AskingRule, file: BadFile, flaw: string): Refusal {
  const expected = `${file.name} ${flaw}, so the program asks for another file, and then plays ${BOARD_FILE}.`;
  return { rule, ways: withPauses([{ files: [file] }]), expected };
}

export const REFUSALS: readonly Refusal[] = [
  refusalOfFile('missing-file', MISSING, 'does not exist'),
  refusalOfFile('invalid-file', SHORT, `has only ${ROWS_OF_SHORT_FILE} rows`),
  refusalOfFile('invalid-file', ODD, 'has a Z among its cells'),
  {
    rule: 'landing-range',
    ways: offBoardWays(JUST_OFF),
    blatantWays: offBoardWays([FAR_OFF, FAR_OFF]),
    expected: 'all sites but the last are just off the board, so the program asks again, and lands on the last.',
  },
  {
    rule: 'landing-rock',
    ways: withPauses([{ sites: (say) => [ON_ROCK, SITE].map(say) }]),
    expected: 'the first site is rock, so the program asks again, and lands on the second.',
  },
];

/** Most programs keep all four rules, and one run shows that. */
const ALL_AT_ONCE: WrongAnswers = {
  files: [MISSING, SHORT, ODD],
  sites: (say) => [say(ON_ROCK), ...inPairs(say, JUST_OFF)],
};

function isSameGame(trial: Trial, plain: Trial): boolean {
  const changes = (readings: readonly Reading[]): string =>
    valuesOf(readings.slice(0, plain.drive.moves.length + 3)).join();
  return changes(trial.fuel) === changes(plain.fuel) && changes(trial.damage) === changes(plain.damage);
}

async function judge(
  examiner: Examiner,
  { ways, blatantWays = ways, expected }: Refusal,
  plain: Trial,
): Promise<Verdict> {
  let suited = ways[0];
  for (const [index, way] of blatantWays.entries()) {
    if (!isSameGame(await examiner.play(plain.drive, way), plain)) continue;
    suited = ways[index];
    break;
  }
  const trial = await examiner.play(plain.drive, suited);
  return isSameGame(trial, plain) ? 'kept' : { trial, expected, at: 0 };
}

/** Judges only those of its rules that are among `rules`. */
export async function judgeAsking(
  examiner: Examiner,
  rules: readonly string[],
): Promise<Partial<Record<AskingRule, Verdict>>> {
  const plain = await examiner.play(roughDrive(examiner.isStrict));
  const keepsAll = isSameGame(await examiner.play(plain.drive, ALL_AT_ONCE), plain);
  const verdicts: Partial<Record<AskingRule, Verdict>> = {};
  for (const refusal of REFUSALS.filter(({ rule }) => rules.includes(rule)))
    if ((verdicts[refusal.rule] ?? 'kept') === 'kept')
      verdicts[refusal.rule] = keepsAll ? 'kept' : await judge(examiner, refusal, plain);
  return verdicts;
}
