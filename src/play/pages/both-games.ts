import type { GameTypes } from '../../core/game.js';
import type { Moment } from '../../core/record.js';
import { nameOf, verdictOn } from '../../core/rival.js';
import type { Rival, Session } from '../../core/session.js';
import { counted } from '../../core/text.js';
import type { Binding } from '../bindings.js';
import type { Controls, Notice } from '../controls.js';
import { momentsByMove, type Parting, partingOf, Race } from '../ghost.js';
import type { Overlays } from '../play-state.js';
import type { FrontEnd } from '../player.js';
import { ReplayState } from './replay.js';

interface BothGames<T extends GameTypes> {
  readonly own: Session<T>;
  readonly rival: Rival<T>;
}

/** The player's game by moves. If it ended first, its end stands while the rival's goes on. */
function ownMoments<T extends GameTypes>({ own, rival }: BothGames<T>): Moment<T>[] {
  const moments = momentsByMove(own);
  const waiting = Math.max(0, rival.session.result.moves - own.result.moves);
  return [...moments, ...new Array(waiting).fill(moments.at(-1))];
}

/** The player's game replayed with the rival's as a ghost. */
export class BothGamesState<T extends GameTypes> extends ReplayState<T> {
  private readonly race: Race<T>;
  private readonly parting: Parting<T> | undefined;

  constructor(
    frontEnd: FrontEnd,
    controls: Controls<T>,
    private readonly games: BothGames<T>,
    private readonly done: () => void,
  ) {
    super(frontEnd, controls, ownMoments(games));
    this.race = new Race(games.rival);
    this.parting = partingOf(games.own, games.rival.session);
  }

  override get overlays(): Overlays<T> {
    return { ghost: this.race.ghostAt(this.index, this.parting) };
  }

  override get detail(): string {
    return `Both games · move ${this.index} of ${this.moments.length - 1}${this.isAtEnd ? '' : ` · ${this.pace}`}`;
  }

  override get notice(): Notice {
    const { parting, index } = this;
    const { own, rival } = this.games;
    if (this.isAtEnd) return { text: `${verdictOn(rival, own)} ${this.partingInWords}`, tone: 'gold' };
    if (parting && index >= parting.move) return { text: `${nameOf(rival)} is the ghost. ${this.partingInWords}` };
    return { text: `${nameOf(rival)} is the ghost, and is with you so far.` };
  }

  override bindings(): Binding[] {
    const { parting } = this;
    const toParting = (): void => this.step((parting?.move ?? 0) - this.index);
    const leaving = this.isAtEnd ? ['enter', 'escape', 'w'] : ['escape', 'w'];
    return [
      { keys: leaving, does: 'back', run: () => this.done() },
      { keys: ['j'], does: 'where you parted', isOff: !parting, run: toParting },
      ...super.bindings(),
    ];
  }

  private get partingInWords(): string {
    if (this.parting) return `You parted at move ${this.parting.move}, marked Y.`;
    const { own, rival } = this.games;
    return `You made the same ${counted(Math.min(own.result.moves, rival.session.result.moves), 'move')}.`;
  }
}
