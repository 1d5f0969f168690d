import { accept, type Checked, orThrow, refuse } from '../../../core/checked.js';
import { type Arrow, contains, type Direction, neighbour } from './geometry.js';
import { WARNING_MOVES } from './meteors.js';
import type { LunarRover } from './rover.js';
import { lunar } from './rules.js';
import type { LunarState } from './state.js';
import { LunarSurface } from './surface.js';
import { SAFE } from './terrain.js';
import { FOG, LunarView } from './view.js';

/** A game made of only what the view shows. It has no seed, so no meteor falls but those that are marked. */
function stateInSight(view: LunarView): LunarState {
  const { rovers, active, aliens, meteors, moves, outcome } = view;
  const cells = view.toRows().map((row) => row.replaceAll(FOG, SAFE));
  const setup = { board: { name: 'sketch', cells }, rovers: view.options.rovers };
  return { setup, surface: LunarSurface.of(cells), rovers, active, aliens, meteors, moves, outcome };
}

/** A move of a sketch, on the cell that it aims at. */
interface Stroke extends Arrow {
  /** A meteor hits the rover there. */
  readonly isHit: boolean;
  /** The number of another rover of the fleet that is lost meanwhile. */
  readonly otherLost: number | undefined;
}

/** A route that is not driven, tried by the game's own rules on what is in sight. Immutable. */
export class Sketch {
  private constructor(
    /** The game that it starts from. */
    readonly start: LunarView,
    private readonly state: LunarState,
    readonly strokes: readonly Stroke[],
    /** The sketch without its last move. */
    readonly shorter: Sketch | undefined,
  ) {}

  /** An empty sketch for the active rover, which must have landed. */
  static from(view: LunarView): Sketch {
    return new Sketch(view, stateInSight(view), [], undefined);
  }

  /** The rover at the end of the sketch. */
  get rover(): LunarRover {
    return this.state.rovers[this.start.active] as LunarRover;
  }

  /** The game at the end of the sketch. */
  get end(): LunarView {
    return new LunarView(this.state);
  }

  get route(): Direction[] {
    return this.strokes.map(({ direction }) => direction);
  }

  /** The last move, if it loses a rover. One that leaves the board is put on the cell that it leaves. */
  get failure(): Stroke | undefined {
    const last = this.strokes.at(-1);
    const { fate, position } = this.rover;
    if (!last || fate === 'won' || !(fate || last.otherLost)) return undefined;
    return contains(this.start, last) ? last : { ...last, row: position.row, col: position.col };
  }

  /** What could make the drive differ from the sketch. Nothing unseen can reach the rover in its first moves. */
  get doubt(): 'meteors' | 'fog' | undefined {
    if (this.start.options.dynamic && this.strokes.length > WARNING_MOVES) return 'meteors';
    return this.start.concealment && this.strokes.length > 1 ? 'fog' : undefined;
  }

  /** Whether the game still stands where the sketch starts. */
  startsAt({ rovers, active }: LunarView): boolean {
    return rovers === this.start.rovers && active === this.start.active;
  }

  extended(direction: Direction): Checked<Sketch> {
    const { fate, position } = this.rover;
    const ahead = neighbour(position, direction);
    if (fate || this.failure)
      return refuse(`The sketch ${fate === 'won' ? 'wins' : 'fails'} here. Backspace erases a move.`);
    if (this.start.at(ahead) === FOG) return refuse('The pencil stops at the fog. Drive on to see more.');
    const { state, events } = orThrow(lunar.step(this.state, { kind: 'drive', direction }));
    const { active } = this.start;
    const isHit = events.some(({ kind, index }) => kind === 'hit' && index === active);
    const lost = events.find(({ index, rover }) => index !== active && rover.fate);
    const stroke = { ...ahead, direction, isHit, otherLost: lost && lost.index + 1 };
    return accept(new Sketch(this.start, state, [...this.strokes, stroke], this));
  }

  /** With as much of the route added as can be. */
  along(route: readonly Direction[]): Sketch {
    let sketch: Sketch = this;
    for (const direction of route) {
      const next = sketch.extended(direction);
      if (!next.ok) break;
      sketch = next.value;
    }
    return sketch;
  }
}
