import type { Background } from '../../core/platform.js';
import type { Terminal } from '../../terminal/terminal.js';
import { detectCapabilities } from './capabilities.js';
import { Threads } from './threads.js';
import { Tty } from './tty.js';
import { pauseOptimisers } from './v8-flags.js';

export async function openTerminal(
  ascii: boolean,
  worker: URL,
): Promise<{ terminal: Terminal; background: Background }> {
  pauseOptimisers();
  return { terminal: new Tty(await detectCapabilities(ascii)), background: new Threads(worker) };
}
