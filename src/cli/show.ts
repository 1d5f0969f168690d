// The way into the screens. What they need is loaded only when there is a terminal to draw on.

import type { GameTypes } from '../core/game.js';
import type { Background } from '../core/platform.js';
import type { GameDefinition } from '../game-definition.js';
import { GAMES } from '../games/games.js';
import type { App } from '../terminal/app.js';
import type { Host } from '../terminal/host.js';
import type { EntryPoint } from '../terminal/play/flows.js';
import { type Context, callOf, EXIT, type GameCall, type SharedFlags } from './context.js';

/** The terminal, while screens are shown on it. */
interface OpenScreen {
  readonly host: Host;
  readonly background: Background;
  onFault(reason: string): void;
}

/** Holds the terminal while a flow of screens runs. Its last result is left on the main screen. */
export async function showScreens(
  context: Context,
  { ascii }: SharedFlags,
  flow: (screen: OpenScreen) => Promise<void>,
): Promise<void> {
  const { clock, output, openTerminal } = context.machine;
  const { terminal, background } = await openTerminal(ascii === true);
  const host = new (await import('../terminal/host.js')).Host(terminal, clock);
  const faults = new Set<string>();
  const screen = { host, background, onFault: (reason: string) => void faults.add(reason) };
  const status = await host.run(() => flow(screen)).finally(() => background.close());
  context.exitCode = faults.size > 0 && status === EXIT.ran ? EXIT.couldNotRun : status;
  for (const fault of faults) output.err(`${fault}\n`);
  for (const line of [host.exitSummary, host.resumeHint]) if (line) output.out(`${line}\n`);
}

async function appOf(
  { game, flags, files, drawSeed, openStore }: GameCall,
  { host, background, onFault }: OpenScreen,
): Promise<App<GameTypes>> {
  const Advisor = await game.loadAdvisor();
  const store = await openStore();
  const graphics = new (await import('../terminal/graphics.js')).Graphics(host, store.settings);
  await graphics.start(flags.graphics);
  return {
    host,
    store,
    files,
    drawSeed,
    background,
    saveTarget: { path: flags.save, onFault },
    graphics,
    initials: flags.initials,
    newAdvisor: () => new Advisor(background.run),
  };
}

/** Shows the picker, and shows it again whenever a game's screens lead back to it. */
export async function pickGames(context: Context, flags: SharedFlags, screen: OpenScreen): Promise<void> {
  const { pickGame } = await import('../terminal/screens/picker.js');
  const cards = await Promise.all(GAMES.map((game) => game.loadPickerCard()));
  for (;;) {
    const call = callOf(GAMES[await pickGame(screen.host, cards)] as GameDefinition, context, [], flags);
    await call.game.play.prepare(call).onScreen(await appOf(call, screen));
  }
}

export function showGame(call: GameCall, flow: (app: App<GameTypes>) => Promise<void>): Promise<void> {
  const { dataDir, initials, graphics } = call.flags;
  return showScreens(call.context, call.flags, async (screen) => {
    await flow(await appOf(call, screen));
    await pickGames(call.context, { dataDir, initials, graphics }, screen);
  });
}

export async function openScreens(app: App<GameTypes>, entry: EntryPoint<GameTypes>, call: GameCall): Promise<void> {
  await (await call.game.loadScreens()).open(app, entry, call);
}
