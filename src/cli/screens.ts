// The way into the full-screen games. Everything from here on is loaded only when there is a terminal to draw on.

import type { Seeded } from '../core/seed.js';
import type { DispersalLaunch } from '../dispersal/launch.js';
import { DISPERSAL_POSTER } from '../dispersal/screens/poster.js';
import type { LunarLaunch } from '../lunar/launch.js';
import { LUNAR_POSTER } from '../lunar/screens/poster.js';
import { dataFolder } from '../storage/data-folder.js';
import type { App } from '../terminal/app.js';
import { Threads } from '../terminal/background.js';
import { detectCapabilities } from '../terminal/capabilities.js';
import { Host } from '../terminal/host.js';
import { pickGame } from '../terminal/screens/picker.js';
import { Tty } from '../terminal/tty.js';
import type { Context, GlobalFlags } from './context.js';
import { settleSeed } from './options.js';

export interface ScreenFlags extends GlobalFlags {
  readonly graphics?: string;
}

async function show(flow: (app: App) => Promise<void>, flags: ScreenFlags, context: Context): Promise<void> {
  const host = new Host(new Tty(), detectCapabilities(process.stdout, process.env, flags.ascii === true));
  const background = new Threads(new URL('./worker.js', import.meta.url));
  const app = {
    host,
    background,
    folder: dataFolder(flags.dataDir),
    wantsPixels: flags.graphics === undefined ? undefined : flags.graphics === 'pixel',
  };
  context.exitCode = await host.run(() => flow(app)).finally(() => background.close());
  if (host.farewell) context.output.out(`${host.farewell}\n`);
}

async function lunar(app: App, launch: LunarLaunch): Promise<void> {
  await (await import('../lunar/screens/flow.js')).lunarFlow(app, launch);
}

async function dispersal(app: App, launch: DispersalLaunch): Promise<void> {
  await (await import('../dispersal/screens/flow.js')).dispersalFlow(app, launch);
}

export function showLunar(launch: LunarLaunch, flags: GlobalFlags, context: Context): Promise<void> {
  return show((app) => lunar(app, launch), flags, context);
}

export function showDispersal(launch: DispersalLaunch, flags: GlobalFlags, context: Context): Promise<void> {
  return show((app) => dispersal(app, launch), flags, context);
}

export function showPicker(flags: GlobalFlags, context: Context): Promise<void> {
  const games = [
    { ...LUNAR_POSTER, play: lunar },
    { ...DISPERSAL_POSTER, play: (app: App, seeded: Seeded) => dispersal(app, { ...seeded, timer: true }) },
  ];
  return show(async (app) => (await pickGame(app.host, games)).play(app, settleSeed(undefined)), flags, context);
}
