// A record of what a student's program wrote in each game of a test. The games can be played again from it, without
// the program.

import type { Conversation, JudgedRun, ProgramJob } from './programs.js';

export type Runner = (input: ProgramJob['input']) => Promise<JudgedRun>;

export interface TapedRun extends JudgedRun {
  /** What a bot wrote. */
  readonly lines: readonly string[];
}

function overheard(conversation: Conversation, lines: string[]): Conversation {
  return {
    opening: conversation.opening,
    answer: (written) => {
      for (const line of written) lines.push(line);
      return conversation.answer(written);
    },
  };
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
      const judged = await run('answer' in input ? overheard(input, lines) : input);
      this.runs.push({ ...judged, lines });
      return judged;
    };
  }
}
