// The commands that games share. Play, daily, campaign and resume start a game, and scores, review, stats and replay
// look back on one. All but scores go to the screens in a terminal, and use plain text anywhere else.

import { Command } from 'commander';
import { type Review, showsBetterPlay, verdictInWords, worstMoves } from '../core/advice.js';
import { type Campaign, MAX_STARS, type Mission } from '../core/campaign.js';
import { InputError, orThrow } from '../core/checked.js';
import type { Daily } from '../core/daily.js';
import { type Day, localDay, parseDay } from '../core/days.js';
import type { EditCommand, GameDefinition, NamedUsage } from '../core/definition.js';
import { displayPath } from '../core/files.js';
import { GRAPHICS_FLAG, INITIALS_FLAG, jsonFlag } from '../core/flags.js';
import type { GameTypes } from '../core/game.js';
import { parseWhole } from '../core/numbers.js';
import { fixedSetup } from '../core/protocol.js';
import type { Session } from '../core/session.js';
import { jsonLine } from '../core/text.js';
import { formatScoreTable, formatStats } from '../script/listings.js';
import { reportAgain } from '../script/reporters.js';
import type { LoadedGame } from '../storage/save-files.js';
import type { LoadedScores } from '../storage/score-file.js';
import {
  type Context,
  callOf,
  commandOf,
  EXIT,
  type GameCall,
  HEADINGS,
  offloadOf,
  warnOf,
  withExamples,
} from './context.js';
import {
  addScriptFlags,
  checkSavePath,
  playScript,
  reporterFor,
  type ScriptFlags,
  shownOnScreen,
} from './scripted-play.js';

interface GameCommand extends NamedUsage {
  /** The command plays a game, and so has the flags of scripts too. */
  readonly takesScript?: boolean;
  /** Where `--help` lists it, if not under playing. */
  readonly heading?: string;
  /** Gives `unmet` if what was asked for does not exist. */
  run(call: GameCall): Promise<void> | Promise<'unmet' | undefined>;
}

const SAVE_ARGUMENT = ['[file]', 'a save (default: the autosave)'] as const;

export async function playGames(call: GameCall<ScriptFlags>): Promise<void> {
  const { play } = call.game;
  play.check?.(call);
  checkSavePath(call, call.args[0]);
  if (!(await shownOnScreen(call, { kind: 'play' }))) await playScript(play.byScript(call), call);
}

function playCommand({ play, viewFlags }: GameDefinition): GameCommand {
  return {
    ...play,
    name: 'play',
    description: 'play by keyboard, or by a script on standard input (the default command)',
    flags: [...play.flags, ...viewFlags],
    takesScript: true,
    run: playGames,
  };
}

async function playDaily(daily: Daily<GameTypes>, call: GameCall<ScriptFlags & { date?: Day }>): Promise<void> {
  const { flags, context } = call;
  const day = flags.date ?? localDay(context.machine.clock.date());
  checkSavePath(call);
  if (!(await shownOnScreen(call, { kind: 'daily', day })))
    await playScript(fixedSetup(daily.start(day), flags.initials), call);
}

function dailyCommand({ rules: { name }, viewFlags }: GameDefinition, daily: Daily<GameTypes>): GameCommand {
  const help = "another day's game; a day counts for the streak only if it is first opened on that day";
  const initials = { ...INITIALS_FLAG, help: '1 to 3 letters for its save and its code; a daily game has no top 5' };
  return {
    name: 'daily',
    description: "play today's game, which is the same for everyone",
    flags: [{ syntax: '--date <YYYY-MM-DD>', help, parse: parseDay }, initials, ...viewFlags],
    examples: [`${name} daily`, `${name} daily --date 2027-01-04 --script moves.txt --json`],
    takesScript: true,
    run: (call) => playDaily(daily, call),
  };
}

async function readScores({ openStore, output }: GameCall): Promise<LoadedScores> {
  const scores = await (await openStore()).scores.read();
  warnOf(scores, output);
  return scores;
}

async function listMissions(all: readonly Mission<GameTypes>[], call: GameCall): Promise<void> {
  const scores = await readScores(call);
  const missions = all.map(({ number, name, briefing }) => ({ number, name, briefing, stars: scores.starsOf(number) }));
  const lines = missions.map(
    ({ number, name, stars }) => `${String(number).padStart(2)}  ${'*'.repeat(stars).padEnd(MAX_STARS, '.')}  ${name}`,
  );
  const text = [...lines, `Play one by its number: ${call.game.rules.name} campaign 1`].join('\n');
  call.output.out(`${call.flags.json ? jsonLine({ missions }) : text}\n`);
}

async function playMission(campaign: Campaign<GameTypes>, call: GameCall<ScriptFlags>): Promise<void> {
  const missions = campaign.read(call.files);
  const [typed] = call.args;
  const number =
    typed === undefined ? undefined : orThrow(parseWhole(typed, 'A mission', { min: 1, max: missions.length }));
  checkSavePath(call);
  if (await shownOnScreen(call, { kind: 'campaign', number })) return;
  const mission = missions.find((candidate) => candidate.number === number);
  await (mission ? playScript(fixedSetup(mission.start()), call) : listMissions(missions, call));
}

function campaignCommand({ rules: { name }, viewFlags }: GameDefinition, campaign: Campaign<GameTypes>): GameCommand {
  return {
    name: 'campaign',
    description: 'play the missions, each with one new idea',
    argument: ['[mission]', 'the number of a mission; without one, they are listed'],
    flags: viewFlags,
    examples: [`${name} campaign`, `${name} campaign 1 --script moves.txt --json`],
    takesScript: true,
    run: (call) => playMission(campaign, call),
  };
}

async function openSave(
  { args, flags, output, openStore }: GameCall,
  path: string | undefined = args[0],
): Promise<LoadedGame<GameTypes>> {
  const game = orThrow((await openStore()).saves.open(path));
  warnOf(game, output);
  return { ...game, initials: flags.initials ?? game.initials };
}

async function resumeGame(call: GameCall<ScriptFlags>): Promise<void> {
  const saved = await openSave(call);
  const { id, initials, session } = saved;
  const sessionOf = (round: number): Session<GameTypes> =>
    round === 1 ? session : call.game.restart(session.setup, round, call.drawSeed);
  checkSavePath(call);
  if (!(await shownOnScreen(call, { kind: 'resume', game: saved })))
    await playScript({ id, initials, questions: () => [], session: sessionOf }, call);
}

function resumeCommand({ rules: { name }, viewFlags }: GameDefinition): GameCommand {
  return {
    name: 'resume',
    description: 'go on with a saved game, by keyboard or by script',
    argument: SAVE_ARGUMENT,
    flags: [INITIALS_FLAG, ...viewFlags],
    examples: [`${name} resume`, `${name} resume game.json --script more.txt --save game.json`],
    takesScript: true,
    run: resumeGame,
  };
}

type Reviewer = NonNullable<GameDefinition['review']>;

async function printScores(call: GameCall): Promise<void> {
  const { name, title } = call.game.scores.table(call);
  const { path } = (await call.openStore()).scores;
  const table = (await readScores(call)).table(name);
  const json = jsonLine({ top: table.entries.map(({ id: _id, ...entry }) => entry), file: path });
  const text = `${formatScoreTable(title, table)}\n\nKept in ${displayPath(path)}`;
  call.output.out(`${call.flags.json ? json : text}\n`);
}

function scoresCommand({ scores }: GameDefinition): GameCommand {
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
  const review = await reviewer(saved.session, { offload: await offloadOf(call) });
  const day = game.daily?.dayOf(saved.session.setup);
  if (day && showsBetterPlay(review, saved.session)) warnOf(await store.stats.addReview(day, saved.session), output);
  output.out(`${flags.json ? jsonLine(review.report) : reviewInWords(review)}\n`);
}

function reviewCommand({ rules: { name }, viewFlags }: GameDefinition, reviewer: Reviewer): GameCommand {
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

function statsCommand({ rules: { name }, viewFlags }: GameDefinition): GameCommand {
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

function replayCommand({ rules: { name }, viewFlags }: GameDefinition): GameCommand {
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

async function openEditor({ check, withoutScreen }: EditCommand<object>, call: GameCall<ScriptFlags>): Promise<void> {
  check(call);
  if (await shownOnScreen(call, { kind: 'edit' })) return;
  const cause = call.flags.plain ? 'has no plain mode' : 'needs a terminal, and not a pipe or a file';
  throw new InputError(`The editor ${cause}. ${withoutScreen}`);
}

function editCommand({ viewFlags }: GameDefinition, edit: EditCommand<object>): GameCommand {
  return { ...edit, name: 'edit', flags: [...edit.flags, ...viewFlags], run: (call) => openEditor(edit, call) };
}

async function shareSave(call: GameCall): Promise<void> {
  const saved = await openSave(call, call.args[0] ?? (await call.openStore()).saves.latest());
  await (await import('./code-commands.js')).printCode(saved, call);
}

function shareCommand({ rules: { name } }: GameDefinition): GameCommand {
  return {
    name: 'share',
    description: "print a game's code, which a friend opens with: perilune open CODE",
    argument: ['[file]', 'a save (default: the latest game)'],
    flags: [{ ...INITIALS_FLAG, help: '1 to 3 letters, which your friend sees' }],
    examples: [`${name} share`, `${name} share game.json --initials ABC`],
    run: shareSave,
  };
}

/** Plays the code of any game. What was pasted may have words that begin with a dash, so those are let through. */
export function openCommand(context: Context): Command {
  const command = commandOf({
    name: 'open',
    description: "play a friend's code, and try to beat their game",
    argument: ['[text...]', 'the code, or the message or link that holds it; without one, the game asks'],
    flags: [INITIALS_FLAG, GRAPHICS_FLAG],
    examples: [
      'perilune open',
      'perilune open "$(lunar share)"',
      'perilune open "$(cat message.txt)" --script moves.txt --json',
    ],
  });
  addScriptFlags(command, [...new Set(context.bundle.games.flatMap(({ outcomes }) => outcomes))]);
  return command.allowUnknownOption().action(async () => {
    await (await import('./code-commands.js')).openCode(command.args, command.optsWithGlobals(), context);
  });
}

/** A game gets a command for each of the parts that it has. */
function commandsOf(game: GameDefinition): GameCommand[] {
  const { daily, campaign, review, edit } = game;
  const tools = [...(edit ? [editCommand(game, edit)] : []), ...game.tools];
  return [
    playCommand(game),
    daily && dailyCommand(game, daily),
    campaign && campaignCommand(game, campaign),
    resumeCommand(game),
    shareCommand(game),
    review && reviewCommand(game, review),
    replayCommand(game),
    statsCommand(game),
    scoresCommand(game),
    ...tools.map((tool) => ({ ...tool, heading: HEADINGS.tools })),
  ].filter((command) => command !== undefined);
}

export function gameCommand(game: GameDefinition, context: Context): Command {
  const parent = new Command(game.rules.name).description(`${game.title}: ${game.tagline}`);
  for (const { run, takesScript, heading = '', ...usage } of commandsOf(game)) {
    const command = commandOf(usage).helpGroup(heading);
    if (takesScript) addScriptFlags(command, game.outcomes);
    command.action(async () => {
      const call = callOf(game, context, command.args, command.optsWithGlobals());
      if ((await run({ ...call, isNamed: parent.args[0] === usage.name })) === 'unmet') context.exitCode = EXIT.unmet;
    });
    parent.addCommand(command, { isDefault: usage.name === 'play' });
  }
  return withExamples(parent, game.examples);
}
