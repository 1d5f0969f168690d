import type { ReactElement } from 'react';
import { THEME } from '../../../drawing/colour.js';
import { Centre, Panel } from '../../../terminal/components/page.js';
import { Gap, ThemedText } from '../../../terminal/components/text.js';
import { MOVES_PER_STEP, SECONDS_PER_SATELLITE, STEPS, TOTAL_MOVES } from '../rules/setup.js';

const STORY = [
  'The launch was perfect. The release was not. Your relay satellites left the rocket all at once and now huddle',
  'over the Earth, shouting down each other on the same frequency while whole oceans hear nothing. You are the night',
  'shift at Mission Control. The thrusters are fading. Give them some personal space.',
].join(' ');

interface Timing {
  readonly isTimed: boolean | undefined;
}

function Moves(): ReactElement {
  return (
    <ThemedText wrap>
      Select a satellite and move it north, south, east or west. You have {TOTAL_MOVES} moves, and the step shrinks
      every {MOVES_PER_STEP}: {STEPS.join(', ')} degrees. The map wraps round at the date line, and over a pole you come
      down the far side.
    </ThemedText>
  );
}

function Scoring({ isTimed }: Timing): ReactElement {
  return (
    <ThemedText wrap>
      Your score is the number of satellites times the miles between the closest two, which a red arc joins. When no
      rings overlap you are at the ceiling, the best score known.
      {isTimed && ` A clock gives you ${SECONDS_PER_SATELLITE} seconds a satellite.`}
    </ThemedText>
  );
}

function MissionRulesText(): ReactElement {
  return (
    <ThemedText wrap>
      Move a satellite north, south, east or west, by the steps under the map. Your score is the number of satellites
      times the miles between the closest two. When no rings overlap you have three stars. A satellite in a box, like
      [1], is pinned, and no move may end in a hatched zone.
    </ThemedText>
  );
}

function Rules({ isTimed }: Timing): ReactElement {
  return (
    <>
      <Moves />
      <Gap />
      <Scoring isTimed={isTimed} />
    </>
  );
}

export function Story({ isTimed }: Timing): ReactElement {
  return (
    <Centre>
      <Panel title="The story" width={76}>
        <ThemedText wrap>{STORY}</ThemedText>
      </Panel>
      <Panel title="How to play" width={76}>
        <Rules isTimed={isTimed} />
        <Gap />
        <ThemedText>Select with a digit or Tab. Move with N, S, E, W or the arrows.</ThemedText>
      </Panel>
    </Centre>
  );
}

interface DispersalRulesProps extends Timing {
  /** A mission has a briefing. */
  readonly briefing: string | undefined;
}

export function DispersalRules({ briefing, isTimed }: DispersalRulesProps): ReactElement {
  return (
    <>
      {briefing && (
        <ThemedText wrap fg={THEME.gold}>
          {briefing}
        </ThemedText>
      )}
      {briefing === undefined ? <Rules isTimed={isTimed} /> : <MissionRulesText />}
      <Gap />
      <ThemedText wrap>
        Red ground is where rings overlap. The letters n, s, e and w show where the moves land, green if the score would
        rise. Finish spends the moves that are left. On the globe, a bare number is on the far side.
      </ThemedText>
    </>
  );
}
