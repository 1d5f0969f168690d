// Whether a win can be bettered, for the words that dare a friend.

import type { GameTypes } from '../core/game.js';
import type { Session } from '../core/session.js';
import type { Player } from './player.js';

/** A page waits no longer than this for a proof. */
const PATIENCE_MS = 1500;

/** Whether it is proved that no win from the same start is shorter. */
export async function isAtPar<T extends GameTypes>(
  { game, background, frontEnd }: Player<T>,
  session: Session<T>,
): Promise<boolean> {
  const { outcome, moves } = session.result;
  if (outcome !== 'won' || !game.provedPar) return false;
  const search = new AbortController();
  const tooLate = new Promise<undefined>((giveUp) => {
    const cancel = frontEnd.clock.after(PATIENCE_MS, () => giveUp(undefined));
    search.signal.addEventListener('abort', cancel);
  });
  const par = await Promise.race([game.provedPar(session, background.run, search.signal), tooLate]);
  search.abort();
  return par === moves;
}
