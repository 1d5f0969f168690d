// The page that gives a game's code, in a message that can be sent as it is.

import { whenChecked } from '../core/checked.js';
import type { GameTypes } from '../core/game.js';
import { featOf, featWithHelp, hasPlayed } from '../core/rival.js';
import type { Session } from '../core/session.js';
import { type Notice, warningNotice } from './controls.js';
import type { Exit } from './ending.js';
import { likelyInitials } from './pages/initials.js';
import { ask, type Show } from './pages/page.js';
import type { Player } from './player.js';

export interface ShareState {
  /** The last holds the code, and may be far wider than the screen. */
  readonly lines: readonly string[];
  /** Why the lines have no code, if they have none. */
  readonly notice?: Notice | undefined;
}

const BACK: Exit<'back'> = { keys: ['escape', 'enter', 'c'], does: 'back', answer: 'back' };

/** The lines hold no double quote and no `!`, so that a shell takes the whole message between double quotes. */
function resultLines<T extends GameTypes>(title: string, session: Session<T>, dayLines?: readonly string[]): string[] {
  const { rival, result } = session;
  const answer = rival && hasPlayed(rival) ? `You ${featOf(rival.session)}. Your turn.` : undefined;
  if (dayLines) return [...dayLines, ...(answer ? [answer] : [])];
  if (result.moves === 0) return [`Perilune: ${title}`, 'Here is a game for you. Can you win it?'];
  return [`Perilune: ${title}`, `I ${featWithHelp(session)}. ${answer ?? 'Can you do better?'}`];
}

/** The code has a line to itself, so that it is easy to select, and seldom wraps. */
function codeLines(code: string, site: string | undefined): string[] {
  const how = "run 'perilune open' and paste this message:";
  return site
    ? [`To play it, follow the link, or ${how}`, `${site.replace(/#.*/, '')}#${code}`]
    : [`To play it, ${how}`, code];
}

async function messageOf<T extends GameTypes>(
  player: Player<T>,
  session: Session<T>,
  lines: readonly string[],
): Promise<ShareState> {
  const { makeCode } = await import('../core/codes/code.js');
  const code = await whenChecked(makeCode(player.game, session, likelyInitials(player)));
  if (!code.ok) return { lines, notice: warningNotice(code.reason) };
  return { lines: [...lines, ...codeLines(code.value, player.site)] };
}

/** Shows a message until the player goes back, and has it copied where that can be done. */
export async function showMessage<T extends GameTypes>(
  player: Player<T>,
  show: Show<ShareState>,
  message: ShareState,
): Promise<void> {
  player.frontEnd.share?.(message.lines.join('\n'));
  await ask(show, message, [BACK]);
}

/** Shows the message with a game's code. A day's game has lines of its own to stand above the code. */
export async function showCode<T extends GameTypes>(
  player: Player<T>,
  show: Show<ShareState>,
  session: Session<T>,
  dayLines?: readonly string[],
): Promise<void> {
  await showMessage(player, show, await messageOf(player, session, resultLines(player.game.title, session, dayLines)));
}
