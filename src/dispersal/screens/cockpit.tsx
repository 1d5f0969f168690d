import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Session } from '../../core/session.js';
import { printable } from '../../core/text.js';
import type { KeyHint, Notice } from '../../terminal/components/page.js';
import { Picture } from '../../terminal/components/picture.js';
import type { Key } from '../../terminal/keys.js';
import type { Cockpit, Reaction } from '../../terminal/screens/cockpit.js';
import { mercatorChart } from '../maps/mercator.js';
import { paintSky } from '../maps/sky.js';
import { type Dispersal, type DispersalSetup, type DispersalState, selectionFault } from '../rules/game.js';
import type { Compass } from '../rules/satellite.js';
import { describeMove } from '../text/narration.js';
import { SatellitesPanel, ScorePanel } from './panels.js';
import { Selection } from './selection.js';
import { HELP } from './story.js';

export const TITLE = 'Personal Space';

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

export function detailOf({ start, seed }: DispersalSetup): string {
  return `Level ${start.length} · ${seed === undefined ? 'set start' : `seed ${printable(seed)}`}`;
}

export class DispersalCockpit implements Cockpit<Dispersal> {
  readonly title = TITLE;
  readonly help = HELP;
  private readonly selection: Selection;

  constructor(
    level: number,
    private readonly initials: string,
  ) {
    this.selection = new Selection(level);
  }

  detail({ setup }: Session<Dispersal>): string {
    return detailOf(setup);
  }

  press({ name }: Key, { constellation }: DispersalState): Reaction<Dispersal> {
    const asked = this.selection.press(name);
    const fault = asked === undefined ? undefined : selectionFault(asked, constellation.size);
    if (fault) return { notice: { text: fault, tone: 'warn' } };
    const direction = DIRECTIONS[name];
    return direction && { command: { kind: 'move', satellite: this.selection.satellite, direction } };
  }

  body(view: DispersalState): ReactElement {
    const sky = { constellation: view.constellation, selected: this.selection.satellite };
    return (
      <Box flexGrow={1}>
        <Picture paint={(canvas) => paintSky(canvas, mercatorChart(canvas), sky)} flexGrow={1} />
        <Box width={21} flexDirection="column" justifyContent="center">
          <ScorePanel view={view} initials={this.initials} />
          {view.constellation.size <= 10 && <SatellitesPanel {...sky} />}
        </Box>
      </Box>
    );
  }

  status({ turn }: Session<Dispersal>): Notice {
    return { text: turn.events.map(describeMove).join(' ') || 'Move the closest two apart. A red arc joins them.' };
  }

  keys(): readonly KeyHint[] {
    return [
      ['NSEW', 'move'],
      ['1-9 Tab', 'select'],
    ];
  }
}
