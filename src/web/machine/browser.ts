// The browser as the shared layers see a machine: a disk, a clock, other processes and a source of chance.

import { type Cancel, type Clock, idFrom, type System, seedFrom } from '../../core/platform.js';
import { BrowserFiles } from './files.js';
import { StoredTexts } from './stored-texts.js';
import { Tabs } from './tabs.js';

function after(ms: number, run: () => void): Cancel {
  const timer = setTimeout(run, ms);
  return () => clearTimeout(timer);
}

export const CLOCK: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  after,
  soon: (run) => after(0, run),
};

export interface Browser extends System {
  readonly files: BrowserFiles;
  readonly stored: StoredTexts;
  readonly tabs: Tabs;
  newSeed(): string;
}

/** `onTrouble` is called when the storage stops taking the player's work, and when it starts again. */
export async function openBrowser(onTrouble: () => void): Promise<Browser> {
  const stored = new StoredTexts(onTrouble);
  const tabs = await Tabs.join();
  return {
    files: new BrowserFiles(stored),
    stored,
    tabs,
    clock: CLOCK,
    processId: tabs.id,
    isRunning: (id) => tabs.isOpen(id),
    newId: () => idFrom(Math.random),
    newSeed: () => seedFrom(Math.random),
  };
}
