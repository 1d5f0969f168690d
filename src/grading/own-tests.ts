// The marks of the tests that need no game: an instructor's command, and work that is marked by hand.

import { counted, printable, quote } from '../core/text.js';
import type { Assignment, Test } from './assignment.js';
import type { GameMark } from './marks.js';
import { type Fault, faultOfBuild, type JudgedRun, linesOf, type ProgramRun, type RunTerms } from './programs.js';
import { type Check, readTap, type Tap } from './tap.js';

const LISTED_CHECKS = 20;
const SHOWN_LINES = 20;
/** A shell's statuses from here up are for a command that could not start, or that a signal ended. */
const LEAST_ABNORMAL_STATUS = 126;
const COMPILER_ERROR = /^.*(?::\d+: (?:fatal )?error\b|: fatal error: |undefined reference to|^error\[E\d+\]|ld: ).*/m;
/** How the source of a driver prints its plan. */
const PRINTS_PLAN = /(?:["'`]|echo )1\.\.[\d"'`%${]/;
const NO_PLAN = 'it printed checks but no TAP plan, such as 1..4, so there is no telling whether all of them ran';

export const UNMARKED: Fault = {
  status: 'missing',
  text: 'Your instructor marks this by hand.',
  doubt: 'it waits to be marked by hand, on the sheet of --out',
};

/** What a command's mark rests on, besides its run. */
export interface CommandTerms extends RunTerms {
  readonly buildFault: Fault | undefined;
  /** The command, or one of the instructor's files that it names, seems to print TAP. */
  readonly expectsTap: boolean;
}

export function expectsTap({ target }: Test, { files }: Assignment): boolean {
  const drivers = files.filter(({ path }) => target.includes(path)).map(({ bytes }) => new TextDecoder().decode(bytes));
  return [target, ...drivers].some((text) => PRINTS_PLAN.test(text));
}

/** Whether a command runs a program that the build names after `-o`, and does not make that program itself. */
export function runsWhatIsBuilt(command: string, build: string): boolean {
  const productsOf = (line: string): string[] =>
    [...line.matchAll(/\s-o\s*(?:\.\/)?([^\s;&|]+)/g)].map(([, name]) => `./${name}`);
  const words = command.split(/[\s;&|<>()"'`]+/);
  return productsOf(build).some((product) => words.includes(product) && !productsOf(command).includes(product));
}

/** Two checks of one description are told apart by their numbers. */
function namedChecks(checks: readonly Check[]): Map<string, Check> {
  const named = new Map<string, Check>();
  for (const check of checks) {
    let name = check.description || `check ${check.number}`;
    while (named.has(name)) name = `${name} (${check.number})`;
    named.set(name, check);
  }
  return named;
}

function failureLines(named: ReadonlyMap<string, Check>): string[] {
  const failed = [...named].filter(([, { isOk }]) => !isOk);
  const lines = failed
    .slice(0, LISTED_CHECKS)
    .flatMap(([name, { notes }]) => [
      `Failed: ${linesOf(name).join('').trim()}`,
      ...linesOf(notes.map((note) => note.replace(/^[#\s]+/, '')).join('\n')),
    ]);
  return failed.length > LISTED_CHECKS ? [...lines, `And ${failed.length - LISTED_CHECKS} more.`] : lines;
}

function endedByItself({ end, status }: ProgramRun): boolean {
  return end === 'exited' && status < LEAST_ABNORMAL_STATUS;
}

/** How many checks the mark is out of. Without a plan, only a driver that came to its own end has shown them all. */
function totalOf({ plan, checks, bailOut }: Tap, run: ProgramRun): number {
  const explainsStatus = run.status === 0 || checks.some(({ isOk }) => !isOk);
  if (plan === undefined && !(endedByItself(run) && explainsStatus && bailOut === undefined)) return 0;
  return (plan ?? checks.length) - checks.filter(({ isLeftOut }) => isLeftOut).length;
}

function doubtOfTap(tap: Tap, total: number, share: number, fault: Fault | undefined): string | undefined {
  if (tap.bailOut !== undefined) return `the driver gave up, with "Bail out!" and ${quote(tap.bailOut)}`;
  if (tap.plan === undefined) return fault?.doubt ?? NO_PLAN;
  if (total === 0) return 'every check was skipped, so nothing was tested';
  return tap.doubt ?? (fault && share === 1 ? 'every check passed, but the command then ended badly' : fault?.doubt);
}

function progressLines({ plan, checks, bailOut }: Tap, passed: number, total: number): string[] {
  const unreached = (plan ?? 0) - checks.length;
  const leftOut = checks.filter(({ isLeftOut }) => isLeftOut).length;
  const last = checks.at(-1);
  const when = last ? `after ${quote(last.description || `check ${last.number}`)}` : 'before the first';
  return [
    total > 0 ? `${passed} of ${counted(total, 'check')} passed.` : 'The checks could not be counted.',
    ...(leftOut > 0 ? [`${counted(leftOut, 'check')} with SKIP or TODO did not count.`] : []),
    ...(unreached > 0 ? [`${counted(unreached, 'check')} gave no result. The results end ${when}.`] : []),
    ...(bailOut === undefined ? [] : [`The tests gave up: ${quote(bailOut)}`]),
  ];
}

function markOfTap(tap: Tap, { run, fault: faultOfRun }: JudgedRun): GameMark {
  const named = namedChecks(tap.checks.filter(({ isLeftOut }) => !isLeftOut));
  const passed = [...named.values()].filter(({ isOk }) => isOk).length;
  const total = totalOf(tap, run);
  const share = total > 0 ? passed / total : 0;
  // A driver may end with a status of failure only because a check failed.
  const isExplained = named.size === total && tap.checks.some(({ isOk }) => !isOk);
  const fault = endedByItself(run) && (run.status === 0 || isExplained) ? undefined : faultOfRun;
  return {
    share,
    feedback: [...progressLines(tap, passed, total), ...failureLines(named), ...(fault ? [fault.text] : [])].join('\n'),
    checks: Object.fromEntries([...named].map(([name, { isOk }]) => [name, isOk ? 'passed' : 'failed'])),
    fault,
    doubt: doubtOfTap(tap, total, share, fault),
  };
}

/** Warnings may come first, and would push the errors out of sight. */
function faultOfCompiler(run: ProgramRun, terms: RunTerms): Fault | undefined {
  const errors = [run.firstErrors, run.lastErrors, run.output].find((text) => COMPILER_ERROR.test(text));
  if (errors === undefined || run.end !== 'exited') return undefined;
  return faultOfBuild({ ...run, firstErrors: errors.slice(errors.search(COMPILER_ERROR)) }, terms);
}

function markOfStatus({ run, fault }: JudgedRun, terms: CommandTerms): GameMark {
  if (run.end === 'exited' && run.status === 0) {
    const doubt = terms.expectsTap ? 'it ended with status 0, but printed none of the checks of its driver' : undefined;
    return { share: 1, feedback: 'It passed.', doubt };
  }
  const broken = faultOfCompiler(run, terms);
  if (broken) return { share: 0, feedback: broken.text, fault: broken, doubt: broken.doubt };
  const printed = linesOf(run.output).slice(-SHOWN_LINES);
  const feedback = [fault?.text, ...(printed.length > 0 ? ['Its output ends:', ...printed] : [])].join('\n');
  return { share: 0, feedback, fault: endedByItself(run) ? undefined : fault, doubt: fault?.doubt };
}

/** A command runs even after a failed build. If it then misses a file, the build is the cause. */
export function markCommand(judged: JudgedRun, terms: CommandTerms): GameMark {
  const tap = readTap(judged.run.output);
  const mark = tap ? markOfTap(tap, judged) : markOfStatus(judged, terms);
  const { buildFault, command } = terms;
  if (!buildFault || mark.share === 1) return mark;
  const { firstErrors, output } = judged.run;
  const missesFile = /not found|no such file|could not find/i.test(firstErrors + output);
  if (!missesFile || COMPILER_ERROR.test(firstErrors + output)) return mark;
  const feedback = `${buildFault.text}\nThen ${printable(command)} was run.\n${mark.feedback}`;
  return { ...mark, feedback, fault: buildFault, doubt: buildFault.doubt ?? tap?.doubt };
}
