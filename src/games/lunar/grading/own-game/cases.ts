// Where the test of a student's own Lunar Rover begins: the keys of its test, and what `lunar cases` tells students.

import { accept, type Checked, refuse } from '../../../../core/checked.js';
import { quote } from '../../../../core/text.js';
import type { CaseBook, CaseKeys, OwnGameTest } from '../../../../grading/game-grading.js';
import { formatPosition, toPair } from '../../rules/geometry.js';
import { ROCK, TARGET } from '../../rules/terrain.js';
import { REFUSALS } from './asking-rules.js';
import {
  asksForSite,
  BOARD_FILE,
  type Dialogue,
  gameTyped,
  parseDialogue,
  USUAL_DIALOGUE,
  type WrongAnswers,
} from './dialogue.js';
import {
  CAP_DRIVE,
  type Drive,
  EDGE_DRIVES,
  emptyTankDrives,
  RIGHT_AMOUNTS,
  ROCK_DRIVE,
  refillDrive,
  replayDrive,
  roughDrive,
  routeOf,
  TOUR,
  wreckDrive,
} from './drives.js';
import { parsePatterns } from './gauges.js';
import { markOwnGame } from './mark.js';
import { RULE_NAMES, RULES, type Rule } from './rules.js';

/** About as many runs as a right program needs. */
const USUAL_RUNS = 20;

/** An instructor's dialogue that names no file or no site leaves nothing to ask again for. */
function canBeTried(rule: Rule, dialogue: Dialogue | undefined): boolean {
  if (dialogue && rule.endsWith('-file')) return dialogue.template.includes('{file}');
  return !dialogue || !rule.startsWith('landing-') || asksForSite(dialogue);
}

function weightsOf(
  written: Readonly<Record<string, string>>,
  dialogue: Dialogue | undefined,
): Checked<Map<Rule, number>> {
  for (const [name, weight] of Object.entries(written)) {
    if (!Object.hasOwn(RULES, name))
      return refuse(`rules: ${quote(name)} is not a rule. They are ${RULE_NAMES.join(', ')}.`);
    if (!/^(?:\d{1,6}(?:\.\d*)?|\.\d+)$/.test(weight))
      return refuse(`rules: ${name}: a weight is a number from 0, not ${quote(weight)}.`);
  }
  const weights = RULE_NAMES.map((rule) => [rule, Number(written[rule] ?? 1)] as const);
  const counting = weights.filter(([rule, weight]) => weight > 0 && canBeTried(rule, dialogue));
  return counting.length > 0 ? accept(new Map(counting)) : refuse('rules: at least one must weigh more than 0.');
}

function prepare({ input, read = {}, rules = {}, readings = 'any' }: CaseKeys): Checked<OwnGameTest> {
  if (readings !== 'any' && readings !== 'strict')
    return refuse(`readings: it is any or strict, not ${quote(readings)}.`);
  const dialogue = input === undefined ? accept(undefined) : parseDialogue(input);
  if (!dialogue.ok) return dialogue;
  const patterns = parsePatterns(read);
  if (!patterns.ok) return patterns;
  const weights = weightsOf(rules, dialogue.value);
  if (!weights.ok) return weights;
  const terms = {
    weights: weights.value,
    dialogue: dialogue.value,
    patterns: patterns.value,
    isStrict: readings === 'strict',
  };
  return accept({ runs: USUAL_RUNS, mark: (program) => markOwnGame(program, terms) });
}

/** The drives of a rule, as a program that has every amount right gets them. */
function drivesOf(rule: Rule): readonly Drive[] {
  const drives: Partial<Record<Rule, readonly Drive[]>> = {
    'shows-board': [TOUR],
    safe: [TOUR],
    'fuel-cell': [refillDrive(RIGHT_AMOUNTS, false)],
    'fuel-cap': [CAP_DRIVE],
    target: [TOUR],
    rock: [ROCK_DRIVE],
    edges: EDGE_DRIVES,
    'out-of-fuel': emptyTankDrives(RIGHT_AMOUNTS),
    destroyed: [wreckDrive(RIGHT_AMOUNTS)],
    'play-again': [replayDrive(TARGET), replayDrive(ROCK)],
  };
  return drives[rule] ?? [roughDrive(false)];
}

const INTRODUCTION = `Your own Lunar Rover is marked on these ${RULE_NAMES.length} rules. Word it as you like, and count rows from 0 or 1.
On every turn, print the board, and the fuel and the damage as numbers. Give a win and a loss different messages.
Sites below are a row and a column, from 0. --json adds each board, and what is typed.`;

function ruleInWords(rule: Rule): string {
  const drives = drivesOf(rule).map(
    ({ site, moves }) => `Land at ${formatPosition(site)} and drive ${routeOf(moves).toUpperCase()}.`,
  );
  const refusals = REFUSALS.filter((refusal) => refusal.rule === rule).map(({ expected }) => `Tried: ${expected}`);
  return [`${rule}: ${RULES[rule]}.`, ...(refusals.length > 0 ? refusals : drives)].join('\n    ');
}

function caseAsJson(rule: Rule, drive: Drive, wrong?: WrongAnswers): object {
  return {
    rule,
    name: RULES[rule],
    file: BOARD_FILE,
    cells: drive.cells,
    from: toPair(drive.site),
    moves: routeOf(drive.moves).toUpperCase(),
    input: `${gameTyped(USUAL_DIALOGUE, drive, wrong)}\n${USUAL_DIALOGUE.no}\n`,
    badFiles: Object.fromEntries((wrong?.files ?? []).map(({ name, text }) => [name, text ?? null])),
  };
}

function casesOf(rule: Rule): object[] {
  const wrong = REFUSALS.filter((refusal) => refusal.rule === rule).map(({ ways }) => ways[0]);
  return drivesOf(rule).flatMap((drive) =>
    (wrong.length > 0 ? wrong : [undefined]).map((way) => caseAsJson(rule, drive, way)),
  );
}

export const LUNAR_CASES: CaseBook = {
  description: "list the rules and games that test a student's own Lunar Rover",
  prepare,
  inWords: () => [INTRODUCTION, ...RULE_NAMES.map(ruleInWords)].join('\n\n'),
  asJson: () => ({ cases: RULE_NAMES.flatMap(casesOf) }),
};
