// Grading a folder of scripts, and a class whose programs run confined.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { Random, seedOfRound } from '../src/core/random.js';
import { PACKAGE_ROOT } from '../src/node/files.js';
import { studentSource } from '../test/support/student-game.js';
import { argsOf, ENV, runNode, runWithPeak, SCRATCH } from './commands.js';
import { figure, report, seeds, timed } from './measure.js';

const MOVES = 50;
/** A board with room and fuel for any 50 moves down and right. */
const FIELD = [...Array(59).fill('F '.repeat(30)), '$'.padStart(60)].join('\n');
const random = new Random('grading');

const BATCHES = {
  'lunar grade field.txt': (): string =>
    `${random.below(5)} ${random.below(5)}\n${Array.from({ length: MOVES }, () => random.pick([...'sd'])).join('\n')}`,
  'dispersal grade --level 8 --seed 7': (): string =>
    Array.from({ length: MOVES }, () => `${1 + random.below(8)}${random.pick([...'NSEW'])}`).join('\n'),
};

function gradeBatch(command: string, script: () => string, count: number): ReturnType<typeof runWithPeak> {
  writeFileSync(join(SCRATCH, 'field.txt'), FIELD);
  const folder = join(SCRATCH, 'class');
  mkdirSync(folder);
  for (let index = 0; index < count; index++) writeFileSync(join(folder, `${index}.txt`), script());
  // Without this, the system would be writing the files to disk while they are graded.
  execFileSync('sync');
  const run = runWithPeak(`${command} class --format json`);
  rmSync(folder, { recursive: true });
  if (JSON.parse(run.out).filter(({ moves }: { moves: number }) => moves === MOVES).length !== count)
    throw new Error('A script was not played to its end.');
  return run;
}

/** Reports on 10,000 scripts, and gives their milliseconds. */
function tenThousand(command: string, script: () => string): number {
  const { ms, megabytes } = gradeBatch(command, script, 10_000);
  report({ name: `${command.split(' ')[0]}, grading 10,000 scripts`, value: ms / 1000, unit: 's', atMost: 3 });
  report({ name: '  peak memory', value: megabytes, unit: 'MB', atMost: 200 });
  return ms;
}

export function benchScripts(): void {
  for (const [command, script] of Object.entries(BATCHES)) {
    const ms = tenThousand(command, script);
    report({ name: '  100,000 scripts', value: gradeBatch(command, script, 100_000).ms / ms, unit: 'x', atMost: 12 });
  }
}

const BOARDS = 10;
const JOBS = availableParallelism();
const TEST = `game: lunar, puzzle: easy, seed: bench, games: ${BOARDS}, partial: 0.5`;

/** A path finder as students write it, which loses every puzzle and so needs feedback. */
const SOURCE = join(PACKAGE_ROOT, 'examples/course/class/student-02/solve.py');

/** Python's own path is used, because a version manager's shim would slow the bare runs alone and flatter the ratio. */
function pathFinderCommand(): string {
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")'], { encoding: 'utf8' });
  return `${python} solve.py`;
}

function gradeClass(command: string, students: number, flags: string = ''): ReturnType<typeof runWithPeak> {
  const work = readFileSync(SOURCE);
  const zip = zipSync(Object.fromEntries(seeds(students).map((id) => [`student_${id}_1_solve.py`, work])));
  writeFileSync(join(SCRATCH, 'class.zip'), zip);
  writeFileSync(join(SCRATCH, 'a.yaml'), `tests:\n  - { name: Path finder, ${TEST}, solver: ${command} }\n`);
  const run = runWithPeak(`perilune grade a.yaml class.zip --json${flags}`);
  const marks = JSON.parse(run.out);
  if (marks.confinement !== 'bubblewrap') throw new Error('The programs were not run in bubblewrap.');
  const played = marks.students.filter(({ points }: { points: number }) => points > 0);
  if (played.length !== students) throw new Error('A program was not run.');
  return run;
}

/** The same programs on the same boards, started by xargs, with nothing marked. */
function runBare(command: string, students: number): number {
  copyFileSync(SOURCE, join(SCRATCH, 'solve.py'));
  for (let game = 0; game < BOARDS; game++) {
    const made = runNode(argsOf(`lunar generate --puzzle easy --seed ${seedOfRound('bench', game + 1)} --json`));
    const { cells, from } = JSON.parse(made.out);
    writeFileSync(join(SCRATCH, `${game}.in`), `15 40\n${from.join(' ')}\n${cells.join('\n')}\n`);
  }
  const input = seeds(students * BOARDS)
    .map((run) => `${Number(run) % BOARDS}.in\n`)
    .join('');
  const args = ['-n', '1', '-P', `${JOBS}`, 'sh', '-c', `${command} < $0`];
  return timed(() => execFileSync('xargs', args, { cwd: SCRATCH, env: ENV, input })).ms;
}

function confinedOverBare(students: number): void {
  const command = pathFinderCommand();
  // Half of the bare runs come before and half after, since a shared machine's speed drifts.
  const before = runBare(command, students / 2);
  const confined = gradeClass(command, students).ms;
  const bare = before + runBare(command, students / 2);
  const beside = `${figure(confined / 1000)} s against ${figure(bare / 1000)}`;
  report({
    name: `${students} confined path finders, over bare`,
    value: confined / bare,
    unit: 'x',
    atMost: 1.5,
    beside,
  });
}

const OWN_GAMES = 20;
const OWN_SOURCE = join(PACKAGE_ROOT, 'examples/course/class/student-01/rover.cpp');

/** The milliseconds that one student's own game adds to a marking, with the class marked one at a time. */
function ownGameMs(command: string, program: Uint8Array): number {
  const msOf = (students: number): number => {
    const zip = zipSync(Object.fromEntries(seeds(students).map((id) => [`student_${id}_1_rover`, program])));
    writeFileSync(join(SCRATCH, 'class.zip'), zip);
    writeFileSync(join(SCRATCH, 'a.yaml'), `tests:\n  - { name: Own, game: lunar, implementation: ${command} }\n`);
    const { ms, out } = runWithPeak('perilune grade a.yaml class.zip --json --jobs 1');
    if (JSON.parse(out).students.some(({ points }: { points: number }) => points !== 100))
      throw new Error('A right game lost points.');
    return ms;
  };
  return (msOf(OWN_GAMES + 1) - msOf(1)) / OWN_GAMES;
}

export function benchOwnGames(): void {
  const built = join(SCRATCH, 'rover');
  execFileSync('g++', ['-o', built, OWN_SOURCE]);
  const inCpp = ownGameMs('./rover', readFileSync(built));
  report({ name: "a student's own game, in C++", value: inCpp / 1000, unit: 's', atMost: 1 });
  const inNode = ownGameMs('node rover', Buffer.from(studentSource({ intro: 'Name? ', atEnd: 'loop' })));
  report({ name: '  in Node, with a question first and a loop', value: inNode / 1000, unit: 's', atMost: 1 });
}

export function benchClass(): void {
  benchOwnGames();
  confinedOverBare(300);
  const small = gradeClass('echo d', 300);
  const large = gradeClass('echo d', 3000);
  report({ name: '300 programs that answer at once, a game', value: small.ms / (300 * BOARDS), unit: 'ms' });
  report({ name: '  3,000 of them', value: large.ms / small.ms, unit: 'x', atMost: 12 });
  report({ name: '  peak memory', value: large.megabytes, unit: 'MB', atMost: 300 });
}

/** Marks one class twice into a new folder. */
function gradeTwice(command: string, students: number): { ratio: number; beside: string; megabytes: number } {
  const first = gradeClass(command, students, ' --out term');
  const second = gradeClass(command, students, ' --out term');
  rmSync(join(SCRATCH, 'term'), { recursive: true });
  if (second.out !== first.out) throw new Error('The second run printed other marks.');
  const beside = `${figure(second.ms / 1000)} s against ${figure(first.ms / 1000)}`;
  return { ratio: second.ms / first.ms, beside, megabytes: Math.max(first.megabytes, second.megabytes) };
}

export function benchTerm(): void {
  const students = Number(process.env.PERILUNE_STUDENTS ?? 300);
  const { ratio, beside, megabytes } = gradeTwice(pathFinderCommand(), students);
  report({ name: `${students} path finders, second run over first`, value: ratio, unit: 'x', atMost: 0.1, beside });
  report({ name: '  peak memory', value: megabytes, unit: 'MB', atMost: 300 });
  const larger = gradeTwice('echo d', 3 * students).megabytes;
  report({ name: '  peak memory of 3 times as many', value: larger / megabytes, unit: 'x', atMost: 1.5 });
}

export function benchHeadlineGrading(): void {
  for (const [command, script] of Object.entries(BATCHES)) tenThousand(command, script);
  confinedOverBare(100);
  console.log('  That class is a smaller sample. The section "course" has 300 students.');
}
