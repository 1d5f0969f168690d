import { accept, type Checked, InputError, orThrow, refuse } from '../core/checked.js';
import { displayPath, exists, plainTextFault, readText } from '../core/files.js';
import { choiceFlag, type Flag, FULL_MARKS_FLAG, SEED_FLAG } from '../core/flags.js';
import { MEGABYTE, parseWhole, type Range } from '../core/numbers.js';
import type { Files } from '../core/platform.js';
import { parseSeed } from '../core/random.js';
import { grouped, quote } from '../core/text.js';
import { type GameGrading, type RuleCase, TEST_KINDS, type TestKind } from './game-grading.js';
import { FULL_MARK, toHundredths } from './marks.js';
import type { Limits } from './programs.js';
import { keyOfFlag, YamlFields, YamlFile } from './yaml-fields.js';

const MAX_BYTES = MEGABYTE;
const MEMORY_RANGE = { min: 16, max: 1_000_000 };
export const VISIBILITIES = ['visible', 'hidden', 'after_due_date', 'after_published'] as const;
export type Visibility = (typeof VISIBILITIES)[number];
const VISIBILITY_FLAG = choiceFlag('--visibility <when>', "Gradescope's", VISIBILITIES);
const SHARED_KEYS = ['name', 'game', ...TEST_KINDS, 'points', 'timeout', 'memory', 'visibility'];
const PLAYED_KEYS = ['seed', 'games', 'partial', 'full-marks'];
export const STUDENT_PLACEHOLDER = '{student}';
/** Braces, or another way in which templates mark a name, such as $student or <id>. */
const LIKE_PLACEHOLDER = /[{}]|[$%<[(](?:student|id|name)/i;
/** Gradescope's own default. */
const GRADESCOPE_MINUTES = 10;

/** The games that a test may name. */
type GameGradings = readonly GameGrading[];

export interface Test {
  readonly name: string;
  readonly game: GameGrading;
  readonly kind: TestKind;
  /** The pattern of a script's name, or the command that runs a program. */
  readonly target: string;
  readonly points: number;
  /** For a program in one game. */
  readonly limits: Limits;
  readonly visibility: Visibility;
  readonly games: number;
  readonly partial: number;
  readonly fullMarks: number | undefined;
  readonly seed: string | undefined;
  readonly board: string | undefined;
  /** The game's own keys. */
  readonly flags: object;
  /** Of a test of a student's own game. */
  readonly cases: readonly RuleCase[];
  /** Whether each game is looked back over, to tell the student what went wrong. Partial credit needs this too. */
  readonly givesFeedback: boolean;
  /** The keys and values as the assignment's file has them. */
  readonly written: object;
  /** An error that says where the test, or one of its keys, was written. */
  fault(key: string | undefined, message: string): InputError;
}

/** The terms of a test that does not set them. */
export const USUAL_TERMS = {
  points: FULL_MARK,
  limits: { cpuMs: 10_000, memoryMegabytes: 1024 },
  visibility: 'visible',
  games: 1,
  partial: 0,
} satisfies Partial<Test>;

export interface Assignment {
  readonly title: string;
  readonly build: string | undefined;
  readonly tests: readonly Test[];
  readonly maxPoints: number;
  /** Folders that confined programs may read. */
  readonly exposed: readonly string[];
  /** How long Gradescope lets one submission's tests run. */
  readonly gradescopeMinutes: number;
}

function decimalWithin({ min, max }: Range): (text: string) => Checked<number> {
  return (text) => {
    const value = /^(?:\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
    return value >= min && value <= max
      ? accept(value)
      : refuse(`It is a number from ${min} to ${grouped(max)}, not ${quote(text)}.`);
  };
}

/** A slip here would give each student another puzzle than they were told to play, and so a mark of 0. */
function parseSeedTemplate(text: string): Checked<string> {
  const rest = text.replace(/(?<!\$)\{student\}/g, '');
  if (LIKE_PLACEHOLDER.test(rest))
    return refuse(`Only ${STUDENT_PLACEHOLDER}, written just so, stands for the student's id. This is ${quote(text)}.`);
  return parseSeed(text);
}

function gameOf(fields: YamlFields, games: GameGradings): GameGrading {
  const name = fields.text('game')?.toLowerCase() ?? '';
  const game = games.find((one) => one.name === name);
  if (game) return game;
  throw fields.fault(
    'game',
    `a test needs a game: ${games.map((one) => one.name).join(' or ')}${name && `, not ${quote(name)}`}.`,
  );
}

function ownFlagsOf({ flags, testKeys }: GameGrading): Flag[] {
  return [...flags.filter((flag) => flag !== SEED_FLAG), ...testKeys];
}

function kindOfTest(fields: YamlFields, game: GameGrading): TestKind {
  const ownKeys = [
    ...PLAYED_KEYS,
    ...(game.needsBoardFile ? ['board'] : []),
    ...ownFlagsOf(game).map(({ syntax }) => keyOfFlag(syntax)),
  ];
  fields.allowOnly([...SHARED_KEYS, ...(fields.has('implementation') ? ['input', 'read'] : ownKeys)]);
  const [kind, second] = TEST_KINDS.filter((key) => fields.has(key));
  if (!kind || second) throw fields.fault(second, `a test needs exactly one of ${TEST_KINDS.join(', ')}.`);
  return kind;
}

function casesOf(fields: YamlFields, game: GameGrading): RuleCase[] {
  const cases = game.cases?.prepare({ input: fields.text('input'), read: fields.texts('read') });
  if (cases?.ok) return cases.value;
  throw fields.fault(
    ['input', 'read'].find((key) => cases?.reason.startsWith(key)) ?? 'implementation',
    cases?.reason ?? 'this game has no cases for an implementation. Use script, solver or bot.',
  );
}

/** The keys that say how a test is run and weighed, whatever its game. */
function termsOf(
  fields: YamlFields,
): Pick<Test, 'points' | 'limits' | 'visibility' | 'games' | 'partial' | 'fullMarks' | 'seed'> {
  return {
    points: fields.parsed('points', decimalWithin({ min: 0, max: 1e6 })) ?? FULL_MARK,
    limits: {
      cpuMs: Math.round(1000 * (fields.parsed('timeout', decimalWithin({ min: 0.01, max: 3600 })) ?? 10)),
      memoryMegabytes: fields.parsed('memory', (text) => parseWhole(text, 'In megabytes it', MEMORY_RANGE)) ?? 1024,
    },
    visibility: (fields.flag(VISIBILITY_FLAG) as Visibility | undefined) ?? 'visible',
    games: fields.parsed('games', (text) => parseWhole(text, 'It', { min: 1, max: 1000 })) ?? 1,
    partial: fields.parsed('partial', decimalWithin({ min: 0, max: 1 })) ?? 0,
    fullMarks: fields.flag(FULL_MARKS_FLAG) as number | undefined,
    seed: fields.parsed('seed', parseSeedTemplate),
  };
}

function testOf(fields: YamlFields, games: GameGradings, pathOf: (written: string) => string): Test {
  const game = gameOf(fields, games);
  const kind = kindOfTest(fields, game);
  const name = fields.text('name');
  const board = fields.text('board');
  if (name === undefined) throw fields.fault(undefined, 'a test needs a name, which its marks are shown under.');
  return {
    name,
    game,
    kind,
    givesFeedback: true,
    written: fields.values,
    fault: (key, message) => fields.fault(key, message),
    target: fields.text(kind) ?? '',
    ...termsOf(fields),
    board: board && pathOf(board),
    flags: Object.fromEntries(ownFlagsOf(game).map((flag) => [keyOfFlag(flag.syntax), fields.flag(flag)])),
    cases: kind === 'implementation' ? casesOf(fields, game) : [],
  };
}

function testsOf(top: YamlFields, games: GameGradings, pathOf: (written: string) => string): Test[] {
  const { tests: list } = top.values;
  if (!Array.isArray(list) || list.length === 0)
    throw top.fault('tests', 'expected tests, as a list in which each begins with "- ".');
  const what = 'a test, such as { name: A route, game: lunar, board: b.txt, script: route.txt }';
  const tests = list.map((value, index) =>
    testOf(new YamlFields(top.file, ['tests', index], value, what), games, pathOf),
  );
  const repeat = tests.find(({ name }, index) => tests.findIndex((other) => other.name === name) < index);
  if (repeat) throw repeat.fault('name', `two tests are named ${quote(repeat.name)}. Give each a name of its own.`);
  return tests;
}

function pathBeside(files: Files, assignmentPath: string, written: string): string {
  if (/^~[/\\]/.test(written)) return files.join(files.homeFolder, written.slice(2));
  return /^(?:[/\\]|[a-z]:)/i.test(written) ? written : files.join(assignmentPath, '..', written);
}

function exposedFolders(top: YamlFields, files: Files, pathOf: (written: string) => string): string[] {
  const folders = top.list('expose').map(pathOf);
  const absent = folders.find((folder) => !exists(files, folder));
  if (absent === undefined) return folders.map((folder) => files.absolute(folder));
  throw top.fault(
    'expose',
    `there is no ${displayPath(absent)}. Give each folder from the assignment's own, or from ~/.`,
  );
}

/** Text that was pasted from a web page has no-break spaces, and may be fenced as code. Each line keeps its number. */
function tidied(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```.*/gm, '');
}

/** Reads and checks an assignment file. Whether its games can be won is checked as they are prepared. */
export function readAssignment(files: Files, path: string, games: GameGradings): Assignment {
  const text = orThrow(readText(files, path, 'YAML assignment', MAX_BYTES));
  const notText = plainTextFault(text);
  if (notText) throw new InputError(`${displayPath(path)}: ${notText}`);
  const file = new YamlFile(tidied(text), path);
  const top = new YamlFields(file, [], file.data, 'an assignment, with the keys title and tests');
  top.allowOnly(['title', 'build', 'expose', 'gradescope-minutes', 'tests']);
  const pathOf = (written: string): string => pathBeside(files, path, written);
  const tests = testsOf(top, games, pathOf);
  const title = top.text('title') ?? path.replace(/^.*[/\\]|\.\w+$/g, '');
  return {
    title,
    build: top.text('build'),
    tests,
    maxPoints: toHundredths(tests.reduce((sum, { points }) => sum + points, 0)),
    exposed: exposedFolders(top, files, pathOf),
    gradescopeMinutes: top.parsed('gradescope-minutes', decimalWithin({ min: 0.01, max: 600 })) ?? GRADESCOPE_MINUTES,
  };
}
