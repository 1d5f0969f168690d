// How a day's game went, in words to show and to share. They hold no move and no place, and so give nothing away.

import { worstMoves } from '../core/advice.js';
import { type DailyRecord, type DayWin, isPracticeDay, isWon } from '../core/daily.js';
import { addDays, type Day } from '../core/days.js';
import type { GameTypes } from '../core/game.js';
import { capitalised, counted, grouped } from '../core/text.js';
import type { LoadedStats } from '../storage/stats-file.js';
import type { Player } from './player.js';

const SQUARES = 10;
const HELP_WORDS = { practice: 'practice', script: 'by script' } as const;

/** Such as "at par" or "2 over par". */
function marginOf({ moves, par }: DayWin): string | undefined {
  if (par === undefined) return undefined;
  return moves > par ? `${moves - par} over par` : 'at par';
}

/** How a day stands, in a few words for a list. */
export function standingInWords(record: DailyRecord): string {
  const { win, tries } = record;
  if (!isWon(record)) return tries > 0 ? 'tried' : '';
  return ['won', win?.help ? HELP_WORDS[win.help] : win && marginOf(win)].filter(Boolean).join(', ');
}

/** Such as "won in 28 moves, 2 over par". */
export function resultInWords(record: DailyRecord): string {
  const { win } = record;
  if (!win) return isWon(record) ? 'won' : 'not won yet';
  return `won in ${counted(win.moves, 'move')}, ${marginOf(win) ?? `score ${grouped(win.score)}`}`;
}

/** Such as "Try 2, 1 hint". */
export function effortInWords(record: DailyRecord): string {
  const { win } = record;
  const { tries, hints } = win ?? record;
  const help = win ? win.help : isPracticeDay(record) && 'practice';
  const effort = [isWon(record) ? `Try ${tries}` : `${tries} ${tries === 1 ? 'try' : 'tries'}`, counted(hints, 'hint')];
  return [...effort, ...(help ? [HELP_WORDS[help]] : [])].join(', ');
}

/** The win from its first move to its last, in equal parts. A part is true if a move was wasted in it. */
export function wastedParts({ moves, par, wasted }: DayWin): boolean[] | undefined {
  const numbers = moves === par ? [] : wasted;
  const length = Math.min(moves, SQUARES);
  const partOf = (move: number): number => Math.floor(((move - 1) * length) / moves);
  return numbers && Array.from({ length }, (_, part) => numbers.some((move) => partOf(move) === part));
}

function stripOf(parts: readonly boolean[]): string {
  const key = parts.includes(true) ? 'x is where moves were lost' : 'not a move lost';
  return `[${parts.map((isWasted) => (isWasted ? 'x' : '#')).join('')}] ${key}`;
}

/** The kind of game that the day has, or had when it was won. */
export function kindOfDay<T extends GameTypes>({ game }: Player<T>, day: Day, record: DailyRecord): string {
  return (isWon(record) ? record.win?.kind : game.daily?.kindOf?.(day)) ?? '';
}

export class DayStory<T extends GameTypes> {
  private completing: Promise<void> | undefined;

  /** `unrecorded` is a win that the stats do not hold, such as a script's. It is told if the day has no other. */
  constructor(
    private readonly player: Player<T>,
    readonly day: Day,
    public stats: LoadedStats,
    private readonly unrecorded?: DayWin,
  ) {}

  get record(): DailyRecord {
    const record = this.stats.recordOf(this.day);
    return isWon(record) ? record : { ...record, win: this.unrecorded };
  }

  get kind(): string {
    return kindOfDay(this.player, this.day, this.stats.recordOf(this.day));
  }

  /** To paste to a friend. They are 7-bit text, which every terminal and chat shows. */
  get lines(): string[] {
    const { day, record, kind, stats } = this;
    const parts = record.win && wastedParts(record.win);
    const streak = day >= addDays(stats.today, -1) ? `, streak ${stats.streaks.current}` : '';
    return [
      `Perilune: ${this.player.game.title}, ${day}`,
      capitalised(`${kind && `${kind}: `}${resultInWords(record)}`),
      ...(parts ? [stripOf(parts)] : []),
      effortInWords(record) + streak,
    ];
  }

  /** Has the lines printed after `summary` when the player quits, and completes them meanwhile. */
  tell(summary?: string): void {
    const { frontEnd } = this.player;
    const text = (): string => [...(summary ? [summary, ''] : []), ...this.lines].join('\n');
    const told = text();
    frontEnd.exitSummary = told;
    this.completing = this.complete().then(() => {
      if (frontEnd.exitSummary === told) frontEnd.exitSummary = text();
    });
  }

  /** The lines, once the review that `tell` began has ended. */
  async wholeLines(): Promise<string[]> {
    await this.completing;
    return this.lines;
  }

  /** Has the win reviewed in the background, if it is not known yet where its moves were lost, and keeps the answer. */
  private async complete(): Promise<void> {
    const { game, store, background, frontEnd } = this.player;
    const { win } = this.stats.recordOf(this.day);
    if (win?.par === undefined || wastedParts(win)) return;
    const saved = store.saves.open(store.stats.savePathOf(win));
    const review = saved.ok ? await game.review?.(saved.value.session, { offload: background.run }) : undefined;
    if (!review || review.doubt) return;
    const wasted = worstMoves(review).sort((a, b) => a - b);
    this.stats = await store.stats.addWasted(this.day, win.id, wasted);
    frontEnd.refresh();
  }
}
