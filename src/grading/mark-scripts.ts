// `GAME grade`: an assignment of one test, made from the command line, in which each script is a hand-in.

import { accept, type Checked, InputError, refuse } from '../core/checked.js';
import { causeOf } from '../core/files.js';
import type { GameTypes } from '../core/game.js';
import { MEGABYTE } from '../core/numbers.js';
import type { Files } from '../core/platform.js';
import { MAX_SCRIPT_BYTES } from '../script/script-lines.js';
import type { FullReport } from '../script/scripted-game.js';
import { type Test, taskOf, USUAL_TERMS } from './assignment.js';
import { type Attempt, attemptByScript } from './attempt.js';
import type { GameGrading, Task } from './game-grading.js';
import { type GameMark, markAttempt } from './marks.js';
import { withoutWords } from './script-choices.js';
import { resultOf, type TestResult } from './test-result.js';

const NEEDS_SEED =
  'This setup is random, and every script must get the same one. Give the --seed that the class was given.';

/** The flags of `GAME grade` that every game has. The game's own come with them. */
export interface BatchFlags {
  readonly seed?: string;
  readonly fullMarks?: number;
}

/** The result of the one test, under the name of the script that it was run on. */
export interface ScriptResult extends TestResult {
  readonly marks: readonly [GameMark & Required<Pick<GameMark, 'report'>>];
}

function scriptsAt(files: Files, path: string): string[] {
  try {
    const folder = /[/\\]$/.test(path) ? path : `${path}/`;
    return files.list(path).flatMap((name) => (name.startsWith('.') ? [] : [folder + name]));
  } catch {
    // The path is a file, or else reading it will say what is wrong.
    return [path];
  }
}

/** The files named, and those in the folders named, in an order of names that no locale changes. */
function listScripts(files: Files, paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => scriptsAt(files, path)))].sort();
}

/** Only plain files are read: a pipe or a device could hold up the whole batch. */
function readScript(files: Files, path: string): Checked<string> {
  try {
    if (files.info(path)?.isFile === false) return refuse('It is not a plain file.');
    const text = files.read(path, MAX_SCRIPT_BYTES);
    return text !== undefined
      ? accept(text)
      : refuse(`It is too large. A script is at most ${MAX_SCRIPT_BYTES / MEGABYTE} MB.`);
  } catch (error) {
    return refuse(`It cannot be read: ${causeOf(error)}.`);
  }
}

function testOf(game: GameGrading, flags: BatchFlags, board: string | undefined): Test {
  return {
    ...USUAL_TERMS,
    name: game.name,
    game,
    kind: 'script',
    target: '*',
    seed: flags.seed,
    fullMarks: flags.fullMarks,
    board,
    flags,
    givesFeedback: false,
    written: {},
    fault: (_key, message) => new InputError(message),
  };
}

/** Scripts to be marked on one setup. Whatever is wrong with a script is the fault of its own result. */
export class ScriptBatch {
  readonly task: Task;
  readonly scripts: readonly string[];
  private readonly test: Test;

  /** `args` are the board's file, if the game needs one, and then scripts or folders of them. */
  constructor(
    game: GameGrading,
    args: readonly string[],
    flags: BatchFlags,
    private readonly files: Files,
  ) {
    const board = game.needsBoardFile?.(flags) ? args[0] : undefined;
    this.test = testOf(game, flags, board);
    this.task = taskOf(this.test, flags.seed ?? '', files, NEEDS_SEED);
    this.scripts = listScripts(files, args.slice(board === undefined ? 0 : 1));
  }

  /** No game is kept, so a batch of any size fits in memory. If marks rest on the best games, each is played twice. */
  *results(): Generator<ScriptResult> {
    const { task, scripts } = this;
    for (const script of task.learn ? scripts : []) {
      const { game } = this.play(script);
      if (game) task.learn?.(game.session);
    }
    for (const script of scripts) yield this.mark(script);
  }

  /** Here and in `mark`, `Object.assign` adds to a new object, since copying each one slows a large batch. */
  private play(script: string): Attempt {
    const { task } = this;
    const text = readScript(this.files, script);
    if (!text.ok) return { task, commands: [], fault: { status: 'error', text: text.reason } };
    return Object.assign(attemptByScript(task, text.value), { alternatives: () => withoutWords(task, text.value) });
  }

  private mark(script: string): ScriptResult {
    const mark = markAttempt(this.play(script), this.test);
    const marks = [Object.assign(mark, { report: mark.report ?? this.unplayedReport() })] as const;
    return Object.assign(resultOf(this.test, marks), { name: script, marks });
  }

  private unplayedReport(): FullReport<GameTypes> {
    const { protocol, session } = this.task;
    return { ...protocol.report(session), score: 0, practice: false, rejected: [], warnings: [] };
  }
}
