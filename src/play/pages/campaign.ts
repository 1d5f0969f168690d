// The list of a game's missions, with their stars. All are open from the start.

import { MAX_STARS, type Mission } from '../../core/campaign.js';
import type { GameTypes } from '../../core/game.js';
import type { LoadedScores } from '../../storage/score-file.js';
import type { Binding } from '../bindings.js';
import { listBinding, pickBinding } from '../choices.js';
import { type Notice, warningNotice } from '../controls.js';
import type { PageState } from './page.js';

/** The first mission with no stars or, after the mission `last`, the next one once `last` has a star. */
function firstChosen(missions: readonly Mission<GameTypes>[], scores: LoadedScores, last: number | undefined): number {
  if (last !== undefined) return Math.min(missions.length - 1, last - Number(scores.starsOf(last) === 0));
  const firstOpen = missions.findIndex(({ number }) => scores.starsOf(number) === 0);
  return Math.max(0, firstOpen);
}

interface CampaignParts<T extends GameTypes> {
  readonly missions: readonly Mission<T>[];
  readonly scores: LoadedScores;
  readonly starRule: string | undefined;
  /** The number of the mission that was last played. */
  readonly last: number | undefined;
}

export class CampaignState<T extends GameTypes> implements PageState {
  readonly missions: readonly Mission<T>[];
  readonly scores: LoadedScores;
  readonly detail: string;
  readonly notice: Notice;
  /** Each mission at its start. */
  readonly views: readonly T['view'][];
  private chosen: number;

  constructor(
    { missions, scores, last, starRule = 'A mission earns up to three stars.' }: CampaignParts<T>,
    private readonly done: (mission: Mission<T> | undefined) => void,
  ) {
    this.missions = missions;
    this.scores = scores;
    this.detail = `Campaign · ${scores.totalStars} of ${MAX_STARS * missions.length} stars`;
    this.notice = warningNotice(scores.warning) ?? { text: `${starRule} Practice earns one.` };
    this.views = missions.map((mission) => mission.start().view);
    this.chosen = firstChosen(missions, scores, last);
  }

  get mission(): Mission<T> {
    return this.missions[this.chosen] as Mission<T>;
  }

  get view(): T['view'] {
    return this.views[this.chosen];
  }

  bindings(): Binding[] {
    const { chosen, mission, done } = this;
    const choose = (index: number): void => {
      this.chosen = index;
    };
    return [
      listBinding(chosen, this.missions.length, choose),
      pickBinding((index) => (index === chosen ? done(mission) : choose(index))),
      { keys: ['enter'], does: 'play', run: () => done(mission) },
      { keys: ['t', 'escape', 'left'], does: 'title', run: () => done(undefined) },
    ];
  }
}
