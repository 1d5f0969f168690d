// A game on the board that is being edited. It has no place in the records and no autosave, and one key leaves it.

import { refuse } from '../../../../core/checked.js';
import type { Session } from '../../../../core/session.js';
import { counted } from '../../../../core/text.js';
import type { Binding } from '../../../../play/bindings.js';
import type { Notice } from '../../../../play/controls.js';
import type { PlayPages } from '../../../../play/pages.js';
import { type PlayExit, PlayState } from '../../../../play/play-state.js';
import type { FrontEnd } from '../../../../play/player.js';
import { ENDINGS, type Lunar } from '../../rules/state.js';

const NO_SAVER = {
  save: () => refuse('A test game is not saved. Go back to the editor to save its board.'),
  autosave: () => undefined,
  leave: () => false,
};

const WELCOME: Notice = { text: 'Test your board. Esc goes back to the editor.', tone: 'gold' };

export const TEST_AIM = 'Par is the fewest moves that win. Your shortest win goes into the code that you share.';
const PRACTICE = 'A test game has no score. After undo, a friend sees your win as practice.';

class TestPlayState extends PlayState<Lunar> {
  /** Escape is the pencil's while that is out, so `t` goes back too. */
  override gameBindings(): Binding[] {
    const back = { keys: ['escape', 't'], does: 'back to editor', run: () => this.leave('back') };
    const isTakenOver = ({ keys, does }: Binding): boolean =>
      typeof keys !== 'function' && (keys.includes('t') || keys.includes('k') || (keys.includes('escape') && !does));
    const shared = super.gameBindings().filter((binding) => !isTakenOver(binding));
    const undoAt = shared.findIndex(({ does }) => does === 'undo');
    return shared.toSpliced(undoAt, 0, back);
  }

  override confirmQuit(quit: () => void): void {
    quit();
  }
}

/** Plays until the game ends or the author goes back, and gives the game as it then stands. */
export async function playTestGame(
  session: Session<Lunar>,
  { play, controls }: PlayPages<Lunar>,
  frontEnd: FrontEnd,
): Promise<Session<Lunar>> {
  const parts = { session, clock: frontEnd.clock, saver: NO_SAVER, backTo: 'the editor', notice: WELCOME };
  for (;;) {
    const exit = await play<PlayExit<Lunar>>(
      (finished) =>
        new TestPlayState(controls, { ...parts, aboutPractice: PRACTICE, finished }, () => frontEnd.refresh()),
    );
    if (exit.reason !== 'again') return exit.session;
  }
}

/** How a test game ended. `par` is the board's, where that is proved for the game's landing. */
export function testNotice(
  { result: { outcome, moves } }: Session<Lunar>,
  par: number | undefined,
): Notice | undefined {
  if (outcome === 'unfinished') return undefined;
  if (outcome !== 'won') return { text: `${ENDINGS[outcome].message} Press p to try again.`, tone: 'bad' };
  const against = par === undefined ? '' : moves === par ? ', which is par' : `, and par is ${par}`;
  return {
    text: `You won in ${counted(moves, 'move')}${against}. Press c to share it with a friend.`,
    tone: 'good',
  };
}
