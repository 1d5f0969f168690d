// The commands that start a game: play, daily, campaign and resume. Each goes to the screens in a terminal, and reads
// a script anywhere else.

import { type Campaign, MAX_STARS, type Mission } from '../core/campaign.js';
import { orThrow } from '../core/checked.js';
import type { Daily } from '../core/daily.js';
import { type Day, localDay, parseDay } from '../core/days.js';
import type { GameDefinition } from '../core/definition.js';
import { INITIALS_FLAG } from '../core/flags.js';
import type { GameTypes } from '../core/game.js';
import { parseWhole } from '../core/numbers.js';
import { fixedSetup } from '../core/protocol.js';
import type { Session } from '../core/session.js';
import { jsonLine } from '../core/text.js';
import type { LoadedGame } from '../storage/save-files.js';
import { type GameCall, type GameCommand, readScores, warnOf } from './context.js';
import { checkSavePath, playScript, type ScriptFlags, shownOnScreen } from './scripted-play.js';

export const SAVE_ARGUMENT = ['[file]', 'a save (default: the autosave)'] as const;

export async function playGames(call: GameCall<ScriptFlags>): Promise<void> {
  const { play } = call.game;
  play.check?.(call);
  checkSavePath(call, call.args[0]);
  if (!(await shownOnScreen(call, { kind: 'play' }))) await playScript(play.byScript(call), call);
}

export function playCommand({ play, viewFlags }: GameDefinition): GameCommand {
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

export function dailyCommand({ rules: { name }, viewFlags }: GameDefinition, daily: Daily<GameTypes>): GameCommand {
  const help = "another day's game; a day counts for the streak only if it is first opened on that day";
  return {
    name: 'daily',
    description: "play today's game, which is the same for everyone",
    flags: [{ syntax: '--date <YYYY-MM-DD>', help, parse: parseDay }, INITIALS_FLAG, ...viewFlags],
    examples: [`${name} daily`, `${name} daily --date 2027-01-04 --script moves.txt --json`],
    takesScript: true,
    run: (call) => playDaily(daily, call),
  };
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

export function campaignCommand(
  { rules: { name }, viewFlags }: GameDefinition,
  campaign: Campaign<GameTypes>,
): GameCommand {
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

export async function openSave(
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

export function resumeCommand({ rules: { name }, viewFlags }: GameDefinition): GameCommand {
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
