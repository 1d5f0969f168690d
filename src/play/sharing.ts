// The page that gives a game's code, in a message that can be sent as it is.

import { whenChecked } from '../core/checked.js';
import type { GameTypes } from '../core/game.js';
import { dareOf, featOf, featWithHelp, hasPlayed } from '../core/rival.js';
import { DEFAULT_INITIALS } from '../core/score-table.js';
import type { Session } from '../core/session.js';
import { type Notice, warningNotice } from './controls.js';
import type { Exit } from './ending.js';
import { askInitials, type InitialsState, likelyInitials } from './pages/initials.js';
import { ask, type Show } from './pages/page.js';
import { isAtPar } from './par.js';
import type { Player } from './player.js';

export interface ShareState {
  /** One holds the code, and may be far wider than the screen. */
  readonly lines: readonly string[];
  /** Why the lines have no code, if they have none. */
  readonly notice?: Notice | undefined;
}

export interface SharePages {
  readonly share: Show<ShareState>;
  /** The prompt for initials, as that page opens it. */
  readonly signing: Show<InitialsState>;
}

type ShareChoice = 'back' | 'initials';

const BACK: Exit<ShareChoice> = { keys: ['escape', 'enter', 'c'], does: 'back', answer: 'back' };

/** The lines hold no double quote and no `!`, so that a shell takes the whole message between double quotes. */
async function resultLines<T extends GameTypes>(
  player: Player<T>,
  session: Session<T>,
  dayLines?: readonly string[],
): Promise<string[]> {
  const { rival, result } = session;
  const heading = `Perilune: ${player.game.title}`;
  const answer = rival && hasPlayed(rival) ? `You ${featOf(rival.session)}.` : undefined;
  if (dayLines) return [...dayLines, ...(answer ? [`This is my answer. ${answer}`] : [])];
  if (result.moves === 0) return [heading, 'Here is a game for you. Can you win it?'];
  const ending = answer ?? dareOf(session, await isAtPar(player, session));
  return [heading, `I ${featWithHelp(session)}. ${ending}`];
}

/** The code has a line to itself, so that it is easy to select, and seldom wraps. */
function withCode<T extends GameTypes>(
  { site, isOnSite }: Player<T>,
  lines: readonly string[],
  code: string,
): string[] {
  const how = "run 'perilune open' and paste this message:";
  if (!site) return [...lines, `To play it, ${how}`, code];
  const link = `${site.replace(/#.*/, '')}#${code}`;
  return isOnSite ? [link, ...lines] : [...lines, `To play it, follow the link, or ${how}`, link];
}

/** Shows a message, and has it copied where that can be done. */
export function showMessage<T extends GameTypes>(
  player: Player<T>,
  show: Show<ShareState>,
  message: ShareState,
  exits: readonly Exit<ShareChoice>[] = [BACK],
): Promise<ShareChoice> {
  player.frontEnd.share?.(message.lines.join('\n'));
  return ask(show, message, exits);
}

function signingExit(initials: string | undefined): Exit<ShareChoice> {
  const does = initials && initials !== DEFAULT_INITIALS ? `change initials (${initials})` : 'add your initials';
  return { keys: ['i'], does, answer: 'initials' };
}

/** Shows the message with a game's code, made afresh if the initials change. `dayLines` tell of a day's game. */
export async function showCode<T extends GameTypes>(
  player: Player<T>,
  pages: SharePages,
  session: Session<T>,
  dayLines?: readonly string[],
): Promise<void> {
  const { makeCode } = await import('../core/codes/code.js');
  const lines = await resultLines(player, session, dayLines);
  player.store.shared.keep(player.store.newGame(session));
  for (;;) {
    const initials = likelyInitials(player);
    const code = await whenChecked(makeCode(player.game, session, initials));
    const choice = await (code.ok
      ? showMessage(player, pages.share, { lines: withCode(player, lines, code.value) }, [signingExit(initials), BACK])
      : showMessage(player, pages.share, { lines, notice: warningNotice(code.reason) }));
    if (choice === 'back') return;
    const given = await askInitials(pages.signing, player, { escapeGoesOn: true });
    player.initials = given === DEFAULT_INITIALS ? undefined : given;
  }
}
