// The way from the command line into the screens. Only a bundle that can draw holds this file. Ink and chalk read the
// environment as they load, so all that uses them is imported only after the terminal has been opened.

import type { GameDefinition } from '../core/definition.js';
import type { GameTypes } from '../core/game.js';
import type { Background } from '../core/platform.js';
import type { Session } from '../core/session.js';
import { SCREENS } from '../games/screens.js';
import { openTerminal } from '../node/terminal/tty.js';
import type { Entry } from '../play/flow.js';
import type { CodeRequest } from '../play/pages/code-prompt.js';
import type { App, GameScreens } from '../terminal/game-screens.js';
import type { Host } from '../terminal/host.js';
import type { Terminal } from '../terminal/terminal.js';
import { type Context, callOf, EXIT, type GameCall, type Screens, type SharedFlags } from './context.js';

/** Each game's screens by the game's name. They are loaded only when the game is shown. */
type ScreensByGame = Readonly<Record<string, () => Promise<GameScreens>>>;
type OpenTerminal = (ascii: boolean) => Promise<{ readonly terminal: Terminal; readonly background: Background }>;

/** The terminal, while screens are shown on it. */
interface Stage {
  readonly host: Host;
  readonly background: Background;
  /** Hears of a fault that no screen can show, which is printed at the end. */
  onFault(reason: string): void;
}

async function appOf(call: GameCall, { host, background, onFault }: Stage): Promise<App<GameTypes>> {
  const { game, flags, files, drawSeed } = call;
  const Advisor = await game.loadAdvisor?.();
  const store = await call.openStore();
  const { Graphics } = await import('../terminal/graphics.js');
  const { Remembered } = await import('../storage/settings.js');
  const remembered = await Remembered.read(store.settings, (text) => host.warn(text));
  const graphics = new Graphics(host, remembered, game.rules.name, flags);
  return {
    game,
    loadGames: async () => call.context.bundle.games,
    site: call.context.machine.site,
    host,
    frontEnd: host,
    store,
    remembered,
    files,
    drawSeed,
    background,
    graphics,
    saveTarget: { path: flags.save, onFault },
    initials: flags.initials,
    newAdvisor: () => Advisor && new Advisor(background.run),
  };
}

/** The flags that still hold when the player goes on to another game. */
function flagsOfEveryGame({ flags: { dataDir, initials, graphics, ascii } }: GameCall): SharedFlags {
  return { dataDir, initials, graphics, ascii };
}

export class TerminalScreens implements Screens {
  constructor(
    private readonly byGame: ScreensByGame,
    private readonly openTerminal: OpenTerminal,
  ) {}

  has({ rules }: GameDefinition): boolean {
    return Object.hasOwn(this.byGame, rules.name);
  }

  pickGame(context: Context, flags: SharedFlags): Promise<void> {
    return this.holdTerminal(context, flags, (stage) => this.pickForEver(context, flags, stage));
  }

  askCode(context: Context, flags: SharedFlags): Promise<void> {
    return this.holdTerminal(context, flags, async (stage) => {
      await this.openCode({}, context, flags, stage);
      await this.pickForEver(context, flags, stage);
    });
  }

  showGame(call: GameCall, entry: Entry<GameTypes>): Promise<void> {
    return this.holdTerminal(call.context, call.flags, async (stage) => {
      await this.runFlow(call, entry, stage);
      await this.pickForEver(call.context, flagsOfEveryGame(call), stage);
    });
  }

  private screensOf({ rules }: GameDefinition): Promise<GameScreens> {
    return (this.byGame[rules.name] as ScreensByGame[string])();
  }

  private async runFlow(call: GameCall, entry: Entry<GameTypes>, stage: Stage): Promise<void> {
    const app = await appOf(call, stage);
    const challenge = await (await this.screensOf(call.game)).open(app, call).run(entry);
    if (challenge) await this.runChallenge(challenge, call.context, flagsOfEveryGame(call), stage);
  }

  private async runChallenge(
    session: Session<GameTypes>,
    context: Context,
    flags: SharedFlags,
    stage: Stage,
  ): Promise<void> {
    const game = context.bundle.games.find(({ rules }) => rules.name === session.game.name) as GameDefinition;
    await this.runFlow(callOf(game, context, [], flags), { kind: 'challenge', session }, stage);
  }

  private async openCode(request: CodeRequest, context: Context, flags: SharedFlags, stage: Stage): Promise<void> {
    const { askCode } = await import('../play/pages/code-prompt.js');
    const { codePromptPage } = await import('../terminal/screens/code-screens.js');
    const { files, clock } = context.machine;
    const sources = { games: context.bundle.games, files, clock, offload: stage.background.run };
    const challenge = await askCode(codePromptPage(stage.host), sources, request);
    if (challenge) await this.runChallenge(challenge, context, flags, stage);
  }

  /** Shows the picker, and shows it again whenever a game's screens lead back to it. */
  private async pickForEver(context: Context, flags: SharedFlags, stage: Stage): Promise<void> {
    const { cardOf, pickGame } = await import('../terminal/screens/picker.js');
    const games = context.bundle.games.filter((game) => this.has(game));
    const cards = await Promise.all(games.map(async (game) => (await this.screensOf(game)).card ?? cardOf(game)));
    for (;;) {
      const choice = await pickGame(stage.host, cards);
      if (typeof choice === 'object') await this.openCode(choice, context, flags, stage);
      else await this.runFlow(callOf(games[choice] as GameDefinition, context, [], flags), { kind: 'play' }, stage);
    }
  }

  /** Holds the terminal while `show` runs. The last result is then printed, so that it stays in sight. */
  private async holdTerminal(
    context: Context,
    flags: SharedFlags,
    show: (stage: Stage) => Promise<void>,
  ): Promise<void> {
    const { clock, output } = context.machine;
    const { terminal, background } = await this.openTerminal(flags.ascii === true);
    const { Host } = await import('../terminal/host.js');
    const host = new Host(terminal, clock);
    const faults = new Set<string>();
    const stage = { host, background, onFault: (reason: string) => void faults.add(reason) };
    const status = await host.run(() => show(stage)).finally(() => background.close());
    context.exitCode = faults.size > 0 && status === EXIT.ran ? EXIT.couldNotRun : status;
    for (const fault of faults) output.err(`${fault}\n`);
    for (const line of [host.exitSummary, host.shared && `\n${host.shared}`, host.resumeHint])
      if (line) output.out(`${line}\n`);
  }
}

/** `worker` is the script of a background thread. */
export function screensOfThisProcess(worker: URL): Screens {
  return new TerminalScreens(SCREENS, (ascii) => openTerminal(ascii, worker));
}
