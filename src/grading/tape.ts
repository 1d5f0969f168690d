// A record of what a student's program wrote in each game of a test. The games can be played again from it, without
// the program.

import type { GameTypes } from '../core/game.js';
import type { BotGame } from './attempt.js';
import type { JudgedRun, ProgramInput } from './programs.js';

export type Input = ProgramInput | BotGame<GameTypes>;
export type Runner = (input: Input) => Promise<JudgedRun>;

export interface TapedRun extends JudgedRun {
  /** What a bot wrote. */
  readonly lines: readonly string[];
}

export class Tape {
  readonly runs: TapedRun[] = [];

  constructor(private readonly earlier: readonly TapedRun[] = []) {}

  /** Stands in for the program, if its runs were recorded earlier. */
  get replay(): Runner | undefined {
    if (this.earlier.length === 0) return undefined;
    return async (input) => {
      const taped = this.earlier[this.runs.length] as TapedRun;
      this.runs.push(taped);
      if ('answer' in input) input.answer(taped.lines);
      return taped;
    };
  }

  recording(run: Runner): Runner {
    return async (input) => {
      const lines: string[] = [];
      if ('answer' in input) input.onLine = (line) => lines.push(line);
      const judged = await run(input);
      this.runs.push({ ...judged, lines });
      return judged;
    };
  }
}
