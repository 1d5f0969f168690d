// Reads an assignment's YAML file. Every key is declared here, and every fault is told with its line.

import * as v from 'valibot';
import { accept, asChecked, type Checked, InputError, orThrow, refuse } from '../core/checked.js';
import { displayPath, exists, plainTextFault, readText } from '../core/files.js';
import { choiceFlag, FULL_MARKS_FLAG, SEED_FLAG } from '../core/flags.js';
import { MEGABYTE, parseWhole, type Range } from '../core/numbers.js';
import type { Files } from '../core/platform.js';
import { parseSeed } from '../core/random.js';
import { grouped, quote } from '../core/text.js';
import {
  type Assignment,
  STUDENT_PLACEHOLDER,
  type Test,
  toHundredths,
  USUAL_TERMS,
  VISIBILITIES,
} from './assignment.js';
import { type CaseKeys, type GameGrading, type OwnGameTest, TEST_KINDS, type TestKind } from './game-grading.js';
import { type GivenFile, readGivenFiles } from './given-files.js';
import {
  anyMapping,
  flagSchema,
  mapping,
  parsed,
  TEXT,
  TEXT_LIST,
  TEXT_MAPPING,
  type Values,
  YamlFile,
  type YamlPath,
} from './yaml-file.js';

/** Braces, or another way in which templates set off a name, such as $student or <id>. */
const LIKE_PLACEHOLDER = /[{}]|[$%<[(](?:student|id|name)/i;
const MEMORY_RANGE = { min: 16, max: 1_000_000 };
/** Gradescope's own default. */
const GRADESCOPE_MINUTES = 10;
const A_TEST = 'a test, such as { name: A route, game: lunar, board: b.txt, script: route.txt }';
const EXPECTED_TESTS = 'expected tests, as a list in which each begins with "- ".';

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

function parseManual(text: string): Checked<true> {
  return /^(?:true|yes|on)$/i.test(text)
    ? accept(true)
    : refuse(`It is true, not ${quote(text)}. Leave it out of a test that is not marked by hand.`);
}

const ASSIGNMENT = mapping('an assignment, with the keys title and tests', {
  title: TEXT,
  build: TEXT,
  files: TEXT_LIST,
  expose: TEXT_LIST,
  'late-penalty': parsed(decimalWithin({ min: 0, max: 1 })),
  'gradescope-minutes': parsed(decimalWithin({ min: 0.01, max: 600 })),
  tests: v.array(v.unknown(), EXPECTED_TESTS),
});

/** The keys of every test. */
const SHARED_KEYS = {
  name: TEXT,
  game: TEXT,
  ...v.entriesFromList(TEST_KINDS, TEXT),
  points: parsed(decimalWithin({ min: 0, max: 1e6 })),
  timeout: parsed(decimalWithin({ min: 0.01, max: 3600 })),
  memory: parsed((text) => parseWhole(text, 'In megabytes it', MEMORY_RANGE)),
  visibility: flagSchema(choiceFlag('--visibility <when>', "Gradescope's", VISIBILITIES)) as v.GenericSchema<
    unknown,
    Test['visibility']
  >,
};

const { name: NAME, points: POINTS, timeout: TIMEOUT, memory: MEMORY, visibility: VISIBILITY } = SHARED_KEYS;
const MANUAL_KEYS = { name: NAME, points: POINTS, visibility: VISIBILITY };

/** The tests that have no game. */
const OWN_TESTS = {
  command: mapping(A_TEST, { ...MANUAL_KEYS, command: TEXT, timeout: TIMEOUT, memory: MEMORY }),
  manual: mapping(A_TEST, { ...MANUAL_KEYS, manual: parsed(parseManual) }),
};
const OWN_KINDS = ['command', 'manual'] as const;
/** A command often compiles. */
const COMMAND_LIMITS = { timeout: 60, memory: 2048 };

/** The keys of a test in which a student's work plays our game. */
const PLAYED_KEYS = {
  seed: parsed(parseSeedTemplate),
  games: parsed((text) => parseWhole(text, 'It', { min: 1, max: 1000 })),
  partial: parsed(decimalWithin({ min: 0, max: 1 })),
  'full-marks': flagSchema(FULL_MARKS_FLAG) as v.GenericSchema<unknown, number>,
};

/** The keys of a test of a student's own version of the game. */
const CASE_KEYS = { input: TEXT, read: TEXT_MAPPING, rules: TEXT_MAPPING, readings: TEXT };

/** The values of a test, once they are checked. The keys of its game are among them too. */
type TestValues = Values<typeof SHARED_KEYS & typeof PLAYED_KEYS & typeof CASE_KEYS & { board: typeof TEXT }>;

/** An assignment's file, with what is needed to read it. */
interface Source {
  readonly file: YamlFile;
  readonly games: readonly GameGrading[];
  /** Where a path that the file gives leads. */
  pathOf(written: string): string;
}

/** The keys that a game adds to its tests. Each is the name of a flag, and is read as that flag is. */
function keysOfGame({ flags, testKeys }: GameGrading): Record<string, v.GenericSchema> {
  const own = [...flags.filter((flag) => flag !== SEED_FLAG), ...testKeys];
  return Object.fromEntries(own.map((flag) => [flag.syntax.replace(/^--| .*/g, ''), flagSchema(flag)]));
}

function testSchema(game: GameGrading, isImplementation: boolean): v.GenericSchema<unknown, TestValues> {
  const played = { ...PLAYED_KEYS, ...(game.needsBoardFile && { board: TEXT }), ...keysOfGame(game) };
  return mapping(A_TEST, { ...SHARED_KEYS, ...(isImplementation ? CASE_KEYS : played) }) as v.GenericSchema<
    unknown,
    TestValues
  >;
}

function gameNamed(written: string | undefined, games: readonly GameGrading[], fault: Test['fault']): GameGrading {
  const name = written?.toLowerCase() ?? '';
  const game = games.find((one) => one.name === name);
  if (game) return game;
  const names = games.map((one) => one.name).join(' or ');
  throw fault(
    'game',
    `a test needs a game: ${names}${name ? `, not ${quote(name)}.` : '. Only command and manual need none.'}`,
  );
}

function kindOf(values: TestValues, fault: Test['fault']): TestKind {
  const [kind, second] = TEST_KINDS.filter((key) => key in values);
  if (!kind || second) throw fault(second, `a test needs exactly one of ${TEST_KINDS.join(', ')}.`);
  return kind;
}

function ownGameOf(game: GameGrading, keys: CaseKeys, fault: Test['fault']): OwnGameTest {
  const cases = game.cases?.prepare(keys);
  if (cases?.ok) return cases.value;
  throw fault(
    Object.keys(CASE_KEYS).find((key) => cases?.reason.startsWith(`${key}:`)) ?? 'implementation',
    cases?.reason ?? 'this game has no cases for an implementation. Use script, solver or bot.',
  );
}

/** How a test is run and weighed, whatever its game. */
function termsOf(values: TestValues): Pick<Test, keyof typeof USUAL_TERMS | 'fullMarks' | 'seed'> {
  const { points, visibility, games, partial, seed, timeout, memory } = { ...USUAL_TERMS, ...values };
  const limits = {
    cpuMs: timeout === undefined ? USUAL_TERMS.limits.cpuMs : Math.round(1000 * timeout),
    memoryMegabytes: memory ?? USUAL_TERMS.limits.memoryMegabytes,
  };
  return { points, limits, visibility, games, partial, seed, fullMarks: values['full-marks'] };
}

function nameOf({ name }: TestValues, fault: Test['fault']): string {
  if (name === undefined) throw fault(undefined, 'a test needs a name, which its marks are shown under.');
  return name;
}

function ownTestOf(
  kind: (typeof OWN_KINDS)[number],
  values: TestValues & { readonly command?: string },
  { written, fault }: Pick<Test, 'written' | 'fault'>,
): Test {
  const terms = termsOf(kind === 'command' ? { ...COMMAND_LIMITS, ...values } : values);
  const noGame = { game: undefined, board: undefined, flags: {}, cases: [], givesFeedback: true };
  return { ...terms, ...noGame, name: nameOf(values, fault), kind, target: values.command ?? '', written, fault };
}

function testAt(path: YamlPath, value: unknown, { file, games, pathOf }: Source): Test {
  const fault: Test['fault'] = (key, message) => file.fault(key === undefined ? path : [...path, key], message);
  const written = file.read(path, value, anyMapping(A_TEST));
  const own = OWN_KINDS.find((key) => key in written);
  if (own) return ownTestOf(own, file.read<TestValues>(path, written, OWN_TESTS[own]), { written, fault });
  const game = gameNamed(file.read([...path, 'game'], written.game, v.optional(TEXT)), games, fault);
  const values = file.read(path, written, testSchema(game, 'implementation' in written));
  const kind = kindOf(values, fault);
  const gameKeys = keysOfGame(game);
  return {
    ...termsOf(values),
    name: nameOf(values, fault),
    game,
    kind,
    target: values[kind] ?? '',
    board: values.board && pathOf(values.board),
    flags: Object.fromEntries(Object.entries(values).filter(([key]) => key in gameKeys)),
    ownGame: kind === 'implementation' ? ownGameOf(game, values, fault) : undefined,
    givesFeedback: true,
    written,
    fault,
  };
}

function testsOf(list: readonly unknown[], source: Source): Test[] {
  if (list.length === 0) throw source.file.fault(['tests'], EXPECTED_TESTS);
  const tests = list.map((value, index) => testAt(['tests', index], value, source));
  const repeat = tests.find(({ name }, index) => tests.findIndex((other) => other.name === name) < index);
  if (repeat) throw repeat.fault('name', `two tests are named ${quote(repeat.name)}. Give each a name of its own.`);
  return tests;
}

function pathBeside(files: Files, assignmentPath: string, written: string): string {
  if (/^~[/\\]/.test(written)) return files.join(files.homeFolder, written.slice(2));
  return /^(?:[/\\]|[a-z]:)/i.test(written) ? written : files.join(assignmentPath, '..', written);
}

function exposedFolders(written: readonly string[], files: Files, { file, pathOf }: Source): string[] {
  const folders = written.map(pathOf);
  const absent = folders.find((folder) => !exists(files, folder));
  if (absent === undefined) return folders.map((folder) => files.absolute(folder));
  const remedy = "Give each folder from the assignment's own, or from ~/.";
  throw file.fault(['expose'], `there is no ${displayPath(absent)}. ${remedy}`);
}

function givenFiles(written: readonly string[], files: Files, { file, pathOf }: Source): GivenFile[] {
  const given = asChecked(() => readGivenFiles(files, written, pathOf));
  if (given.ok) return given.value;
  throw file.fault(['files'], given.reason);
}

/** Text that was pasted from a web page has no-break spaces, and may be fenced as code. Each line keeps its number. */
function tidied(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```.*/gm, '');
}

/** Reads and checks an assignment file. Whether its games can be won is checked as they are prepared. */
export function readAssignment(files: Files, path: string, games: readonly GameGrading[]): Assignment {
  const text = orThrow(readText(files, path, 'YAML assignment', MEGABYTE));
  const notText = plainTextFault(text);
  if (notText) throw new InputError(`${displayPath(path)}: ${notText}`);
  const file = new YamlFile(tidied(text), path);
  const source: Source = { file, games, pathOf: (written) => pathBeside(files, path, written) };
  const values = file.read([], file.data, ASSIGNMENT);
  const tests = testsOf(values.tests ?? [], source);
  return {
    title: values.title ?? path.replace(/^.*[/\\]|\.\w+$/g, ''),
    build: values.build,
    files: givenFiles(values.files ?? [], files, source),
    tests,
    maxPoints: toHundredths(tests.reduce((sum, { points }) => sum + points, 0)),
    latePenalty: values['late-penalty'] ?? 0,
    exposed: exposedFolders(values.expose ?? [], files, source),
    gradescopeMinutes: values['gradescope-minutes'] ?? GRADESCOPE_MINUTES,
  };
}
