import { asChecked, type Checked, orThrow } from '../core/checked.js';
import type { Files } from '../core/files.js';
import type { GameTypes } from '../core/game.js';
import { clamp } from '../core/numbers.js';
import type { Session } from '../core/session.js';
import { formatRejection } from '../script/line-notes.js';
import { MAX_SCRIPT_BYTES } from '../script/script-lines.js';
import { type FullReport, playWhole, type ScriptedGame } from '../script/scripted-game.js';
import type { Report, TextProtocol } from '../script/text-protocol.js';
import { readScript } from './script-files.js';

export const FULL_MARK = 100;
export const NEEDS_SEED =
  'This setup is random, and every script must get the same one. Give the --seed that the class was given.';

/** A result object, with the script that it came from and its mark. */
export type Grade<T extends GameTypes = GameTypes> = FullReport<T> & {
  readonly script: string;
  readonly mark: number;
  /** What the mark rests on, where that is not proved. */
  readonly note?: string;
  /** Why the script could not be marked. */
  readonly error?: string;
};

/** What a game that passed has earned. */
export interface Assessment<T extends GameTypes> {
  /** Of full marks. */
  readonly share: number;
  /** In place of the game's own, if more is known here than the game alone could tell. */
  readonly report?: Report<T>;
  readonly note?: string | undefined;
}

export interface GradingSetup<T extends GameTypes> {
  readonly protocol: TextProtocol<T>;
  /** The game at its start. */
  readonly session: Session<T>;
  /** Any other earns 0. */
  readonly passingOutcome: string;
  /** Marks depend on the best games of the batch, so `learn` must hear of them all before any is marked. */
  readonly needsBatch?: boolean;
  learn?(session: Session<T>): void;
  assess(session: Session<T>): Assessment<T>;
}

/** The share that a score is of `best`. Where it is proved that no score is possible, passing is all there is. */
export function shareOf(score: number, best: number): number {
  return best > 0 ? score / best : 1;
}

/** A game's result, with its share of full marks. */
export type MarkedGame<T extends GameTypes> = FullReport<T> &
  Pick<Grade, 'note' | 'error'> & { readonly share: number };

/** `fullMarks` is the score that earns them, in place of the best possible. */
export function markGame<T extends GameTypes>(
  setup: GradingSetup<T>,
  game: ScriptedGame<T>,
  fullMarks: number | undefined,
): MarkedGame<T> {
  const [first] = game.rejected;
  if (first && game.session.turn === setup.session.turn)
    return { ...game.report, score: 0, share: 0, error: `No command made sense. ${formatRejection(first)}` };
  if (game.session.result.outcome !== setup.passingOutcome) return { ...game.report, share: 0 };
  const assessment = setup.assess(game.session);
  const report = game.reportWith(assessment.report ?? setup.protocol.report(game.session));
  const share = clamp(fullMarks ? (report.score ?? 0) / fullMarks : assessment.share, 0, 1);
  return { ...report, share, ...(assessment.note && { note: assessment.note }) };
}

export function toHundredths(value: number): number {
  return Math.round(100 * value) / 100;
}

/** Marks scripts on one setup. Whatever is wrong with a script is the error of its own row. */
export class Grader<T extends GameTypes> {
  constructor(
    private readonly setup: GradingSetup<T>,
    private readonly files: Files,
    /** The score that earns full marks, in place of the best possible. */
    private readonly fullMarks?: number,
  ) {}

  *gradeAll(scripts: readonly string[]): Generator<Grade<T>> {
    for (const script of this.setup.needsBatch ? scripts : []) {
      const game = this.play(script);
      if (game.ok) this.setup.learn?.(game.value.session);
    }
    for (const script of scripts) yield this.grade(script);
  }

  private grade(script: string): Grade<T> {
    const played = this.play(script);
    if (!played.ok) return this.unmarked(script, played.reason);
    const { share, note, error, ...report } = markGame(this.setup, played.value, this.fullMarks);
    return { script, ...(report as FullReport<T>), mark: toHundredths(FULL_MARK * share), note, error };
  }

  private play(script: string): Checked<ScriptedGame<T>> {
    const { protocol, session } = this.setup;
    return asChecked(() =>
      playWhole({ protocol, session, mayUndo: false }, orThrow(readScript(this.files, script, MAX_SCRIPT_BYTES))),
    );
  }

  private unmarked(script: string, error: string): Grade<T> {
    const { protocol, session } = this.setup;
    return {
      script,
      ...protocol.report(session),
      score: 0,
      practice: false,
      rejected: [],
      warnings: [],
      mark: 0,
      error,
    };
  }
}
