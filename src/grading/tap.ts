// Reads the TAP that an instructor's driver prints. A student's code shares its standard output, so each line is read
// by itself: in a whole stream, an indented board would open a subtest, and a row of dashes a block of YAML.

import { lineTypes, Parser, Result } from 'tap-parser';
import { groupedBy } from './hand-ins/hand-in.js';

const NOTE_LINES = 8;
/** A check's line, after text that lacked its own line end. */
const GLUED_CHECK = /(?:not )?ok(?: \d+(?: .*)?| - .*)$/;
const GLUED_PLAN = /1\.\.(\d+)$/;
const SUBTEST_SIGN = /^(?: *# Subtest\b|(?: {4})+1\.\.\d+$)/m;
const NOTE = /^(?:#| {2}(?!---$|\.\.\.$))/;

export interface Check {
  /** 0 if its line has none. */
  readonly number: number;
  readonly description: string;
  readonly isOk: boolean;
  /** It says SKIP or TODO, so it neither earns nor costs. */
  readonly isLeftOut: boolean;
  /** The comments and the YAML that follow its line. */
  readonly notes: readonly string[];
}

interface Line extends Check {
  readonly isGlued: boolean;
}

export interface Tap {
  /** How many checks were announced. */
  readonly plan: number | undefined;
  /** At most one for each place in the plan. */
  readonly checks: readonly Check[];
  /** What follows `Bail out!`, if that was printed. */
  readonly bailOut: string | undefined;
  /** Why some of the lines may not be the driver's. */
  readonly doubt: string | undefined;
}

function notesAfter(lines: readonly string[], at: number): string[] {
  const next = lines.slice(at + 1, at + 1 + NOTE_LINES);
  const end = next.findIndex((line) => !/^(?:#| {2})/.test(line) || SUBTEST_SIGN.test(line));
  return next.slice(0, end < 0 ? undefined : end).filter((line) => NOTE.test(line));
}

function checkLines(lines: readonly string[]): Line[] {
  const parser = new Parser();
  const hasSubtests = lines.some((line) => SUBTEST_SIGN.test(line));
  return lines.flatMap((line, at) => {
    const whole = lineTypes.testPoint.exec(`${line}\n`);
    const isInner = line.startsWith('# ') || (hasSubtests && line.startsWith('  '));
    const match = whole ?? (isInner ? null : lineTypes.testPoint.exec(`${GLUED_CHECK.exec(line)?.[0]}\n`));
    if (!match) return [];
    const { ok, name, skip, todo } = new Result(match, parser);
    const facts = { number: Number(match[2] ?? 0), description: name.trim(), notes: notesAfter(lines, at) };
    return { ...facts, isOk: ok, isLeftOut: Boolean(skip || todo), isGlued: !whole };
  });
}

function plansIn(lines: readonly string[], checks: readonly Line[]): number[] {
  const whole = lines.flatMap((line) => {
    const [, first, last] = lineTypes.plan.exec(`${line}\n`) ?? [];
    return first === '1' ? Number(last) : [];
  });
  if (whole.length > 0 || !checks.some(({ number }) => number > 0)) return whole;
  const glued = lines
    .filter((line) => !/^ +1\.\.|ok \d/.test(line))
    .flatMap((line) => GLUED_PLAN.exec(line)?.[1] ?? []);
  return glued.slice(-1).map(Number);
}

/** A glued line may be mere prose, such as "fuel ok 3". It counts where it looks like the others and adds to them. */
function withoutProse(lines: readonly Line[], plan: number | undefined): Line[] {
  const whole = lines.filter(({ isGlued }) => !isGlued);
  const isOkAt = new Map(whole.map(({ number, isOk }) => [number, isOk]));
  const needsDescription = whole.length > 0 && whole.every(({ description }) => description !== '');
  const isNumbered = whole.some(({ number }) => number > 0);
  return lines.filter(({ isGlued, number, description, isOk }) => {
    if (!isGlued) return true;
    if (plan === undefined || number > plan || (needsDescription && description === '')) return false;
    if (number === 0) return !isNumbered && whole.length < plan;
    return !isOkAt.has(number) || (!isOk && isOkAt.get(number));
  });
}

function isFailure({ isOk, isLeftOut }: Check): boolean {
  return !isOk && !isLeftOut;
}

/** Where lines compete for a place in the plan, a failure wins, so that printing "ok" gains nothing. */
function placed(lines: readonly Check[], plan: number | undefined): Check[] {
  const size = plan ?? Number.POSITIVE_INFINITY;
  const inTurn = lines.map((line, at) => ({ ...line, number: line.number || at + 1 }));
  if (lines.length <= size && inTurn.every(({ number }, at) => number === at + 1)) return inTurn;
  if (lines.every(({ number }) => number === 0))
    return inTurn.toSorted((a, b) => Number(isFailure(b)) - Number(isFailure(a))).slice(0, size);
  const inPlan = lines.filter(({ number }) => number > 0 && number <= size);
  return [...groupedBy(inPlan, ({ number }) => number).values()].map(
    (rivals) => rivals.find(isFailure) ?? rivals.at(-1) ?? rivals[0],
  );
}

function doubtOf(plans: readonly number[], lines: number, checks: number): string | undefined {
  const cause = "The student's code may print such lines itself";
  if (plans.length > 1) return `it printed ${plans.length} TAP plans, and the largest was taken. ${cause}`;
  return lines > checks ? `it printed "ok" lines that repeat a check or are not in the plan. ${cause}` : undefined;
}

/** `undefined` if the output is not TAP. A bare "ok", as many tools print, does not make it so. */
export function readTap(output: string): Tap | undefined {
  const all = output.split(/\r\n|[\r\n\u2028\u2029]/).map((line) => line.trimEnd());
  const bailsAt = all.findIndex((line) => lineTypes.bailout.test(`${line}\n`));
  const lines = bailsAt < 0 ? all : all.slice(0, bailsAt);
  const found = checkLines(lines);
  const plans = plansIn(lines, found);
  const plan = plans.length > 0 ? plans.reduce((a, b) => Math.max(a, b)) : undefined;
  const counted = withoutProse(found, plan);
  if (plan === undefined && bailsAt < 0 && counted.every(({ number, isOk }) => number === 0 && isOk)) return undefined;
  const checks = placed(counted, plan);
  const bailOut = all[bailsAt]?.replace(/^bail out! */i, '');
  return { plan, checks, bailOut, doubt: doubtOf(plans, counted.length, checks.length) };
}
