import { jsonFlag } from '../core/flags.js';
import { jsonLine } from '../core/text.js';
import type { GameDefinition, NamedUsage } from '../game-definition.js';
import { formatStats } from '../script/listings.js';
import { type GameCall, warnOf } from './context.js';
import { type ScriptFlags, wantsScreen } from './script-flags.js';
import { openScreens, showGame } from './show.js';

export function statsUsage({ rules: { name }, viewFlags }: GameDefinition): NamedUsage {
  return {
    name: 'stats',
    description: 'show your streak, a calendar of daily games, and past games to review',
    flags: [jsonFlag('print them as JSON'), ...viewFlags],
    examples: [`${name} stats`, `${name} stats --json`],
  };
}

export async function printStats(call: GameCall<ScriptFlags>): Promise<void> {
  if (wantsScreen(call)) return showGame(call, (app) => openScreens(app, { kind: 'stats' }, call));
  const { stats: file } = await call.openStore();
  const stats = await file.read();
  const { played, daily } = stats.data;
  const games = stats.data.games.map((game) => ({ ...game, save: file.savePathOf(game) }));
  const json = jsonLine({ streak: stats.streaks, played, daily, games, file: file.path });
  warnOf(stats, call.output);
  call.output.out(`${call.flags.json ? json : formatStats(call.game.title, stats, (game) => file.savePathOf(game))}\n`);
}
