import { type Checked, orThrow } from '../../../core/checked.js';
import { typedPath } from '../../../core/files.js';
import type { Files, Output } from '../../../core/platform.js';
import type { Question, ScriptSetup } from '../../../core/protocol.js';
import { type DrawSeed, noteDrawnSeed } from '../../../core/random.js';
import type { Session } from '../../../core/session.js';
import { findBoard, shippedBoards, withNotesShown } from '../board-files.js';
import type { Board } from '../rules/board.js';
import { keepsSeedSecret } from '../rules/setup.js';
import { hasHazards, type Lunar } from '../rules/state.js';
import { bestFromLanding } from '../solver/par.js';
import { type LunarStart, makesBoard, seedOfGame, startLunar } from '../start.js';
import { unwinnableWords } from './solver-reports.js';

/** On a larger board with no hazards, finding par could keep the game from starting for seconds. */
const MAX_CHECKED_CELLS = 10_000;

/** Whether par is found before the first move, to warn of a game that cannot be won. Fog keeps that to itself. */
function isCheckedFirst({ view, state, setup }: Session<Lunar>): boolean {
  if (view.isLanding || view.concealment) return false;
  return hasHazards(state) || (!setup.puzzle && view.rows * view.cols <= MAX_CHECKED_CELLS);
}

export class LunarScriptSetup implements ScriptSetup<Lunar> {
  readonly initials: string | undefined;
  private board: Board | undefined;

  constructor(
    private readonly start: LunarStart,
    private readonly files: Files,
    private readonly output: Output,
    private readonly drawSeed: DrawSeed,
  ) {
    this.initials = start.initials;
    if (start.path !== undefined) orThrow(this.takeBoard(start.path));
  }

  questions(): Question[] {
    if (this.board || makesBoard(this.start)) return [];
    const prompt = `Board file (such as ${shippedBoards(this.files).join(', ')})`;
    const ifUnanswered = 'The input ended before it named a valid board. Name one: lunar play boards/grid.txt';
    return [{ prompt, ifUnanswered, answer: (line) => this.takeBoard(typedPath(this.files, line.raw)) }];
  }

  session(round: number): Session<Lunar> {
    const session = startLunar({ ...this.start, seed: seedOfGame(this.start, round, this.drawSeed) }, this.board, 1);
    if (round === 1 && session.setup.seed !== undefined && !keepsSeedSecret(session.setup))
      noteDrawnSeed(this.start, this.output);
    const { from } = session.setup;
    if (from && isCheckedFirst(session) && bestFromLanding(session.state).status === 'unwinnable')
      this.output.err(`Warning: ${unwinnableWords(session.setup, from)}\n`);
    return session;
  }

  private takeBoard(path: string): Checked<Board> {
    const board = withNotesShown(findBoard(this.files, path, this.start), this.output);
    if (board.ok) this.board = board.value;
    return board;
  }
}
