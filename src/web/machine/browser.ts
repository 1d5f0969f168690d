// The browser as the shared layers see a machine: a disk, a clock, other processes and a source of chance.

import type { Cancel, Clock, System } from '../../core/platform.js';
import { BrowserFiles } from './files.js';
import { StoredTexts } from './stored-texts.js';
import { randomNumbers, Tabs } from './tabs.js';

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
    // `crypto.randomUUID` is missing from a page that came by plain HTTP.
    newId: () =>
      randomNumbers(4)
        .map((part) => part.toString(16).padStart(8, '0'))
        .join('-'),
    newSeed: () => String(100_000 + (Number(randomNumbers(1)) % 900_000)),
  };
}
