// The mark of a student's own Lunar Rover, and the feedback with which they can repeat each failure.

import { capitalised, counted, printable, shorten } from '../../../../core/text.js';
import type { Check, OwnGameMark, OwnProgram } from '../../../../grading/game-grading.js';
import type { JudgedRun } from '../../../../grading/programs.js';
import { BOARD_FILE } from './dialogue.js';
import { wordsIn } from './ending-rules.js';
import { PROBE, type Probe, Prober } from './probe.js';
import { judgeRules, RULE_NAMES, RULES, type Rule, type Terms, type Verdicts } from './rules.js';
import type { Breach, Verdict } from './trials.js';

const SHOWN_LINES = 8;
const LINE_LENGTH = 160;
/** How much output is searched for the lines to show. */
const EXCERPT_LENGTH = 20_000;
/** One mistake seldom fails this many of the rules that are read from the gauges. A misreading may. */
const MANY_FAILURES = 5;
const BY_GAUGES = RULE_NAMES.slice(RULE_NAMES.indexOf('safe'), RULE_NAMES.indexOf('play-again'));

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** The lines with words that lead up to `at`, or the first ones if that is 0. Pictures would crowd them out. */
function excerpt(output: string, at: number = output.length): string[] {
  const end = at === 0 ? EXCERPT_LENGTH : `${output}\n`.indexOf('\n', at);
  const lines = output
    .slice(Math.max(0, end - EXCERPT_LENGTH), end)
    .split(/[\r\n]/)
    .filter((line) => wordsIn(line).length > 0 || /[:=] *\d/.test(line));
  const shown = at === 0 ? lines.slice(0, SHOWN_LINES) : lines.slice(-SHOWN_LINES);
  return shown.map((line) => shorten(printable(line.replace(/\s{2,}|\t/g, '  ').trim()), LINE_LENGTH));
}

function typedInWords(typed: string): string {
  const lines = typed.split('\n').map((line) => (line === '' ? '(Enter)' : /[ ,]/.test(line) ? `"${line}"` : line));
  return `Typed, a line each: ${lines.join(' ')}`;
}

function transcript(
  cells: readonly string[],
  typed: string,
  expected: string,
  { run, fault }: JudgedRun,
  at?: number,
): string[] {
  const printed = excerpt(run.output, at);
  return [
    `The board, ${BOARD_FILE}, between the bars:`,
    ...indented(cells.map((row) => `|${row}|`)),
    typedInWords(typed),
    `Expected: ${expected}`,
    printed.length > 0 ? 'Printed, in part:' : 'Printed: no words.',
    ...indented(printed),
    // Where the output itself went wrong, a later crash is most likely from input that had run out.
    ...(fault && !at ? fault.text.split('\n') : []),
  ];
}

function breachInWords(rule: Rule, { trial, expected, at }: Breach): string[] {
  return [
    `Failed ${rule}: ${RULES[rule]}.`,
    ...indented(transcript(trial.drive.cells, trial.typed, expected, trial, at)),
  ];
}

/** A run that the clock or this machine cut short shows nothing about a rule. */
function allowingForMachine(verdict: Verdict): Verdict {
  if (verdict === 'kept' || 'doubt' in verdict) return verdict;
  const { run, fault } = verdict.trial;
  if (run.end === 'idle')
    return { doubt: 'it sleeps or waits for so long that some games were stopped. Raise timeout' };
  return fault?.doubt && (run.end === 'clock' || run.end === 'unstarted') ? { doubt: fault.doubt } : verdict;
}

function checkOf(verdict: Verdict): Check {
  if (verdict === 'kept') return 'passed';
  return 'doubt' in verdict ? 'unread' : 'failed';
}

function markOf(verdicts: Verdicts, { weights }: Terms): OwnGameMark {
  const judged = [...weights.keys()].map((rule) => [rule, allowingForMachine(verdicts[rule] ?? 'kept')] as const);
  const rulesThat = (check: Check): Rule[] =>
    judged.flatMap(([rule, verdict]) => (checkOf(verdict) === check ? [rule] : []));
  const weightOf = (rules: readonly Rule[]): number => rules.reduce((sum, rule) => sum + Number(weights.get(rule)), 0);
  const [diagnosis] = judged.flatMap(([, verdict]) =>
    verdict !== 'kept' && 'doubt' in verdict ? [verdict.doubt] : [],
  );
  const isSuspect = rulesThat('failed').filter((rule) => BY_GAUGES.includes(rule)).length >= MANY_FAILURES;
  const feedback = [
    `${rulesThat('passed').length} of ${counted(judged.length, 'rule')} passed.`,
    ...(diagnosis ? [`${capitalised(diagnosis)}. These were not marked: ${rulesThat('unread').join(', ')}.`] : []),
    ...judged.flatMap(([rule, verdict]) =>
      verdict !== 'kept' && 'trial' in verdict ? breachInWords(rule, verdict) : [],
    ),
  ];
  return {
    share: weightOf(rulesThat('passed')) / weightOf([...weights.keys()]),
    feedback: feedback.join('\n'),
    checks: Object.fromEntries(judged.map(([rule, verdict]) => [rule, checkOf(verdict)])),
    doubt: diagnosis ?? (isSuspect ? 'it failed so many rules that its gauges may have been misread' : undefined),
  };
}

function diagnosisOf({ gauges, isBoardShown }: Probe, { dialogue }: Terms): string {
  if (gauges)
    return `its rover did not land where ${dialogue ? 'the key input says' : 'any way of counting rows and columns puts it'}`;
  if (isBoardShown)
    return 'it shows the board, but no number in its output falls with each move, so its fuel could not be read';
  return 'no answers that were tried made it show the board or its fuel, so it could not be played';
}

/** The mark of a program whose manner could not be learnt. The run that came farthest is shown. */
function markOfUnread(probes: readonly Probe[], terms: Terms): OwnGameMark {
  const probe = probes.find(({ gauges, isBoardShown }) => gauges || isBoardShown) ?? (probes[0] as Probe);
  const checks = Object.fromEntries([...terms.weights.keys()].map((rule) => [rule, 'unread' as const]));
  const diagnosis = diagnosisOf(probe, terms);
  const { fault, run } = probe;
  if (fault && run.output.trim() === '')
    return { share: 0, feedback: fault.text, fault, checks, doubt: fault.doubt ?? diagnosis };
  const expected = 'the rover lands and drives right, and its fuel and damage are printed as numbers on every turn.';
  const feedback = [
    `No rule could be marked: ${diagnosis}.`,
    ...indented(transcript(PROBE.cells, probe.typed, expected, probe, 0)),
  ];
  const doubt = (run.end === 'exited' ? undefined : fault?.doubt) ?? `${diagnosis}. The keys input and read may help`;
  return { share: 0, feedback: feedback.join('\n'), checks, doubt };
}

export async function markOwnGame(program: OwnProgram, terms: Terms): Promise<OwnGameMark> {
  const prober = new Prober(program, terms.patterns);
  const manner = await prober.learn(terms.dialogue);
  return manner ? markOf(await judgeRules(program, manner, terms), terms) : markOfUnread(prober.probes, terms);
}
