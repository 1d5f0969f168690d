// The commands that look back on games that were played: scores, review, stats and replay.

import { type Review, showsBetterPlay, verdictInWords, worstMoves } from '../core/advice.js';
import type { GameDefinition } from '../core/definition.js';
import { displayPath } from '../core/files.js';
import { jsonFlag } from '../core/flags.js';
import type { GameTypes } from '../core/game.js';
import { onThisThread } from '../core/platform.js';
import { jsonLine } from '../core/text.js';
import { formatScoreTable, formatStats } from '../script/listings.js';
import { reportAgain } from '../script/reporters.js';
import { type GameCall, type GameCommand, readScores, warnOf } from './context.js';
import { openSave, SAVE_ARGUMENT } from './play-commands.js';
import { reporterFor, type ScriptFlags, shownOnScreen } from './scripted-play.js';

type Reviewer = NonNullable<GameDefinition['review']>;

async function printScores(call: GameCall): Promise<void> {
  const { name, title } = call.game.scores.table(call);
  const { path } = (await call.openStore()).scores;
  const table = (await readScores(call)).table(name);
  const json = jsonLine({ top: table.entries.map(({ id: _id, ...entry }) => entry), file: path });
  const text = `${formatScoreTable(title, table)}\n\nKept in ${displayPath(path)}`;
  call.output.out(`${call.flags.json ? json : text}\n`);
}

export function scoresCommand({ scores }: GameDefinition): GameCommand {
  return { ...scores, name: 'scores', flags: [...scores.flags, jsonFlag('print the table as JSON')], run: printScores };
}

function reviewInWords(review: Review<GameTypes>): string {
  const costly = new Set(worstMoves(review));
  const lines = review.verdicts.filter((_, move) => move > 0 && costly.has(move)).map(verdictInWords);
  return [review.summary, ...(review.doubt ? [review.doubt] : []), ...lines].join('\n');
}

async function reviewSave(reviewer: Reviewer, call: GameCall<ScriptFlags>): Promise<void> {
  const { game, flags, output } = call;
  const store = await call.openStore();
  const saved = await openSave(call, call.args[0] ?? store.saves.latest());
  if (await shownOnScreen(call, { kind: 'review', game: saved })) return;
  const review = await reviewer(saved.session, { offload: onThisThread((await game.loadJobs?.()) ?? {}) });
  const day = game.daily?.dayOf(saved.session.setup);
  if (day && showsBetterPlay(review, saved.session)) warnOf(await store.stats.addReview(day, saved.session), output);
  output.out(`${flags.json ? jsonLine(review.report) : reviewInWords(review)}\n`);
}

export function reviewCommand({ rules: { name }, viewFlags }: GameDefinition, reviewer: Reviewer): GameCommand {
  return {
    name: 'review',
    description: 'show where a game was won or lost, and go on from there',
    argument: ['[file]', 'a save (default: the latest game)'],
    flags: [jsonFlag('print the figures of every move as JSON'), ...viewFlags],
    examples: [`${name} review`, `${name} review game.json --json`],
    run: (call) => reviewSave(reviewer, call),
  };
}

async function printStats(call: GameCall<ScriptFlags>): Promise<void> {
  if (await shownOnScreen(call, { kind: 'stats' })) return;
  const { stats: file } = await call.openStore();
  const stats = await file.read();
  const { played, daily } = stats.data;
  const games = stats.data.games.map((game) => ({ ...game, save: file.savePathOf(game) }));
  const json = jsonLine({ streak: stats.streaks, played, daily, games, file: file.path });
  warnOf(stats, call.output);
  call.output.out(`${call.flags.json ? json : formatStats(call.game.title, stats, (game) => file.savePathOf(game))}\n`);
}

export function statsCommand({ rules: { name }, viewFlags }: GameDefinition): GameCommand {
  return {
    name: 'stats',
    description: 'show your streak, a calendar of daily games, and past games to review',
    flags: [jsonFlag('print them as JSON'), ...viewFlags],
    examples: [`${name} stats`, `${name} stats --json`],
    run: printStats,
  };
}

async function replayGame(call: GameCall<ScriptFlags>): Promise<void> {
  const saved = await openSave(call);
  if (await shownOnScreen(call, { kind: 'replay', game: saved })) return;
  const audience = { initials: () => saved.initials, isTyped: false, wantsWords: call.flags.plain === true };
  reportAgain(call.game.protocol, saved.session, reporterFor(call, audience, call.output));
}

export function replayCommand({ rules: { name }, viewFlags }: GameDefinition): GameCommand {
  const trace = { syntax: '--trace', help: 'print a line of JSON for each of its commands' };
  return {
    name: 'replay',
    description: 'show a saved game move by move',
    argument: SAVE_ARGUMENT,
    flags: [jsonFlag('print only its result, as JSON'), trace, ...viewFlags],
    examples: [`${name} replay game.json`, `${name} replay game.json --json`],
    run: replayGame,
  };
}
