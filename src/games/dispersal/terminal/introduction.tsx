// How Personal Space is explained: the pages before a first classic game, and the rules in the help.

import type { ReactElement } from 'react';
import type { ScoreTable } from '../../../core/score-table.js';
import { THEME } from '../../../drawing/colour.js';
import { warningNotice } from '../../../play/controls.js';
import type { Exit } from '../../../play/ending.js';
import { Centre, Panel } from '../../../terminal/components/page.js';
import { TopFive } from '../../../terminal/components/records.js';
import { Faint, Gap, Heading, ThemedText } from '../../../terminal/components/text.js';
import type { App } from '../../../terminal/game-screens.js';
import { askInitials } from '../../../terminal/screens/initials-screen.js';
import { type Dispersal, tableOf } from '../rules/rules.js';
import { MOVES_PER_STEP, SECONDS_PER_SATELLITE, STEPS, TOTAL_MOVES } from '../rules/setup.js';
import { DISPERSAL_TITLE } from '../script/narration.js';

const GO_ON: Exit<'on'> = { keys: ['enter'], does: 'go on', answer: 'on' };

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

function Story({ isTimed }: Timing): ReactElement {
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

/** The scores to beat, with the player beneath them. */
function ScoresToBeat({ table, initials }: { readonly table: ScoreTable; readonly initials: string }): ReactElement {
  return (
    <Centre>
      <Panel title="Top 5" width={62} paddingY={2}>
        <TopFive table={table} />
        <Gap />
        <Heading>
          {`►   ${initials}  `}
          <Faint>{table.entries.length === 0 ? 'The table is empty. Be the first.' : 'You are next.'}</Faint>
        </Heading>
      </Panel>
    </Centre>
  );
}

/** The story, the prompt for initials, and the scores to beat. */
export async function showIntroduction(app: App<Dispersal>, isTimed: boolean | undefined): Promise<void> {
  const { host, store } = app;
  const title = DISPERSAL_TITLE;
  await host.showPage(() => ({ title, children: <Story isTimed={isTimed} /> }), [GO_ON]);
  const prompt = { title, notice: { text: 'Who is on the night shift?' } };
  app.initials ??= await askInitials(host, prompt, { followsPlay: false });
  const scores = await store.scores.read();
  const children = <ScoresToBeat table={scores.table(tableOf())} initials={app.initials} />;
  await host.showPage(() => ({ title, notice: warningNotice(scores.warning), children }), [GO_ON]);
}
