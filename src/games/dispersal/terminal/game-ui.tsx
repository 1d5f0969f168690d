import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Clock } from '../../../core/platform.js';
import { counted, grouped, printable } from '../../../core/text.js';
import type { Binding } from '../../../play/bindings.js';
import type { Notice } from '../../../play/notice.js';
import { Picture } from '../../../terminal/components/picture.js';
import type { Key } from '../../../terminal/keys.js';
import type { GameControls, GameUi, Overlays, Question, TimeLimit } from '../../../terminal/play/game-ui.js';
import type { Compass } from '../rules/constellation.js';
import { finishingMoves, previewsOf } from '../rules/previews.js';
import {
  type Dispersal,
  type DispersalCommand,
  type DispersalState,
  type Move,
  type Moved,
  stateAfter,
  stepsLeft,
} from '../rules/rules.js';
import { type DispersalSetup, dailyDayOf, goalOf, SECONDS_PER_SATELLITE } from '../rules/setup.js';
import { DISPERSAL_TITLE, describeMove, missionTitle } from '../script/narration.js';
import type { ViewName } from '../start.js';
import { EarthView, type ViewSettings } from './earth-view.js';
import { NeighbourLine, StepLine } from './map-lines.js';
import { placeAfter, sceneOf } from './maps/scene.js';
import { SidePanels } from './panels.js';
import { Selection } from './selection.js';
import { DispersalRules } from './story.js';

const DIRECTIONS: Readonly<Record<string, Compass>> = {
  n: 'N',
  s: 'S',
  e: 'E',
  w: 'W',
  up: 'N',
  down: 'S',
  right: 'E',
  left: 'W',
};
const VIEW_NAMES: Readonly<Record<ViewName, string>> = { mercator: 'Mercator', polar: 'Polar', globe: 'Globe' };

export function detailOf(setup: DispersalSetup): string {
  const { start, seed, mission } = setup;
  const day = dailyDayOf(setup);
  if (mission) return missionTitle(mission);
  if (day) return `Level ${start.length} · daily ${day}`;
  return `Level ${start.length} · ${seed === undefined ? 'set start' : `seed ${printable(seed)}`}`;
}

function finishQuestion(view: DispersalState, moves: readonly Move[], send: (move: Move) => void): Question {
  const { score } = stateAfter(view, moves).constellation;
  const text = `Spend the last ${counted(moves.length, 'move')}, and end with a score of ${grouped(score)}?`;
  return { text, yes: ['f', 'finish'], run: () => moves.forEach(send) };
}

function askToFinish(view: DispersalState, { send, notify, ask }: GameControls<Dispersal>): void {
  const moves = finishingMoves(view);
  if (moves.ok) ask(finishQuestion(view, moves.value, send));
  else notify({ text: moves.reason, tone: 'warn' });
}

interface DispersalUiParts {
  readonly setup: DispersalSetup;
  readonly selected: number;
  /** Stands beside the score. */
  readonly initials: string | undefined;
  readonly settings: ViewSettings;
  readonly clock: Clock;
  readonly briefing?: readonly string[] | undefined;
}

export class DispersalUi implements GameUi<Dispersal> {
  readonly title = DISPERSAL_TITLE;
  readonly rules: ReactElement;
  readonly timeLimit: TimeLimit<Dispersal> | undefined;
  private readonly selection: Selection;
  private readonly earthView: EarthView;

  constructor(private readonly parts: DispersalUiParts) {
    const { setup, selected, settings, clock } = parts;
    const level = setup.start.length;
    const briefing = setup.mission && (parts.briefing?.join(' ') ?? '');
    this.rules = <DispersalRules briefing={briefing} isTimed={setup.timed} />;
    this.selection = new Selection(setup, selected, clock);
    this.earthView = new EarthView(settings, level);
    if (setup.timed) this.timeLimit = { ms: 1000 * SECONDS_PER_SATELLITE * level, command: { kind: 'timeout' } };
  }

  detail(): string {
    return `${VIEW_NAMES[this.earthView.view]} · ${detailOf(this.parts.setup)}`;
  }

  bindings(view: DispersalState, controls: GameControls<Dispersal>): Binding[] {
    const move = ({ name }: Key): void =>
      controls.send({ kind: 'move', satellite: this.selection.satellite, direction: DIRECTIONS[name] as Compass });
    return [
      { keys: Object.keys(DIRECTIONS), label: 'NSEW', does: 'move', help: [['NSEW, ←↑→↓', 'move']], run: move },
      ...this.selection.bindings(controls.notify),
      { keys: ['f'], does: 'finish', run: () => askToFinish(view, controls) },
    ];
  }

  viewBindings(): Binding[] {
    return this.earthView.bindings();
  }

  toggleGraphics(): Notice | undefined {
    return this.earthView.toggleGraphics();
  }

  beforeKey(key: Key): void {
    this.selection.beforeKey(key);
  }

  focusOn(command: DispersalCommand): void {
    if (command.kind === 'move') this.selection.satellite = command.satellite;
  }

  body(view: DispersalState, overlays: Overlays<Dispersal>): ReactElement {
    const selected = this.selection.satellite;
    const previews = previewsOf(view, selected);
    const scene = { ...sceneOf(view), selected, previews, advised: placeAfter(view, overlays.hinted) };
    return (
      <Box flexGrow={1} paddingX={1} gap={1}>
        <Box flexGrow={1} flexDirection="column">
          <Picture paint={(canvas, frame) => this.earthView.paint(canvas, frame, scene)} flexGrow={1} />
          <NeighbourLine
            constellation={view.constellation}
            selected={selected}
            pinned={scene.pinned}
            goal={goalOf(view.setup)}
          />
          {view.setup.mission && <StepLine steps={stepsLeft(view)} />}
        </Box>
        <SidePanels
          view={view}
          initials={this.parts.initials ?? 'You'}
          selected={selected}
          previews={previews}
          {...overlays}
        />
      </Box>
    );
  }

  status({ constellation }: DispersalState, events: readonly Moved[]): Notice {
    const opening = `Move until no rings overlap. The closest two are ${constellation.closest.numbers.join(' and ')}.`;
    return { text: events.map(describeMove).join(' ') || opening };
  }
}
