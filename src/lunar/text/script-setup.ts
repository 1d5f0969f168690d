import { type Checked, orThrow } from '../../core/checked.js';
import type { DrawSeed } from '../../core/seed.js';
import type { Session } from '../../core/session.js';
import { noteDrawnSeed, type Output } from '../../script/output.js';
import type { Question, ScriptSetup } from '../../script/text-protocol.js';
import type { Files } from '../../storage/files.js';
import { typedPath } from '../../storage/typed-path.js';
import { findBoard, shippedBoards, withNotesShown } from '../board-files.js';
import type { Board } from '../rules/board.js';
import { keepsSeedSecret } from '../rules/setup.js';
import type { Lunar } from '../rules/types.js';
import { type LunarStart, makesBoard, seedOfGame, startLunar } from '../start.js';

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
    return session;
  }

  private takeBoard(path: string): Checked<Board> {
    const board = withNotesShown(findBoard(this.files, path, this.start), this.output);
    if (board.ok) this.board = board.value;
    return board;
  }
}
