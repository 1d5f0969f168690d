// What `play`, `resume` and `replay` do. Each goes to the screens in a terminal, and to plain text anywhere else.

import { orThrow } from '../core/checked.js';
import type { GameTypes } from '../core/game.js';
import { momentsOf } from '../core/record.js';
import type { Session } from '../core/session.js';
import type { Playable, PlayCommand } from '../game-definition.js';
import { reportAgain } from '../script/reporters.js';
import type { LoadedGame } from '../storage/save-files.js';
import { type GameCall, warnOf } from './context.js';
import { checkSavePath, reporterFor, type ScriptFlags, wantsScreen } from './script-flags.js';
import { ScriptedPlay } from './scripted-play.js';
import { openScreens, showGame } from './show.js';

export async function runPlayable(playable: Playable<GameTypes>, call: GameCall<ScriptFlags>): Promise<void> {
  checkSavePath(call, playable.reads);
  if (wantsScreen(call)) return showGame(call, playable.onScreen);
  const setup = await playable.byScript();
  if (setup) await new ScriptedPlay(setup, call).run();
}

export function playGames(command: PlayCommand<GameTypes, object>, call: GameCall<ScriptFlags>): Promise<void> {
  return runPlayable(command.prepare(call), call);
}

export async function openSave(
  { args, flags, output, openStore }: GameCall,
  path: string | undefined = args[0],
): Promise<LoadedGame<GameTypes>> {
  const game = orThrow((await openStore()).saves.open(path));
  warnOf(game, output);
  return { ...game, initials: flags.initials ?? game.initials };
}

export async function resumeGame(call: GameCall<ScriptFlags>): Promise<void> {
  const saved = await openSave(call);
  const { id, initials, session } = saved;
  const sessionOf = (round: number): Session<GameTypes> =>
    round === 1 ? session : call.game.restart(session.setup, round, call.drawSeed);
  const playable: Playable<GameTypes> = {
    byScript: () => ({ id, initials, questions: () => [], session: sessionOf }),
    onScreen: (app) => openScreens(app, { kind: 'saved', game: saved }, call),
  };
  await runPlayable(playable, call);
}

export async function replayGame(call: GameCall<ScriptFlags>): Promise<void> {
  const saved = await openSave(call);
  const { flags } = call;
  if (!wantsScreen(call)) {
    const reporter = reporterFor(
      call,
      { initials: () => saved.initials, isTyped: false, wantsWords: flags.plain === true },
      call.output,
    );
    return reportAgain(call.game.protocol, saved.session, reporter);
  }
  await showGame(call, async (app) => {
    const { ReplayScreen } = await import('../terminal/play/replay-screen.js');
    const ui = (await call.game.loadScreens()).replayUi(app, saved, call);
    await app.host.show(() => new ReplayScreen(app.host, ui, momentsOf(saved.session)));
  });
}
