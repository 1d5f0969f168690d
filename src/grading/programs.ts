// A run of a student's program: what marking needs of the machine for it, and what went wrong, in words for its author.

import type { Checked } from '../core/checked.js';
import { MEGABYTE } from '../core/numbers.js';
import { grouped, printable, quote, shorten } from '../core/text.js';
import type { HandInFile } from './hand-ins/hand-in.js';
import { pathsNamedIn } from './shell-words.js';

export const MAX_OUTPUT_BYTES = MEGABYTE;
/** Processes and threads together. Java starts a few threads for each core. */
export const MAX_THREADS = 512;
export const MAX_DISK_BYTES = 512 * MEGABYTE;
/** Files and folders together. */
export const MAX_DISK_ITEMS = 20_000;
/** A program may sleep or wait for this much longer than its limit of CPU time. */
export const EXTRA_IDLE_MS = 5000;

/** How programs are kept from what is not theirs. */
export type ConfinementKind = 'bubblewrap' | 'user' | 'none';

export interface Limits {
  /** Over all its processes. */
  readonly cpuMs: number;
  readonly memoryMegabytes: number;
  /** Time by the clock. Only a marking that has a deadline sets it. */
  readonly clockMs?: number | undefined;
  /** Stop it as soon as it only repeats itself or spins in silence, as many games do once their input has run out. */
  readonly stopsLoops?: boolean;
}

/** The limit that a program was stopped for passing. */
export type Excess = 'cpu' | 'idle' | 'clock' | 'memory' | 'threads' | 'disk' | 'output' | 'loop';

/** What a student's program is given for one run. */
export interface ProgramInput {
  readonly stdin: string;
  /** Put in the program's folder first, by name. */
  readonly files?: Readonly<Record<string, string>>;
  /** Variables of the environment, each of which gets the full path of one of those files. */
  readonly pathVariables?: Readonly<Record<string, string>>;
  /** Each line is given only once the program waits for it, as a person would type it. */
  readonly isPaced?: boolean | undefined;
  /** A word of ours to add to the command. */
  readonly argument?: string | undefined;
}

/** The other end of a program's two pipes. */
export interface Conversation {
  readonly opening: string;
  /** Hears the next lines that the program wrote. With `isDone`, the program is no longer needed. */
  answer(lines: readonly string[]): { readonly reply: string; readonly isDone: boolean };
}

export interface ProgramJob {
  /** The instructor's own text, for a shell. Nothing of a student's is ever part of it. */
  readonly command: string;
  readonly input: ProgramInput | Conversation;
  readonly limits: Limits;
}

/** Where a command ends: before the next branch of an `if` or a `case`, or at the end of the line. */
const COMMAND_END = /(?<!\b(?:fi|esac|done)|[\s;)}])(?=\s*[;\n]\s*(?:elif|else|fi)\b|\s*;;|\s*$)/g;

/** The instructor's command with the input's argument. A command that chooses a language gets it in every branch. */
export function commandFor(command: string, input: ProgramJob['input']): string {
  return 'argument' in input && input.argument ? command.replace(COMMAND_END, ` ${input.argument}`) : command;
}

export interface ProgramRun {
  /** `stopped` is the end of a conversation. `unstarted` is a fault of this machine, which standard error describes. */
  readonly end: 'exited' | 'stopped' | 'unstarted' | Excess;
  /** Of a program that exited by itself. A shell gives 128 and the signal's number for one that a signal ended. */
  readonly status: number;
  /** Without escape sequences, as are the start and the end of standard error. */
  readonly output: string;
  readonly firstErrors: string;
  readonly lastErrors: string;
}

/** Where one student's programs run. Whatever a job started has been ended by the time that it returns. */
export interface Workspace {
  /** What the build leaves in the folder is kept. */
  build(job: ProgramJob): Promise<ProgramRun>;
  /** Each run starts from the folder as the build left it. */
  run(job: ProgramJob): Promise<ProgramRun>;
  close(): void;
}

export interface GradingMachine {
  /** Refuses files that cannot be laid out together on this disk. */
  copyOf(files: readonly HandInFile[], emptyFolders?: readonly string[]): Promise<Checked<Workspace>>;
  decode(bytes: Uint8Array): string;
  /** Since the command began. */
  elapsedMs(): number;
}

/** How gcc, clang, make, the shell, Python, Java and Node name what they did not find. */
const MISSING_NAME =
  /(?:NoSuchFile|FileNotFound)Exception: (\S+)|([^\s:'"]+): (?:No such file|(?:command )?not found)|'([^'\n]+)' file not found|(?:No rule to make target|No module named|Cannot find module|can't open file|No such file or directory:?(?:, open)?) ['"`‘]([^'"’\n]+)|file not found: (\S+)/gi;
const WINDOWS_HEADER = /^(?:conio|windows|direct|dos|io|process|tchar|stdafx|pch|graphics|crtdbg|targetver)\.h$/i;

/** A sign in the errors, and its cause. The first that matches counts. */
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/\(wrong name: /, 'the Java class has a package line, so it is not where the command looks for it'],
  [
    /Could not find or load main class/,
    'Java did not find the main class. It may have a package line, or another name',
  ],
  [/should be declared in a file named/, "a Java file's name is not that of its public class"],
  [/package \S+ does not exist/, 'a Java package was not found. Its folders may be missing from the hand-in'],
  [
    /unmappable character|illegal character: '\\ufeff'|Non-UTF-8 code|source code (?:string )?cannot contain null|null character\(s\) ignored/,
    'a source file is not saved as plain UTF-8',
  ],
  [
    /(?:[a-z]+_s|_?getche?|_?kbhit|Sleep|_?itoa|_?stricmp|strrev|strlwr|strupr)['’](?: was not declared|$)|undeclared identifier '(?:[a-z]+_s|_getch|Sleep)'/m,
    'it uses a function that only Windows has',
  ],
  [
    /(?:type name|identifier) ['‘]__int\d+|__int\d+['’] (?:was not|does not)|has no attribute '(?:windll|WinDLL|startfile)'/,
    'it uses a name that only Windows has',
  ],
  [
    /undefined reference to .(?:sqrt|cbrt|pow|hypot|exp|log(?:2|10)?|a?(?:sin|cos|tan)h?|atan2|floor|ceil|l?round|fmod|fmin|fmax)[fl]?'/,
    'it uses the maths library, which needs -lm here, unlike on Windows and macOS',
  ],
  [
    /is not a member of ['‘]std['’]|in namespace ['‘]std['’]|is defined in header|aggregate ['‘]std::.* has incomplete type|variable ['‘]std::.* incomplete type/,
    'it uses a standard name without its header, or from a newer C++, which another compiler may allow',
  ],
  [/System\.console\(\)|java\.io\.Console\./, 'it uses System.console(), which is null without a terminal'],
  [/UnicodeDecodeError|MalformedInputException/, 'it reads a file that is not saved as UTF-8, the default here'],
  [
    /cannot import name|AttributeError: module '|symbol: +(?:method|class) .*\n *location: .*\b(?:List|ArrayList|Math|String|StringBuilder|Thread|Character|LinkedHash\w+|java\.[\w.]+)\b|preview feature|not supported in -source|UnsupportedClassVersionError/,
    'it uses a name or a feature that is not here. It may be from a newer Python or Java, or be misspelt',
  ],
  [/getlogin\(\)\n[\s^~]*\w+Error/, 'it calls os.getlogin(), which fails without a terminal'],
  [/Exec format error|cannot execute binary|file format not recognized/i, 'it holds a file built for another system'],
  [/\r['’]?: (?:not found|No such file)|\\r['’]: No such file|\^M: bad interpreter/, 'a script has Windows line ends'],
  [/Read-only file system|Permission denied|EROFS|EACCES/, 'it tried to use a file outside its own folder'],
  [/Network is unreachable|name resolution|ENETUNREACH|EAI_AGAIN|UnknownHost/, 'it tried to use the network'],
  [
    /No such device or address/i,
    'it opens /dev/stdin, /dev/stdout or /dev/tty, where it must use its standard streams',
  ],
  [/No space left on device/, "this machine's disk was full"],
];
const NOT_FOUND = /no such file|not found|no module named|no input files|cannot stat|no makefile|not recognized/i;

export const LETTER_CASE = 'Letter case matters here, unlike on Windows and macOS';
const SOURCE = /\.(?:[ch](?:c|h|pp|xx)?|py|java|[cm]?js|rs|go|rb|sh)$/i;
/** A file's name in quotes, or what Python imports from a package. */
const NAME_IN_SOURCE = /["']([\w./ -]{1,200}\.\w+)["']|^from ([\w.]+) import (\w+)/gm;

/** Says which of these names is that of a handed-in file in another letter case only. */
function miscasedAmong(names: readonly string[], files: readonly HandInFile[]): string | undefined {
  for (const name of new Set(names)) {
    const ending = `/${name.replace(/^(?:\.+\/)+/, '')}`;
    const alike = files.filter(({ path }) => `/${path}`.toLowerCase().endsWith(ending.toLowerCase()));
    if (alike[0] && !alike.some(({ path }) => `/${path}`.endsWith(ending)))
      return `${quote(name)} was not found, but the hand-in has ${quote(alike[0].path)}. ${LETTER_CASE}`;
  }
  return undefined;
}

const MAX_NAMES_CHECKED = 2000;

export function miscasedInSources(files: readonly HandInFile[]): string | undefined {
  const names = files
    .filter(({ path }) => SOURCE.test(path) && !path.includes('node_modules/'))
    .flatMap(({ bytes }) => [...new TextDecoder().decode(bytes.subarray(0, MEGABYTE)).matchAll(NAME_IN_SOURCE)])
    .map(([, quoted, from = '', name]) => quoted ?? `${from.replaceAll('.', '/')}/${name}.py`);
  return miscasedAmong(names.slice(0, MAX_NAMES_CHECKED), files);
}

/** `make` never remakes a file whose rule has no prerequisites, so what the sources were once built into is left out. */
export function withoutBuilt(files: readonly HandInFile[]): HandInFile[] {
  const stemOf = (path: string): string => path.replace(/^.*\/|\.[^./]*$/g, '');
  const compiled = new Set(
    files.filter(({ path }) => /\.(?:c|cc|cpp|cxx)$/i.test(path)).map(({ path }) => stemOf(path)),
  );
  const isBuilt = ({ path, bytes }: HandInFile): boolean => {
    if (/\.o$/.test(path)) return compiled.has(stemOf(path));
    if (!/(?:^|\/)[^./]+$|\.(?:exe|out)$/.test(path)) return false;
    const start = String.fromCharCode(...bytes.subarray(0, 4));
    // These begin the programs of Linux, Windows and macOS.
    return /^(?:.ELF|MZ\x90|\xcf\xfa\xed\xfe)/.test(start) || (start.startsWith('#!') && compiled.has(stemOf(path)));
  };
  return files.some(({ path }) => SOURCE.test(path)) ? files.filter((file) => !isBuilt(file)) : [...files];
}

/** A name without its folders, its letter case and the extension that an import leaves out. */
function looseName(path: string): string {
  return path.replace(/^.*[/\\]|\.(?:py|[cm]?js)$/g, '').toLowerCase();
}

function causeOfMissing(name: string, files: readonly HandInFile[]): string | undefined {
  if (WINDOWS_HEADER.test(name)) return `it includes ${quote(name)}, which only Windows has`;
  const alike = files.find(({ path }) => looseName(path) === looseName(name));
  if (!alike) return miscasedAmong([`${name}/__init__.py`], files);
  if (alike.path === name.replace(/^\.\//, ''))
    return `${quote(alike.path)} is there, and was still not found. Its first line may name a missing interpreter or end as on Windows`;
  const isOtherCase = alike.path.toLowerCase().includes(name.toLowerCase()) && !alike.path.includes(name);
  const why = isOtherCase ? `. ${LETTER_CASE}` : '';
  return `${quote(name)} was not found, but the hand-in has ${quote(alike.path)}${why}`;
}

/** Why a person should look at a build or a program that failed with these errors, if there is a reason. */
function foreignCauseIn(errors: string, status: number, files: readonly HandInFile[]): string | undefined {
  const names = [...errors.matchAll(MISSING_NAME)].flatMap((match) => match.slice(1).filter(Boolean));
  const known =
    SIGNS.find(([sign]) => sign.test(errors))?.[1] ?? names.map((name) => causeOfMissing(name, files)).find(Boolean);
  if (known) return known;
  if (names[0]) return `${quote(names[0])} was not found. It may be misnamed, left out, or not installed here`;
  const isNotFound = status === 126 || status === 127 || (status !== 0 && NOT_FOUND.test(errors));
  return isNotFound ? 'a command or a file was not found. It may be misnamed, or not installed here' : undefined;
}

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
  /** The build that came before it. */
  readonly build?: string | undefined;
  readonly limits: Limits;
  readonly files: readonly HandInFile[];
}

export interface JudgedRun {
  readonly run: ProgramRun;
  /** Absent if the program ended well. */
  readonly fault: Fault | undefined;
}

export const OUT_OF_TIME: Fault = {
  status: 'timeout',
  text: "This was not played to its end, because the time for all of this hand-in's tests had run out.",
  doubt: 'the time for the whole hand-in ran out before all its games were played',
};

/** Each of these texts ends a sentence that begins "It was stopped". */
function excessInWords(excess: Exclude<Excess, 'clock'>, { cpuMs, memoryMegabytes }: Limits): string {
  return {
    cpu: `after ${cpuMs / 1000} s of CPU time. Look for a loop that never ends, or a search that visits the same state again.`,
    idle: `after it had slept or waited for ${(cpuMs + EXTRA_IDLE_MS) / 1000} s. Look for a wait for input that never comes, and end each line of output with a new line and a flush.`,
    memory: `because it used more than ${grouped(memoryMegabytes)} MB of memory. Look for a list or a queue that grows for ever.`,
    threads: `because it had started ${MAX_THREADS} processes and threads.`,
    disk: `because it wrote ${MAX_DISK_BYTES / MEGABYTE} MB or ${grouped(MAX_DISK_ITEMS)} files to the disk.`,
    loop: 'in a loop that seemed to have no end.',
    output: `after it printed ${MAX_OUTPUT_BYTES / MEGABYTE} MB. Look for a loop that prints for ever.`,
  }[excess];
}

export function linesOf(text: string): string[] {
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

function doubtOfExit(run: ProgramRun, { command, build = '', files }: RunTerms): string | undefined {
  if (run.status === KILLED_STATUS) return 'the program was killed, perhaps because this machine ran out of memory';
  const errors = `${run.firstErrors}\n${run.lastErrors}`;
  const cause = foreignCauseIn(errors, run.status, files);
  if (errors.includes('cannot import name')) return miscasedInSources(files) ?? cause;
  return cause?.includes('not found') ? (miscasedAmong([build, command].flatMap(pathsNamedIn), files) ?? cause) : cause;
}

/** A shorter piece of the input, such as a number, may be part of any line by chance. */
const LEAST_ECHO = 5;

/** Takes out of standard error each line that repeats a line of the input, or a row of a board in a bot's JSON. */
export function withoutEchoes(run: ProgramRun, input: string): ProgramRun {
  const lines = input.split('\n').map((line) => line.trim());
  const rows = input.split('"').filter((piece) => !/[a-z\n]/.test(piece));
  const pieces = [...new Set([...lines, ...rows.map((row) => row.trim())])].filter(
    ({ length }) => length >= LEAST_ECHO,
  );
  const isEcho = (line: string): boolean => input.includes(line.trim()) || pieces.some((piece) => line.includes(piece));
  const written = run.lastErrors.split('\n').filter((line) => line.trim() !== '');
  const kept = written.filter((line) => !isEcho(line));
  const note = kept.length < written.length ? ['(Lines that repeat the input are left out.)'] : [];
  return { ...run, lastErrors: [...kept, ...note].join('\n') };
}

/** `undefined` if the program ended well. */
export function faultOfRun(run: ProgramRun, terms: RunTerms): Fault | undefined {
  const stop = faultOfStop(run, 'program', terms.limits);
  if (stop) return stop.doubt ? stop : { ...stop, text: withErrors(stop.text, run) };
  const hasOnlyErrors = run.output.trim() === '' && run.lastErrors.trim() !== '';
  if (run.end === 'stopped' || (run.status === 0 && !hasOnlyErrors)) return undefined;
  const crash = CRASHES[run.status - SIGNAL_STATUS];
  const ending = run.status === 0 ? 'ended without a whole answer' : `failed with exit status ${run.status}`;
  const text = crash ? `The program crashed: ${crash}.` : `${quote(terms.command)} ${ending}.`;
  return { status: 'error', text: withErrors(text, run), doubt: doubtOfExit(run, terms) };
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
  return { status: 'error', text, doubt: doubtOfExit(run, { command, limits, files }) };
}
