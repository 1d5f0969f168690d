import { optionsOn } from '../../../core/rule-options.js';
import type { GameScreens } from '../../../game-definition.js';
import type { App } from '../../../terminal/app.js';
import { type EntryPoint, enter, repeatGame } from '../../../terminal/play/flows.js';
import { followChoice, readRecord } from '../../../terminal/screens/title-entries.js';
import { findBoard } from '../board-files.js';
import { countMissions } from '../campaign.js';
import { LUNAR_OPTIONS, type LunarOptions, type PuzzleKind } from '../rules/setup.js';
import type { Lunar } from '../rules/state.js';
import { type LunarStart, seedOfGame, startLunar } from '../start.js';
import { type BoardChoice, BoardScreen, type RefusedBoard } from './board-screen.js';
import { LunarRunner } from './runner.js';
import { askTitleChoice, type TitleChoice } from './title-screen.js';

/** Moves between the title screen and all that it leads to. */
class Flow {
  private readonly runner: LunarRunner;
  private options: LunarOptions;
  private round = 0;

  constructor(
    private readonly app: App<Lunar>,
    private start: LunarStart,
  ) {
    this.runner = new LunarRunner(app);
    this.options = optionsOn(LUNAR_OPTIONS, start);
  }

  /** Returns when the player asks for the picker. */
  async run(entry: EntryPoint<Lunar> | undefined): Promise<void> {
    await (entry ? enter(this.runner, entry) : this.followCommandLine());
    // These were for the first game alone.
    this.start = { ...this.start, from: undefined, puzzle: undefined, asksForPath: false };
    const missionCount = countMissions(this.app.files);
    for (let fault: string | undefined; ; ) {
      const choice = await askTitleChoice(this.app, await readRecord(this.app, missionCount), fault);
      if (choice === 'picker') return;
      fault = await this.follow(choice);
    }
  }

  private async followCommandLine(): Promise<void> {
    const { path, random, puzzle, from, asksForPath } = this.start;
    const { options } = this;
    if (puzzle) return this.playPuzzles(puzzle, options);
    if (random) return this.playBoard({ notes: [], options });
    const named = path === undefined ? undefined : { ...findBoard(this.app.files, path, this.start), path };
    if (named?.ok) return this.playBoard({ board: named.value, notes: named.notes, options });
    if (named || asksForPath || from || Object.keys(options).length > 0) await this.playClassic(named);
  }

  private async follow(choice: Exclude<TitleChoice, 'picker'>): Promise<string | undefined> {
    if (choice === 'classic') await this.playClassic();
    else if (choice === 'easy' || choice === 'medium' || choice === 'hard')
      await this.playPuzzles({ grade: choice }, {});
    else return followChoice(this.runner, choice);
    return undefined;
  }

  private async playClassic(refused?: RefusedBoard): Promise<void> {
    const { app, start, options } = this;
    const choice = await app.host.show<BoardChoice | undefined>(
      (done) => new BoardScreen(app, start, options, done, refused),
    );
    if (choice) await this.playBoard(choice);
  }

  private playBoard({ board, notes, options }: BoardChoice): Promise<void> {
    const { isSeedDrawn, size, from } = this.start;
    const start = { isSeedDrawn, size, from, ...options };
    const notice = notes.length > 0 ? { text: notes.join(' ') } : undefined;
    this.options = options;
    return repeatGame(this.runner, () => startLunar({ ...start, seed: this.nextSeed(options) }, board, 1), notice);
  }

  private playPuzzles(kind: PuzzleKind, options: LunarOptions): Promise<void> {
    return repeatGame(this.runner, () => this.runner.startPuzzle(kind, this.nextSeed(options), options));
  }

  private nextSeed(options: LunarOptions): string {
    const { seed, isSeedDrawn } = this.start;
    return seedOfGame({ seed, isSeedDrawn, ...options }, ++this.round, this.app.drawSeed);
  }
}

export function lunarFlow(app: App<Lunar>, start: LunarStart, entry?: EntryPoint<Lunar>): Promise<void> {
  return new Flow(app, start).run(entry);
}

export const LUNAR_SCREENS: GameScreens<Lunar, object> = {
  open: (app, entry, { flags }) => lunarFlow(app, flags, entry),
  replayUi: (app, { session }) => new LunarRunner(app).uiFor(session),
};
