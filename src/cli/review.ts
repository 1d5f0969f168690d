import { type Review, showsBetterPlay, verdictInWords, worstMoves } from '../core/advice.js';
import { jsonFlag } from '../core/flags.js';
import type { GameTypes } from '../core/game.js';
import { onThisThread } from '../core/platform.js';
import { jsonLine } from '../core/text.js';
import type { GameDefinition, NamedUsage } from '../game-definition.js';
import { type GameCall, warnOf } from './context.js';
import { openSave } from './play.js';
import { type ScriptFlags, wantsScreen } from './script-flags.js';
import { openScreens, showGame } from './show.js';

export function reviewUsage({ rules: { name }, viewFlags }: GameDefinition): NamedUsage {
  return {
    name: 'review',
    description: 'show where a game was won or lost, and go on from there',
    argument: ['[file]', 'a save (default: the latest game)'],
    flags: [jsonFlag('print the figures of every move as JSON'), ...viewFlags],
    examples: [`${name} review`, `${name} review game.json --json`],
  };
}

function reviewInWords(review: Review<GameTypes>): string {
  const costly = new Set(worstMoves(review));
  const lines = review.verdicts.filter((_, move) => move > 0 && costly.has(move)).map(verdictInWords);
  return [review.summary, ...(review.doubt ? [review.doubt] : []), ...lines].join('\n');
}

export async function reviewSave(call: GameCall<ScriptFlags>): Promise<void> {
  const { game, flags, output } = call;
  const saved = await openSave(call, call.args[0] ?? (await call.openStore()).saves.latest());
  if (wantsScreen(call)) return showGame(call, (app) => openScreens(app, { kind: 'review', game: saved }, call));
  const review = await game.review(saved.session, { offload: onThisThread(await game.loadJobs()) });
  const day = game.dailyDayOf(saved.session.setup);
  if (day && showsBetterPlay(review, saved.session))
    warnOf(await (await call.openStore()).stats.addReview(day, saved.session), output);
  output.out(`${flags.json ? jsonLine(review.report) : reviewInWords(review)}\n`);
}
