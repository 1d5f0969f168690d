import type { Review, ReviewOptions, Verdict } from '../../../../core/advice.js';
import type { Session } from '../../../../core/session.js';
import { counted, grouped, percent } from '../../../../core/text.js';
import { BEARINGS } from '../../rules/constellation.js';
import { movesBeforeFinish } from '../../rules/previews.js';
import { type Dispersal, type DispersalCommand, dispersal, type Move } from '../../rules/rules.js';
import { FIRST_HONOURS_LEVEL } from '../../rules/setup.js';
import { type Prospect, Prospects } from './prospects.js';

const DOUBT = 'These are the best scores found, and are not proved.';
/** A fall of less than this share of the score may be the search's own shortfall, and is not held against a move. */
const NOISE = { low: 0.003, high: 0.01 };

function moveInWords({ satellite, direction }: Move): string {
  return `satellite ${satellite} ${BEARINGS[direction].name}`;
}

function adviceOf([first]: readonly DispersalCommand[]): string | undefined {
  return first?.kind === 'move' ? `Better: ${moveInWords(first)}.` : undefined;
}

/** A game, and what the planner has found so far from each of its positions. */
class Appraisal {
  constructor(
    private readonly session: Session<Dispersal>,
    private readonly moves: readonly Move[],
    private readonly known: readonly Prospect[],
    /** How many moves came before those of `finish`, if it was used. */
    private readonly finishedAfter: number | undefined,
  ) {}

  review(): Review<Dispersal> {
    const moves = this.moves.map((move, index) => ({
      move: index + 1,
      command: dispersal.format(move),
      reachable: this.reachableAfter(index + 1) ?? null,
    }));
    return {
      verdicts: [this.verdictOnStart(), ...this.moves.map((move, index) => this.verdictOn(move, index + 1))],
      summary: this.summary(),
      doubt: DOUBT,
      report: { score: this.session.result.score, best: this.known[0]?.score ?? null, moves },
    };
  }

  private isLastInTime(number: number): boolean {
    return number === this.moves.length && this.session.result.outcome === 'timed-out';
  }

  private reachableAfter(number: number): number | undefined {
    const found = this.known[number]?.score;
    return found !== undefined && this.isLastInTime(number) ? this.session.result.score : found;
  }

  private shareOfBest(score: number): number {
    const best = this.known[0]?.score;
    return best ? score / best : 1;
  }

  private summary(): string {
    const { outcome, score, moves } = this.session.result;
    const best = this.known[0]?.score;
    const standing = `after ${counted(moves, 'move')} at ${grouped(score)}`;
    const openings = { finished: `Scored ${grouped(score)}`, 'timed-out': `Time ran out ${standing}` };
    const opening = outcome === 'unfinished' ? `Unfinished ${standing}` : openings[outcome];
    if (best === undefined) return `${opening}.`;
    if (score >= best) return `${opening}, and the planner found no better.`;
    return `${opening}, ${percent(Math.min(0.999, score / best), 1)} of the best found, ${grouped(best)}.`;
  }

  private verdictOnStart(): Verdict<Dispersal> {
    const [start] = this.known;
    if (!start) return { cost: 0, label: '', text: '', better: [] };
    const text = `From the start, ${grouped(start.score)} was within reach.`;
    return { standing: 1, cost: 0, label: '', text, better: start.commands };
  }

  private verdictOn(move: Move, number: number): Verdict<Dispersal> {
    if (number > (this.finishedAfter ?? Number.POSITIVE_INFINITY)) return this.verdictOnFinish(number);
    const [before, after] = this.known.slice(number - 1);
    const opening = `Move ${number}, ${moveInWords(move)}`;
    if (!before || !after) return { cost: 0, label: '', text: `${opening}.`, better: before?.commands ?? [] };
    const fall = before.score - after.score;
    const cost = this.isBlamed(move, before, fall) ? fall : 0;
    const effect = cost > 0 ? `lost ${grouped(cost)}` : `lost ${fall > 0 ? 'little or nothing' : 'nothing'}`;
    const clock = this.isLastInTime(number) ? ' Then time ran out.' : '';
    return {
      standing: this.shareOfBest(this.reachableAfter(number) ?? after.score),
      cost,
      label: `lost ${grouped(cost)}`,
      text: `${opening}, ${effect}: ${grouped(after.score)} within reach.${clock}`,
      better: before.commands,
      advice: cost > 0 ? adviceOf(before.commands) : undefined,
    };
  }

  /** All that finishing early cost is laid on its first move, since the player chose none of the others. */
  private verdictOnFinish(number: number): Verdict<Dispersal> {
    const before = this.known[number - 1];
    const { score } = this.session.result;
    const verdict = { standing: before && this.shareOfBest(score), better: before?.commands ?? [] };
    if (!before || number - 1 !== this.finishedAfter)
      return { ...verdict, cost: 0, label: '', text: `Move ${number} was made by finish.` };
    const cost = this.isMoreThanNoise(before.score - score, before.score) ? before.score - score : 0;
    const left = counted(this.moves.length - number + 1, 'move');
    return {
      ...verdict,
      cost,
      label: `lost ${grouped(cost)}`,
      text: `Finishing with ${left} left lost ${cost > 0 ? grouped(cost) : 'little or nothing'}.`,
      advice: cost > 0 ? adviceOf(before.commands) : undefined,
    };
  }

  private isMoreThanNoise(fall: number, score: number): boolean {
    return fall > score * (this.session.result.level < FIRST_HONOURS_LEVEL ? NOISE.low : NOISE.high);
  }

  private isBlamed(move: Move, { commands: [advised], score }: Prospect, fall: number): boolean {
    return (
      this.isMoreThanNoise(fall, score) && advised !== undefined && dispersal.format(advised) !== dispersal.format(move)
    );
  }
}

/** Where the score within reach fell. If `signal` stops it between two searches, it gives what it has. */
export async function reviewDispersal(
  session: Session<Dispersal>,
  { offload, signal, onProgress }: ReviewOptions<Dispersal>,
): Promise<Review<Dispersal>> {
  const prospects = new Prospects(session, offload, signal);
  const finishedAfter = movesBeforeFinish(session);
  const review = (): Review<Dispersal> =>
    new Appraisal(session, prospects.moves, prospects.known, finishedAfter).review();
  onProgress?.(review());
  await prospects.search(() => onProgress?.(review()));
  return review();
}
