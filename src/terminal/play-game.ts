// Shows one `Sitting`: the game in play, the prompt for initials, the result, and the pages that the result leads to.

import type { GameTypes } from '../core/game.js';
import type { Session } from '../core/session.js';
import type { Notice } from '../play/controls.js';
import type { Exit, NextStep, Standing } from '../play/ending.js';
import type { PlayExit } from '../play/play-state.js';
import { countReview, Sitting } from '../play/sitting.js';
import type { LoadedGame } from '../storage/save-files.js';
import type { PageProps } from './components/page.js';
import { sharePage } from './components/records.js';
import type { App, EndingPages, OpenScreens, Presenter } from './game-screens.js';
import { askInitials } from './screens/initials-screen.js';
import { PlayScreen } from './screens/play-screen.js';
import { ReviewScreen } from './screens/review-screen.js';

const BACK: Exit<'back'> = { keys: ['escape', 'enter', 'c'], does: 'back', answer: 'back' };

/** Gives the move that the player wants to go on from, if they do. */
export async function showReview<T extends GameTypes>(
  app: App<T>,
  screens: OpenScreens<T>,
  session: Session<T>,
): Promise<number | undefined> {
  const ui = screens.review?.(session);
  if (!ui) return undefined;
  const counting: Promise<void>[] = [];
  const move = await app.host.show<number | undefined>(
    (done) => new ReviewScreen(app.host, ui, done, (review) => counting.push(countReview(app, session, review))),
  );
  await Promise.all(counting);
  return move;
}

class GameOnScreen<T extends GameTypes> {
  constructor(
    private readonly app: App<T>,
    private readonly screens: OpenScreens<T>,
    private readonly presenter: Presenter<T>,
    private readonly sitting: Sitting<T>,
  ) {}

  /** Goes back into play for as long as the player takes the ending back. */
  async run(): Promise<NextStep> {
    for (;;) {
      const nextStep = (this.sitting.session.isOver ? undefined : await this.play()) ?? (await this.conclude());
      if (nextStep) return nextStep;
      const { made } = this.sitting.session.turn;
      if (made) this.presenter.ui.controls.focusOn?.(made.command);
    }
  }

  /** Says where to go if the player left before the end. */
  private async play(): Promise<NextStep | undefined> {
    const { sitting, app } = this;
    const backTo = app.game.campaign?.numberOf(sitting.session.setup) ? 'the missions' : 'title screen';
    const parts = { ...sitting.liveParts, notice: sitting.notice, backTo };
    app.host.exitSummary = '';
    const { reason, session } = await app.host.show<PlayExit<T>>(
      (finished) => new PlayScreen(app.host, this.presenter.ui, { ...parts, finished }),
    );
    await sitting.stopAt(session);
    if (reason !== 'again') return reason === 'back' ? 'back' : undefined;
    await sitting.giveUp();
    if (session.turn.made) app.host.resumeHint = '';
    return 'again';
  }

  /** Gives nothing if the player goes back into the game. */
  private async conclude(): Promise<NextStep | undefined> {
    const { sitting } = this;
    const { host, game } = this.app;
    const pages = await this.presenter.conclude(sitting.session);
    const { ending, initialsPage = { title: game.title } } = pages;
    host.exitSummary = ending.summary;
    const standing = await sitting.settle(ending, () => askInitials(host, initialsPage, { followsPlay: true }));
    if (!standing.isKept) host.resumeHint = '';
    const lines = sitting.linesToShare(ending, standing);
    if (lines) host.exitSummary = `${ending.summary}\n\n${lines.join('\n')}`;
    return this.showResult(pages, standing, sharePage(game.title, lines ?? []));
  }

  private async showResult(pages: EndingPages, standing: Standing, toShare: PageProps): Promise<NextStep | undefined> {
    const { sitting } = this;
    const { host } = this.app;
    let notice = sitting.noticeOn(pages.ending, standing);
    const page = (): PageProps => ({ ...pages.resultPage(standing), ...(notice && { notice }) });
    while (sitting.session.isOver) {
      const choice = await host.showPage(page, sitting.choicesOn(pages.ending, standing));
      if (choice === 'keep') notice = sitting.keep();
      else if (choice === 'share') await host.showPage(() => toShare, [BACK]);
      else if (choice === 'review') await this.review();
      else if (choice === 'undo') await sitting.takeBack();
      else return choice;
    }
    return undefined;
  }

  private async review(): Promise<void> {
    const move = await showReview(this.app, this.screens, this.sitting.session);
    if (move !== undefined) await this.sitting.rewindTo(move);
  }
}

/** Plays a game to its result, and says where the player goes next. */
export async function playGame<T extends GameTypes>(
  app: App<T>,
  screens: OpenScreens<T>,
  loaded: LoadedGame<T>,
  notice: Notice | undefined,
): Promise<NextStep> {
  const presenter = screens.present(loaded);
  const session = presenter.isPractice ? loaded.session.withTally({ assisted: true }) : loaded.session;
  const sitting = new Sitting(app, { ...loaded, session }, presenter.name);
  let nextStep: NextStep | undefined;
  try {
    await sitting.begin(presenter.notice ?? notice);
    nextStep = await new GameOnScreen(app, screens, presenter, sitting).run();
    return nextStep;
  } finally {
    presenter.close?.(nextStep);
  }
}
