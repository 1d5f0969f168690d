// What went wrong with a program, in words for the student who wrote it.

import { MEGABYTE } from '../core/numbers.js';
import { grouped, printable, quote, shorten } from '../core/text.js';
import { foreignCauseIn } from './foreign-causes.js';
import type { HandInFile } from './hand-in.js';
import {
  EXTRA_IDLE_MS,
  type Excess,
  type Limits,
  MAX_DISK_BYTES,
  MAX_DISK_ITEMS,
  MAX_OUTPUT_BYTES,
  MAX_THREADS,
  type ProgramRun,
} from './programs.js';

const SHOWN_LINES = 20;
const LINE_LENGTH = 200;
const SIGNAL_STATUS = 128;
const KILLED_STATUS = SIGNAL_STATUS + 9;
const CRASHES: Readonly<Record<number, string>> = {
  6: 'it aborted, as on a failed assertion or an exception that nothing caught',
  8: 'it divided by zero',
  9: 'it was killed, perhaps for using too much memory',
  11: 'it used memory that is not its own (a segmentation fault), such as an index outside an array',
};

export interface Fault {
  readonly status: 'timeout' | 'error' | 'missing';
  readonly text: string;
  /** Why a person should look, if so. */
  readonly doubt?: string | undefined;
}

/** A command that was run on a student's files. */
export interface RunTerms {
  readonly command: string;
  readonly limits: Limits;
  readonly files: readonly HandInFile[];
}

export interface JudgedRun {
  readonly run: ProgramRun;
  /** Absent if it ended well. */
  readonly fault: Fault | undefined;
}

export const OUT_OF_TIME: Fault = {
  status: 'timeout',
  text: "This was not played to its end, because the time for all of this hand-in's tests had run out.",
  doubt: 'the time for the whole hand-in ran out before all its games were played',
};

/** Each ends a sentence that begins "It was stopped". */
function excessInWords(excess: Exclude<Excess, 'clock'>, { cpuMs, memoryMegabytes }: Limits): string {
  return {
    cpu: `after ${cpuMs / 1000} s of CPU time. Look for a loop that never ends, or a search that visits the same state again.`,
    idle: `after it had slept or waited for ${(cpuMs + EXTRA_IDLE_MS) / 1000} s. Look for a wait for input that never comes, and end each line of output with a new line and a flush.`,
    memory: `because it used more than ${grouped(memoryMegabytes)} MB of memory. Look for a list or a queue that grows for ever.`,
    threads: `because it had started ${MAX_THREADS} processes and threads.`,
    disk: `because it wrote ${MAX_DISK_BYTES / MEGABYTE} MB or ${grouped(MAX_DISK_ITEMS)} files to the disk.`,
    output: `after it printed ${MAX_OUTPUT_BYTES / MEGABYTE} MB. Look for a loop that prints for ever.`,
  }[excess];
}

function linesOf(text: string): string[] {
  return text
    .split(/\r\n|\r|\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => `  ${shorten(printable(line.replaceAll('\t', '  ')), LINE_LENGTH)}`);
}

function withErrors(text: string, { lastErrors }: ProgramRun): string {
  const lines = linesOf(lastErrors).slice(-SHOWN_LINES);
  return lines.length === 0 ? text : [`${text} Its standard error ends:`, ...lines].join('\n');
}

/** The fault of a run that did not exit by itself. `what` is "program" or "build". */
function faultOfStop({ end, firstErrors }: ProgramRun, what: string, limits: Limits): Fault | undefined {
  if (end === 'exited' || end === 'stopped') return undefined;
  if (end === 'clock') return OUT_OF_TIME;
  if (end === 'unstarted') {
    const doubt = `the ${what} could not be started on this machine: ${linesOf(firstErrors)[0]?.trim() ?? 'no reason'}`;
    return { status: 'error', text: `The ${what} could not be started. That is no fault of yours.`, doubt };
  }
  const status = end === 'cpu' || end === 'idle' ? 'timeout' : 'error';
  return { status, text: `The ${what} was stopped ${excessInWords(end, limits)}` };
}

function doubtOfExit(run: ProgramRun, files: readonly HandInFile[]): string | undefined {
  if (run.status === KILLED_STATUS) return 'the program was killed, perhaps because this machine ran out of memory';
  return foreignCauseIn(`${run.firstErrors}\n${run.lastErrors}`, run.status, files);
}

/** `undefined` if the program ended well. */
export function faultOfRun(run: ProgramRun, { command, limits, files }: RunTerms): Fault | undefined {
  const stop = faultOfStop(run, 'program', limits);
  if (stop) return stop.doubt ? stop : { ...stop, text: withErrors(stop.text, run) };
  if (run.end === 'stopped' || run.status === 0) return undefined;
  const crash = CRASHES[run.status - SIGNAL_STATUS];
  const text = crash ? `The program crashed: ${crash}.` : `${quote(command)} failed with exit status ${run.status}.`;
  return { status: 'error', text: withErrors(text, run), doubt: doubtOfExit(run, files) };
}

/** A compiler's first errors are the ones to mend, and often cause the rest. */
export function faultOfBuild(run: ProgramRun, { command, limits, files }: RunTerms): Fault | undefined {
  const stop = faultOfStop(run, 'build', limits);
  if (stop) return { status: 'error', text: stop.text, doubt: stop.doubt ?? 'the build was stopped at a limit' };
  if (run.status === 0) return undefined;
  const lines = linesOf(run.firstErrors || run.output).slice(0, SHOWN_LINES);
  const text = [
    `The build failed: ${printable(command)}`,
    ...(lines.length > 0 ? ['Mend the first error, and then try again:', ...lines] : []),
  ].join('\n');
  return { status: 'error', text, doubt: doubtOfExit(run, files) };
}
