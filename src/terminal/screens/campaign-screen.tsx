import { Box } from 'ink';
import type { ReactElement } from 'react';
import { MAX_STARS, type Mission } from '../../core/campaign.js';
import type { GameTypes } from '../../core/game.js';
import type { Extent } from '../../drawing/raster.js';
import { warningNotice } from '../../play/controls.js';
import type { LoadedScores } from '../../storage/score-file.js';
import { Choice, Clickable, listBinding, pickBinding, visiblePart } from '../components/choice.js';
import { Centre, Page, Panel } from '../components/page.js';
import { Picture } from '../components/picture.js';
import { Stars } from '../components/records.js';
import { ThemedText } from '../components/text.js';
import type { Host } from '../host.js';
import { type Paint, useScreen } from '../screen.js';

/** What a game supplies so that its missions can be chosen on screen. */
export interface CampaignUi<T extends GameTypes> {
  /** How stars are earned, in a line. */
  readonly starRule: string;
  /** The map of a mission at its start. */
  preview(view: T['view']): Paint;
}

/** Without its own `CampaignUi`, a game's missions are listed with no map. */
interface ShownCampaign<T extends GameTypes> extends Partial<CampaignUi<T>> {
  readonly title: string;
  readonly missions: readonly Mission<T>[];
}

/** In a larger window the list, the map and the briefing would drift apart. */
const LARGEST: Extent = { width: 120, height: 28 };
/** The title, the notice and the keys. */
const PAGE_ROWS = 3;
/** The briefing, and the frame of the list. */
const OTHER_ROWS = 6;

interface CampaignProps<T extends GameTypes> {
  readonly ui: ShownCampaign<T>;
  readonly scores: LoadedScores;
  readonly mission: Mission<T>;
  readonly view: T['view'];
}

type ListProps<T extends GameTypes> = CampaignProps<T> & { readonly room: number };

function MissionList<T extends GameTypes>({ ui, scores, mission, room }: ListProps<T>): ReactElement {
  return (
    <Panel title={`Mission ${mission.number} of ${ui.missions.length}`} width={32} alignSelf="center">
      {visiblePart(ui.missions, mission.number - 1, room).map(([index, { number, name }]) => (
        <Clickable key={number} picked={index} justifyContent="space-between">
          <Choice label={`${String(number).padStart(2)} ${name}`} isChosen={number === mission.number} />
          <Stars count={scores.starsOf(number)} />
        </Clickable>
      ))}
    </Panel>
  );
}

function Campaign<T extends GameTypes>(props: CampaignProps<T>): ReactElement {
  const { ui, mission, view } = props;
  const screen = useScreen();
  const height = Math.min(screen.height - PAGE_ROWS, LARGEST.height);
  return (
    <Box flexDirection="column" width={Math.min(screen.width, LARGEST.width)} height={height}>
      <Box flexGrow={1} gap={1} paddingX={1}>
        <MissionList {...props} room={height - OTHER_ROWS} />
        {ui.preview && <Picture paint={ui.preview(view)} flexGrow={1} />}
      </Box>
      <Panel title={mission.name} width={78} alignSelf="center">
        <ThemedText>{mission.briefing[0]}</ThemedText>
        <ThemedText>{mission.briefing[1]}</ThemedText>
      </Panel>
    </Box>
  );
}

/** The first mission with no stars or, after the mission `last`, the next one once `last` has a star. */
function firstChosen(missions: readonly Mission<GameTypes>[], scores: LoadedScores, last: number | undefined): number {
  if (last !== undefined) return Math.min(missions.length - 1, last - Number(scores.starsOf(last) === 0));
  const firstOpen = missions.findIndex(({ number }) => scores.starsOf(number) === 0);
  return Math.max(0, firstOpen);
}

function CampaignPage<T extends GameTypes>(props: CampaignProps<T>): ReactElement {
  const { ui, scores } = props;
  const detail = `Campaign · ${scores.totalStars} of ${MAX_STARS * ui.missions.length} stars`;
  const text = `${ui.starRule ?? 'A mission earns up to three stars.'} Practice earns one.`;
  return (
    <Page title={ui.title} detail={detail} notice={warningNotice(scores.warning) ?? { text }}>
      <Centre>
        <Campaign {...props} />
      </Centre>
    </Page>
  );
}

/** Shows the missions with their stars, and the briefing and map of the chosen one. All are open from the start. */
export function askMission<T extends GameTypes>(
  host: Host,
  ui: ShownCampaign<T>,
  scores: LoadedScores,
  last: number | undefined,
): Promise<Mission<T> | undefined> {
  const { missions } = ui;
  const views = missions.map((mission) => mission.start().view);
  let chosen = firstChosen(missions, scores, last);
  const choose = (index: number): void => {
    chosen = index;
  };
  return host.show((done) => ({
    view: () => <CampaignPage ui={ui} scores={scores} mission={missions[chosen] as Mission<T>} view={views[chosen]} />,
    bindings: () => [
      listBinding(chosen, missions.length, choose),
      pickBinding((index) => (index === chosen ? done(missions[chosen]) : choose(index))),
      { keys: ['enter'], does: 'play', run: () => done(missions[chosen]) },
      { keys: ['t', 'escape', 'left'], does: 'title', run: () => done(undefined) },
    ],
  }));
}
