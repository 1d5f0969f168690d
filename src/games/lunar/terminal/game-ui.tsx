import type { ReactElement } from 'react';
import { wrap } from '../../../core/numbers.js';
import { type Binding, DIGITS, type KeyHint } from '../../../play/bindings.js';
import type { Notice } from '../../../play/notice.js';
import type { Key } from '../../../terminal/keys.js';
import type { GameControls, GameUi, Overlays } from '../../../terminal/play/game-ui.js';
import type { Mission } from '../campaign.js';
import { type Direction, enteredCells } from '../rules/geometry.js';
import { ROVERS } from '../rules/setup.js';
import type { Lunar, LunarCommand, LunarEvent, LunarView } from '../rules/state.js';
import { describeTurn, LUNAR_TITLE } from '../script/narration.js';
import type { Par } from '../solver/par.js';
import { DIRECTION_LABEL, directionBinding } from './direction-keys.js';
import { DrivingPanels } from './driving-panels.js';
import { LunarRules } from './help.js';
import { LandingCursor } from './landing-cursor.js';
import { LandingPanels } from './landing-panels.js';
import { SurfaceLayout } from './map-layout.js';
import type { ParFinder } from './par-finder.js';
import { Pencil } from './pencil.js';
import type { SurfaceView } from './surface-view.js';

const DRIVE_HELP: readonly KeyHint[] = [
  [DIRECTION_LABEL, 'drive'],
  ['Shift-←↑→↓', 'pan the map'],
];

const UNWINNABLE: Notice = {
  text: 'This game cannot be won: no route from this site reaches the target.',
  tone: 'warn',
};

interface LunarUiOptions {
  /** The game as it first shows. */
  readonly view: LunarView;
  /** The board's name and the options, in words. */
  readonly description: string;
  readonly mission?: Mission | undefined;
  readonly surfaceView: SurfaceView;
  readonly pars: Pick<ParFinder, 'survey' | 'parOf'>;
  /** The map is being shown with nothing hidden. */
  onRevealed(): void;
}

/** A digit names a rover, and Tab the next one that can drive. */
function roverNamedBy({ name }: Key, { rovers, active }: LunarView): number {
  if (!name.endsWith('tab')) return Number(name);
  const order = rovers.map((_, step) => wrap(active + (name === 'tab' ? step + 1 : -step - 1), rovers.length));
  return (order.find((index) => !rovers[index]?.fate) ?? active) + 1;
}

function switchBinding(view: LunarView, { send }: GameControls<Lunar>): Binding {
  return {
    keys: ['tab', 'shift-tab', ...DIGITS],
    does: 'switch',
    help: [[`Tab, 1-${ROVERS.max}`, 'switch rover']],
    run: (key) => send({ kind: 'switch', number: roverNamedBy(key, view) }),
  };
}

export class LunarUi implements GameUi<Lunar> {
  readonly title = LUNAR_TITLE;
  readonly rules: ReactElement;
  private readonly cursor: LandingCursor;
  private readonly pencil = new Pencil();

  constructor(private readonly options: LunarUiOptions) {
    this.cursor = new LandingCursor(options.view);
    this.rules = <LunarRules view={options.view} surfaceView={options.surfaceView} mission={options.mission} />;
  }

  detail(): string {
    return this.options.description;
  }

  /** Only the keys of the present stage, so that their help fits the smallest window. */
  bindings(view: LunarView, controls: GameControls<Lunar>): Binding[] {
    const sketch = this.pencil.sketchFor(view);
    if (view.isLanding) return this.cursor.bindings(controls);
    const drive = (direction: Direction): void => controls.send({ kind: 'drive', direction });
    const stageBindings = sketch
      ? this.pencil.bindings(sketch, controls)
      : [directionBinding(drive, { does: 'drive', help: DRIVE_HELP }), this.pencil.takeOutBinding(view)];
    return [...stageBindings, ...(view.options.rovers ? [switchBinding(view, controls)] : [])];
  }

  viewBindings(): Binding[] {
    return this.options.surfaceView.bindings();
  }

  beforeKey(key: Key): void {
    this.pencil.beforeKey(key);
  }

  toggleGraphics(): Notice | undefined {
    this.options.surfaceView.toggle();
    return this.options.surfaceView.notice;
  }

  focusOn(command: LunarCommand): void {
    if (command.kind === 'land') this.cursor.position = command.site;
  }

  body(view: LunarView, { hinted }: Overlays<Lunar>): ReactElement {
    const { surfaceView } = this.options;
    const { rover } = view;
    if (!view.concealment) this.options.onRevealed();
    this.pencil.shown(view);
    const sketch = this.pencil.sketchFor(view);
    if (!rover || view.isLanding) {
      const survey = view.concealment ? undefined : this.options.pars.survey();
      return (
        <SurfaceLayout surfaceView={surfaceView} scene={{ view, cursor: this.cursor.position, survey }}>
          <LandingPanels view={view} surfaceView={surfaceView} cursor={this.cursor} survey={survey} />
        </SurfaceLayout>
      );
    }
    const arrows = hinted?.kind === 'drive' ? enteredCells(rover.position, hinted.direction) : [];
    return (
      <SurfaceLayout surfaceView={surfaceView} scene={{ view, arrows, sketch }}>
        <DrivingPanels view={view} rover={rover} par={this.parOf(view)} sketch={sketch} isPixel={surfaceView.isPixel} />
      </SurfaceLayout>
    );
  }

  status(view: LunarView, events: readonly LunarEvent[]): Notice {
    const landed = view.rovers.length;
    if (view.isLanding && landed > 0)
      return { text: `Rover ${landed} is down. Now choose a site for rover ${landed + 1}.`, tone: 'gold' };
    if (view.isLanding) return { text: 'Choose a landing site: move the cursor, type a row and a column, or click.' };
    if (view.moves === 0 && !view.options.rovers && this.parOf(view)?.status === 'unwinnable')
      return this.pencil.status ?? UNWINNABLE;
    const isLoss = events.some(({ kind, rover }) => kind === 'hit' || (rover.fate && rover.fate !== 'won'));
    return this.pencil.status ?? { text: describeTurn(view, events), tone: isLoss ? 'bad' : undefined };
  }

  /** Par would give away what is hidden. */
  private parOf(view: LunarView): Par | undefined {
    return view.concealment ? undefined : this.options.pars.parOf(view);
  }
}
