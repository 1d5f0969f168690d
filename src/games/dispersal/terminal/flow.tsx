import type { GameScreens } from '../../../game-definition.js';
import { warningNotice } from '../../../play/controls.js';
import type { App } from '../../../terminal/app.js';
import { type EntryPoint, enter, repeatGame } from '../../../terminal/play/flows.js';
import { initialsOf } from '../../../terminal/screens/initials-screen.js';
import { GO_ON, showPage } from '../../../terminal/screens/show-page.js';
import { followChoice, readRecord } from '../../../terminal/screens/title-entries.js';
import { readCampaign } from '../campaign.js';
import { type Dispersal, tableOf } from '../rules/rules.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import { type DispersalStart, startDispersal } from '../start.js';
import { DispersalUi } from './game-ui.js';
import { LevelScreen } from './level-screen.js';
import { DispersalRunner, viewSettingsOf } from './runner.js';
import { ScoresToBeat } from './scores-to-beat.js';
import { askTitleChoice } from './splash.js';
import { Story } from './story.js';

const FIRST_LEVEL = 4;

/** Moves between the title screen and all that it leads to. */
class Flow {
  private readonly runner: DispersalRunner;
  private isIntroduced = false;
  private level = FIRST_LEVEL;
  private round = 0;

  constructor(
    private readonly app: App<Dispersal>,
    private readonly start: DispersalStart,
  ) {
    this.runner = new DispersalRunner(app, start.view, (level) => this.playClassic(level));
  }

  /** Returns when the player asks for the picker. */
  async run(entry: EntryPoint<Dispersal> | undefined): Promise<void> {
    const { app, runner } = this;
    if (entry) await enter(runner, entry);
    const missionCount = readCampaign(app.files).length;
    for (let fault: string | undefined; ; ) {
      const choice = await askTitleChoice(app, await readRecord(app, missionCount), runner.isPixel, fault);
      if (choice === 'picker') return;
      fault = choice === 'classic' ? await this.beginClassic() : await followChoice(runner, choice);
    }
  }

  private async beginClassic(): Promise<undefined> {
    if (!this.isIntroduced) await this.showIntroduction();
    this.isIntroduced = true;
    await this.playClassic(this.level);
  }

  /** The story, the prompt for initials, and the scores to beat. */
  private async showIntroduction(): Promise<void> {
    const { app } = this;
    const story = <Story isTimed={this.start.timer} />;
    await showPage(app.host, () => ({ title: DISPERSAL_TITLE, children: story }), [GO_ON]);
    const initials = await initialsOf(app, { title: DISPERSAL_TITLE, notice: { text: 'Who is on the night shift?' } });
    const scores = await app.store.scores.read();
    const children = <ScoresToBeat table={scores.table(tableOf())} initials={initials} />;
    await showPage(app.host, () => ({ title: DISPERSAL_TITLE, notice: warningNotice(scores.warning), children }), [
      GO_ON,
    ]);
  }

  private playClassic(lastLevel: number): Promise<void> {
    this.level = lastLevel;
    return repeatGame(this.runner, async () => {
      this.level = this.start.level ?? (await this.askLevel());
      return startDispersal(this.start, this.level, ++this.round);
    });
  }

  private async askLevel(): Promise<number> {
    const scores = await this.app.store.scores.read();
    return this.app.host.show((done) => new LevelScreen(scores, this.level, done));
  }
}

export function dispersalFlow(
  app: App<Dispersal>,
  start: DispersalStart,
  entry?: EntryPoint<Dispersal>,
): Promise<void> {
  return new Flow(app, start).run(entry);
}

export const DISPERSAL_SCREENS: GameScreens<Dispersal, Partial<DispersalStart>> = {
  open: (app, entry, { flags }) => dispersalFlow(app, { timer: true, ...flags }, entry),
  replayUi: (app, { session, initials }, { flags }) =>
    new DispersalUi({
      setup: session.setup,
      selected: 1,
      initials,
      settings: viewSettingsOf(app, flags.view),
      clock: app.host.clock,
    }),
};
