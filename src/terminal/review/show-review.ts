import { type Review, rewoundTo, showsBetterPlay } from '../../core/advice.js';
import type { GameTypes } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import type { Notice } from '../../play/controls.js';
import type { App } from '../app.js';
import { ReviewScreen, type ReviewUi } from './review-screen.js';

export const GOING_ON: Notice = { text: 'Go on from here. This is practice, and is not ranked.', tone: 'gold' };

/** Gives the game to go on with, if the player asks for that. */
export async function showReview<T extends GameTypes>(
  { host, store }: App<T>,
  ui: ReviewUi<T>,
  session: Session<T>,
): Promise<Session<T> | undefined> {
  let counting: Promise<void> | undefined;
  const countAsHint = (review: Review<T>): void => {
    if (ui.day === undefined || !showsBetterPlay(review, session)) return;
    counting ??= store.stats.addReview(ui.day, session).then(({ warning }) => host.warn(warning));
  };
  const move = await host.show<number | undefined>((done) => new ReviewScreen(host, ui, done, countAsHint));
  await counting;
  return move === undefined ? undefined : rewoundTo(session, move);
}
