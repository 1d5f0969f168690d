import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { seedOfRound } from '../src/core/random.js';
import { PACKAGE_ROOT } from '../src/node/files.js';
import { figure, report, seeds, timed } from './measure.js';
import { argsOf, ENV, runNode, runWithPeak, SCRATCH } from './process.js';

const BOARDS = 10;
const JOBS = availableParallelism();
const TEST = `game: lunar, puzzle: easy, seed: bench, games: ${BOARDS}, partial: 0.5`;

/** A path finder as students write it, which loses every puzzle and so needs feedback. The other answers at once. */
const SOURCE = join(PACKAGE_ROOT, 'examples/course/class/student-02/solve.py');
/** A version manager's shim would slow the bare runs alone, and so flatter the ratio. */
const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")'], { encoding: 'utf8' });
const PROGRAMS = { python: `${PYTHON} solve.py`, instant: 'echo d' };

function gradeClass(command: string, students: number): ReturnType<typeof runWithPeak> {
  const work = readFileSync(SOURCE);
  const zip = zipSync(Object.fromEntries(seeds(students).map((id) => [`student_${id}_1_solve.py`, work])));
  writeFileSync(join(SCRATCH, 'class.zip'), zip);
  writeFileSync(join(SCRATCH, 'a.yaml'), `tests:\n  - { name: Path finder, ${TEST}, solver: ${command} }\n`);
  const run = runWithPeak('perilune grade a.yaml class.zip --json');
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

export function benchCourse(): void {
  // Half of the bare runs come before and half after, since a shared machine's speed drifts.
  const before = runBare(PROGRAMS.python, 150);
  const marked = gradeClass(PROGRAMS.python, 300);
  const bare = before + runBare(PROGRAMS.python, 150);
  report({
    name: '300 confined path finders, over bare',
    value: marked.ms / bare,
    unit: 'x',
    atMost: 1.5,
    beside: `bare ${figure(bare / 1000)} s`,
  });
  const small = gradeClass(PROGRAMS.instant, 300);
  const large = gradeClass(PROGRAMS.instant, 3000);
  report({ name: '300 programs that answer at once, a game', value: small.ms / (300 * BOARDS), unit: 'ms' });
  report({ name: '  3,000 of them', value: large.ms / small.ms, unit: 'x', atMost: 12 });
  report({ name: '  peak memory', value: large.megabytes, unit: 'MB', atMost: 300 });
}
