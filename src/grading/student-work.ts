// Runs an assignment's build and tests on one student's files, within the time that there is.

import type { Checked } from '../core/checked.js';
import { quote } from '../core/text.js';
import { type Assignment, isPersonal, isProgram, seedNameOf, seedOf, type TaskBook, type Test } from './assignment.js';
import { type Alternative, type Attempt, attemptByScript, attemptBySolver, BotGame } from './attempt.js';
import type { OwnGameTest, Task } from './game-grading.js';
import { withGivenFiles } from './given-files.js';
import type { HandInFile, Student } from './hand-ins/hand-in.js';
import { type GameMark, markAttempt, markOfFault } from './marks.js';
import { expectsTap, markCommand, runsWhatIsBuilt, UNMARKED } from './own-tests.js';
import {
  commandFor,
  EXTRA_IDLE_MS,
  type Fault,
  faultOfBuild,
  faultOfRun,
  type GradingMachine,
  type JudgedRun,
  type Limits,
  OUT_OF_TIME,
  type ProgramInput,
  type ProgramRun,
  type Workspace,
  withoutBuilt,
  withoutEchoes,
} from './programs.js';
import { doubtOfSeed, findScript, otherFiles, otherPuzzles, withoutWords } from './script-choices.js';
import { commandsIn } from './shell-words.js';
import type { Input, Runner, Tape } from './tape.js';

const BUILD_CPU_MS = 120_000;
const LEAST_BUILD_MEGABYTES = 2048;
const NOT_RUN: ProgramRun = { end: 'clock', status: 0, output: '', firstErrors: '', lastErrors: '' };

/** A test's games for one student: marked, or played and waiting for the rest of the class. */
export type PlayedTest = readonly (GameMark | Attempt)[];

/** Gives a test's marks from an earlier run, or has it played and keeps them. */
export type TestKeeper = (test: Test, play: (tape?: Tape) => Promise<PlayedTest>) => Promise<PlayedTest>;

export interface MarkingParts {
  readonly assignment: Assignment;
  readonly book: TaskBook;
  readonly machine: GradingMachine;
  /** When all must be done, by the machine's `elapsedMs`. Only Gradescope has such a time. */
  readonly deadlineMs?: number | undefined;
  readonly kept?: { keeperOf(student: Student, files: readonly HandInFile[]): TestKeeper } | undefined;
}

/** The files that a command hands to an interpreter, as in `python3 bot.py`, unless the build reads files of their kind. */
function sourcesOf(command: string, build: string): string[] {
  const modules = [...command.matchAll(/\bpython.*?(?:-m|\bimport|\bfrom) +(\w+)/g)].map(([, name]) => `${name}.py`);
  const named = commandsIn(command).flatMap(([name, ...rest]) => (name === '[' || name === 'test' ? [] : rest));
  const words = [...named, ...modules].map((word) => word.replace(/^\.\//, ''));
  return words.filter((word) => /\.[a-z]+$/i.test(word) && !build.includes(word.replace(/^.*\./, '.')));
}

/** How long a test's programs may take if every one of them hangs. */
function longestMsOf({ ownGame, games, limits }: Test): number {
  return (ownGame?.runs ?? games) * (limits.cpuMs + EXTRA_IDLE_MS);
}

function wasCutOff({ fault }: GameMark | Attempt): boolean {
  return fault?.doubt === OUT_OF_TIME.doubt;
}

/** Runs an assignment's tests on the files of one student. */
export class StudentWork {
  private copy: Checked<Workspace> | undefined;
  private buildFault: Fault | undefined;
  /** What a test that was cut off had finished, so that its next turn plays only the rest. */
  private readonly finishedGames = new Map<Task, GameMark | Attempt>();
  private readonly finishedRuns = new Map<string, JudgedRun>();

  constructor(
    private readonly parts: MarkingParts,
    private readonly student: Student,
    private readonly files: readonly HandInFile[],
    private readonly emptyFolders: readonly string[] = [],
  ) {}

  /**
   * `onTest` hears the tests so far after each test. Scripts come first, since they cannot hang. Tests that were cut off
   * to leave time for later ones take further turns, in the time that those did not use.
   */
  async runTests(onTest?: (soFar: PlayedTest[]) => void): Promise<PlayedTest[]> {
    const { tests } = this.parts.assignment;
    const results: PlayedTest[] = tests.map(() => [markOfFault(OUT_OF_TIME)]);
    const keep: TestKeeper = this.parts.kept?.keeperOf(this.student, this.files) ?? ((_test, play) => play());
    const { machine, deadlineMs = 0 } = this.parts;
    let waiting = tests.toSorted((a, b) => Number(isProgram(a)) - Number(isProgram(b)));
    try {
      for (let turn = 0; turn === 0 || (turn < tests.length && machine.elapsedMs() < deadlineMs); turn++) {
        for (const [done, test] of waiting.entries()) {
          results[tests.indexOf(test)] = await keep(test, (tape) => this.runTest(test, waiting.slice(done + 1), tape));
          onTest?.(results);
        }
        waiting = tests.filter((_, index) => results[index]?.some(wasCutOff));
      }
      return results;
    } finally {
      if (this.copy?.ok) this.copy.value.close();
    }
  }

  private async runTest(test: Test, later: readonly Test[], tape: Tape | undefined): Promise<PlayedTest> {
    if (test.kind === 'manual') return [markOfFault(UNMARKED)];
    if (test.kind === 'script') return this.runScript(test);
    return tape?.replay ? this.playGames(test, tape.replay) : this.runProgram(test, later, tape);
  }

  private async runScript(test: Test): Promise<PlayedTest> {
    const { student, parts } = this;
    const { assignment, machine, book } = parts;
    const found = findScript(this.files, test, assignment);
    if ('fault' in found) return [markOfFault(found.fault)];
    const script = machine.decode(found.file.bytes);
    // Whoever wrote a script knew its seed. Saying it shows up one that was made from another id.
    const preface = isPersonal(test)
      ? `Your game has the seed ${quote(seedOf(test, seedNameOf(student)))}.`
      : undefined;
    return this.playEach(test, (task, round) => {
      const played = attemptByScript(task, script);
      function* alternatives(): Generator<Alternative> {
        if ('file' in found) yield* otherFiles(task, found, machine.decode);
        yield* withoutWords(task, script);
        if (preface && played.commands.length > 0)
          yield* otherPuzzles(test, student, script, (spelling) => book.otherTask(test, spelling, round));
      }
      return { ...played, preface, alternatives, doubtOfGame: preface && doubtOfSeed(student) };
    });
  }

  private async runProgram(test: Test, later: readonly Test[], tape: Tape | undefined): Promise<PlayedTest> {
    const copy = await this.builtCopy();
    if (!copy.ok) return [markOfFault({ status: 'error', text: copy.reason, doubt: 'the files could not be copied' })];
    const fault = this.faultBefore(test);
    if (fault) return [markOfFault(fault)];
    const endMs = this.endOfTurn(later);
    const run = (input: Input): Promise<JudgedRun> => this.runOnce(copy.value, test, input, endMs);
    if (test.kind === 'command') return [this.markOfCommand(test, await run({ stdin: '' }))];
    if (test.ownGame) return [await this.markOwnGame(test.ownGame, test.target, run)];
    return this.playGames(test, tape?.recording(run) ?? run);
  }

  private playGames(test: Test, run: Runner): Promise<PlayedTest> {
    return this.playEach(test, async (task) => {
      if (test.kind === 'solver')
        return attemptBySolver(task, await run(task.solverInput ?? { stdin: new BotGame(task).opening }));
      const bot = new BotGame(task);
      return bot.attemptAfter((await run(bot)).fault);
    });
  }

  private async markOwnGame(
    ownGame: OwnGameTest,
    command: string,
    runAfresh: (input: ProgramInput) => Promise<JudgedRun>,
  ): Promise<GameMark> {
    let isCutOff = false;
    const run = async (input: ProgramInput): Promise<JudgedRun> => {
      const key = JSON.stringify([command, input]);
      const judged = this.finishedRuns.get(key) ?? (await runAfresh(input));
      if (judged.run.end === 'clock') isCutOff = true;
      else this.finishedRuns.set(key, judged);
      return judged;
    };
    const sources = (): string[] => this.files.map(({ bytes }) => this.parts.machine.decode(bytes));
    const mark = await ownGame.mark({ run, sources });
    return isCutOff ? { ...mark, fault: OUT_OF_TIME, doubt: OUT_OF_TIME.doubt } : mark;
  }

  private markOfCommand(test: Test, judged: JudgedRun): GameMark {
    const { files, buildFault, parts } = this;
    const terms = { command: test.target, limits: test.limits, files, buildFault };
    return markCommand(judged, { ...terms, expectsTap: expectsTap(test, parts.assignment) });
  }

  private async runOnce(copy: Workspace, test: Test, input: Input, endMs?: number): Promise<JudgedRun> {
    const limits = this.limitsUntil(endMs, { ...test.limits, stopsLoops: test.ownGame !== undefined });
    const job = { command: commandFor(test.target, input), limits, input };
    const ran = Number(job.limits.clockMs) <= 0 ? NOT_RUN : await copy.run(job);
    // A game that came from a seed may be secret, and a student's debugging would bring it back in their feedback.
    const mayLeak = test.seed !== undefined && ran.lastErrors !== '';
    const run = mayLeak ? withoutEchoes(ran, 'stdin' in input ? input.stdin : input.sent) : ran;
    return { run, fault: faultOfRun(run, { ...job, build: this.parts.assignment.build, files: this.files }) };
  }

  /** Under a deadline, each later test is left an equal share of the time, or all that it could need if that is less. */
  private endOfTurn(later: readonly Test[]): number | undefined {
    const { deadlineMs, machine } = this.parts;
    if (deadlineMs === undefined) return undefined;
    const shareMs = (deadlineMs - machine.elapsedMs()) / (later.length + 1);
    return later.reduce((endMs, test) => endMs - Math.min(shareMs, longestMsOf(test)), deadlineMs);
  }

  private limitsUntil(endMs: number | undefined, limits: Limits): Limits {
    return endMs === undefined ? limits : { ...limits, clockMs: endMs - this.parts.machine.elapsedMs() };
  }

  /** A failed build costs only the tests that need it. */
  private faultBefore({ kind, target }: Test): Fault | undefined {
    if (!this.buildFault) return undefined;
    const { build = '', files: given } = this.parts.assignment;
    if (kind === 'command') return runsWhatIsBuilt(target, build) ? this.buildFault : undefined;
    const sources = sourcesOf(target, build);
    if ([...this.files, ...given].some(({ path }) => sources.includes(path))) return undefined;
    const absent = sources.slice(0, 1).map((name) => `There is no ${quote(name)}.`);
    return { ...this.buildFault, text: [...absent, this.buildFault.text].join('\n') };
  }

  private async playEach(
    test: Test,
    play: (task: Task, round: number) => Attempt | Promise<Attempt>,
  ): Promise<PlayedTest> {
    const games: (GameMark | Attempt)[] = [];
    for (const [index, task] of this.parts.book.tasksOf(test, seedNameOf(this.student)).entries()) {
      let game = this.finishedGames.get(task);
      if (!game) {
        const played = await play(task, index + 1);
        if (played.game) task.learn?.(played.game.session);
        game = task.learn ? played : markAttempt(played, test);
      }
      if (!wasCutOff(game)) this.finishedGames.set(task, game);
      games.push(game);
    }
    return games;
  }

  private async builtCopy(): Promise<Checked<Workspace>> {
    if (this.copy) return this.copy;
    const { build: command, files: given, tests } = this.parts.assignment;
    const files = command === undefined ? this.files : withoutBuilt(this.files);
    this.copy = await this.parts.machine.copyOf(withGivenFiles(files, given), this.emptyFolders);
    if (command === undefined || !this.copy.ok) return this.copy;
    const memoryMegabytes = Math.max(LEAST_BUILD_MEGABYTES, ...tests.map(({ limits }) => limits.memoryMegabytes));
    const endMs = this.endOfTurn(tests.filter(isProgram));
    const limits = this.limitsUntil(endMs, { cpuMs: BUILD_CPU_MS, memoryMegabytes });
    const run = await this.copy.value.build({ command, limits, input: { stdin: '' } });
    this.buildFault = faultOfBuild(run, { command, limits, files: this.files });
    return this.copy;
  }
}
