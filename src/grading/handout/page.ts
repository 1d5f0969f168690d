// The page of a hand-out: what each test gives a student's work and asks of it, and how to check that work.

import { counted, grouped, percent } from '../../core/text.js';
import { type Assignment, isPersonal, isProgram, STUDENT_PLACEHOLDER, type Test } from '../assignment.js';
import { flagText } from '../yaml-file.js';
import { guideOf, type Skeletons } from './skeletons.js';

export const ASSIGNMENT_NAME = 'assignment.yaml';
const YOUR_ID = 'YOUR-ID';

export interface PageParts {
  /** As it is handed out. */
  readonly assignment: Assignment;
  readonly skeletons: Skeletons;
  /** The tests whose seeds are not those that are marked on. */
  readonly reseeded: ReadonlySet<Test>;
  /** What the tests that were left out are worth. */
  readonly otherPoints: number;
}

function block(text: string): string {
  return text.trimEnd().replace(/^/gm, '    ');
}

function listed(paths: readonly string[]): string {
  return paths.map((path) => `\`${path}\``).join(', ');
}

function asWord(text: string): string {
  return /^[\w./+,-]+$/.test(text) ? text : `"${text.replace(/["$`\\]/g, '\\$&')}"`;
}

function playCommand({ game, written, flags }: Test): string {
  const values: Readonly<Record<string, unknown>> = {
    ...written,
    ...Object.fromEntries(Object.entries(flags).filter(([, value]) => typeof value === 'boolean')),
  };
  const keys = new Set([...(game?.flags ?? []).map(({ syntax }) => syntax.replace(/^--| .*/g, '')), 'seed']);
  const words = [...keys].flatMap((key) => {
    const text = flagText(values[key])?.replaceAll(STUDENT_PLACEHOLDER, YOUR_ID);
    if (text !== undefined) return `--${key}${text.startsWith('-') ? '=' : ' '}${asWord(text)}`;
    return values[key] === true ? `--${key}` : [];
  });
  const board = flagText(values.board);
  return ['perilune', game?.name, 'play', ...(board ? [asWord(board)] : []), ...words].join(' ');
}

function scriptParts(test: Test, { reseeded }: PageParts): string[] {
  return [
    `Hand in a text file of moves, named like \`${test.target}\`. Play its game with this, and add\n\`--script FILE\` to try your file:`,
    block(playCommand(test)),
    ...(reseeded.has(test)
      ? ['**This game is only for practice.** Your instructor will give you the one that is marked.']
      : []),
  ];
}

function programParts(test: Test, { skeletons, reseeded }: PageParts): string[] {
  const { input, output } = guideOf(test) ?? {};
  const paths = skeletons.ofTest.get(test);
  const others = reseeded.has(test) ? '\nIt is marked on other games of the same kind.' : '';
  return [
    `Your program plays ${counted(test.games, 'game')}, and is started afresh for each with this command.${others}`,
    block(test.target),
    ...(input ? [`**Input.** ${input}`, `**Output.** ${output} Print anything else to standard error.`] : []),
    ...(paths ? [`Start from one of ${listed(paths)}. The command above decides which is run.`] : []),
    'To play such a game yourself:',
    block(playCommand(test)),
  ];
}

function partsOf(test: Test, page: PageParts): string[] {
  if (test.kind === 'script') return scriptParts(test, page);
  if (test.kind === 'manual') return ['Your instructor marks this by hand, so your own check shows it as `missing`.'];
  if (test.kind === 'command')
    return [
      'This command runs among your files, with no input:',
      block(test.target),
      'If it prints lines of `ok` and `not ok`, you earn the share that is ok. Otherwise it must end with\nstatus 0.',
    ];
  if (test.kind !== 'implementation') return programParts(test, page);
  return [
    'Your own game is started with this command. Its input is what a player would type, and its output\nis what a player would see.',
    block(test.target),
    `\`perilune ${test.game?.name} cases\` lists what is tried.`,
  ];
}

function sectionOf(test: Test, page: PageParts): string[] {
  const { cpuMs, memoryMegabytes } = test.limits;
  const limits = `Each run may use ${cpuMs / 1000} s of CPU time and ${grouped(memoryMegabytes)} MB of memory.`;
  const worth = `${test.points} point${test.points === 1 ? '' : 's'}`;
  return [`## ${test.name} (${worth})`, ...partsOf(test, page), ...(isProgram(test) ? [limits] : [])];
}

function opening({ assignment, otherPoints }: PageParts): string[] {
  const { title, tests, build, files, latePenalty } = assignment;
  const student = tests.some(isPersonal) ? ` --student ${YOUR_ID}` : '';
  const given = `These files are given, and your own copies are replaced by them: ${listed(files.map(({ path }) => path))}.`;
  return [
    `# ${title}`,
    'Work in this folder, and check your work with:',
    block(`perilune grade ${ASSIGNMENT_NAME} . --single${student}`),
    ...(tests.some(isProgram)
      ? ['If it says that programs cannot be confined, add `--unconfined`, since they are your own.']
      : []),
    ...(build === undefined ? [] : ['Your work is first built with:', block(build)]),
    ...(files.length > 0 ? [given] : []),
    ...(otherPoints > 0 ? [`Further tests, which are not in this folder, are worth ${otherPoints} more.`] : []),
    ...(latePenalty > 0
      ? [`Each day late costs ${percent(latePenalty, 1).replace('.0', '')} of the points that you earn.`]
      : []),
  ];
}

/** In Markdown that reads well as plain text. */
export function handoutPage(page: PageParts): string {
  return `${[...opening(page), ...page.assignment.tests.flatMap((test) => sectionOf(test, page))].join('\n\n')}\n`;
}
