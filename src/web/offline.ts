// Starts the service worker, which fetches the whole page. That waits until the player has something to do, so that it
// never holds up a game.

import type { Cancel } from '../core/platform.js';
import { CLOCK } from './machine/browser.js';

const DELAYS_MS = { soon: 1000, later: 4000 };

let wanted: keyof typeof DELAYS_MS | false = false;
let cancel: Cancel | undefined;

/** A browser may have no service workers, or refuse them. The page then needs its host. */
async function register(): Promise<void> {
  await navigator.serviceWorker.register('service-worker.js');
}

export function keepForOffline(when: typeof wanted): void {
  if (when === wanted) return;
  wanted = when;
  cancel?.();
  if (when) cancel = CLOCK.after(DELAYS_MS[when], () => register().catch(() => undefined));
}
