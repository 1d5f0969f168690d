import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Clock } from '../../../core/platform.js';
import { printable } from '../../../core/text.js';
import type { Overlays } from '../../../play/play-state.js';
import { Picture } from '../../../terminal/components/picture.js';
import type { GameUi } from '../../../terminal/play/play-screen.js';
import { placeAfter, sceneOf } from '../drawing/scene.js';
import { DispersalControls } from '../play/controls.js';
import { previewsOf } from '../rules/previews.js';
import { type Dispersal, type DispersalState, stepsLeft } from '../rules/rules.js';
import { type DispersalSetup, dailyDayOf, goalOf } from '../rules/setup.js';
import { DISPERSAL_TITLE, missionTitle } from '../script/narration.js';
import type { ViewName } from '../start.js';
import { EarthView, type ViewSettings } from './earth-view.js';
import { NeighbourLine, StepLine } from './map-lines.js';
import { SidePanels } from './panels.js';
import { DispersalRules } from './story.js';

const VIEW_NAMES: Readonly<Record<ViewName, string>> = { mercator: 'Mercator', polar: 'Polar', globe: 'Globe' };

export function detailOf(setup: DispersalSetup): string {
  const { start, seed, mission } = setup;
  const day = dailyDayOf(setup);
  if (mission) return missionTitle(mission);
  if (day) return `Level ${start.length} · daily ${day}`;
  return `Level ${start.length} · ${seed === undefined ? 'set start' : `seed ${printable(seed)}`}`;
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
  readonly controls: DispersalControls;
  private readonly earthView: EarthView;

  constructor(private readonly parts: DispersalUiParts) {
    const { setup, selected, settings, clock } = parts;
    const briefing = setup.mission && (parts.briefing?.join(' ') ?? '');
    this.rules = <DispersalRules briefing={briefing} isTimed={setup.timed} />;
    this.earthView = new EarthView(settings, setup.start.length);
    this.controls = new DispersalControls(setup, selected, clock, this.earthView);
  }

  detail(): string {
    return `${VIEW_NAMES[this.earthView.view]} · ${detailOf(this.parts.setup)}`;
  }

  body(view: DispersalState, overlays: Overlays<Dispersal>): ReactElement {
    const selected = this.controls.selected;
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
}
