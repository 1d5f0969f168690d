import { Box } from 'ink';
import type { ReactElement } from 'react';
import { MAX_STARS, type Mission } from '../../core/campaign.js';
import type { GameTypes } from '../../core/game.js';
import type { Extent } from '../../drawing/raster.js';
import type { Binding } from '../../play/bindings.js';
import { warningNotice } from '../../play/controls.js';
import type { LoadedScores } from '../../storage/score-file.js';
import { Choice, Clickable, listBinding, pickBinding, visiblePart } from '../components/choice.js';
import { Centre, Page, Panel } from '../components/page.js';
import { Picture } from '../components/picture.js';
import { Stars } from '../components/records.js';
import { ThemedText } from '../components/text.js';
import { type Paint, type Screen, useScreen } from '../screen.js';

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

function MissionList<T extends GameTypes>({
  ui,
  scores,
  mission,
  room,
}: CampaignProps<T> & { readonly room: number }): ReactElement {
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

/** The missions with their stars, and the briefing and map of the chosen one. All are open from the start. */
export class CampaignScreen<T extends GameTypes> implements Screen {
  private chosen: number;
  private readonly views: readonly T['view'][];

  constructor(
    private readonly ui: ShownCampaign<T>,
    private readonly scores: LoadedScores,
    /** The number of the mission that was just played. */
    last: number | undefined,
    private readonly done: (mission: Mission<T> | undefined) => void,
  ) {
    this.views = ui.missions.map((mission) => mission.start().view);
    const firstOpen = Math.max(
      0,
      ui.missions.findIndex(({ number }) => scores.starsOf(number) === 0),
    );
    this.chosen =
      last === undefined ? firstOpen : Math.min(ui.missions.length - 1, last - Number(scores.starsOf(last) === 0));
  }

  view(): ReactElement {
    const { ui, scores } = this;
    const notice = warningNotice(scores.warning) ?? {
      text: `${ui.starRule ?? 'A mission earns up to three stars.'} Practice earns one.`,
    };
    return (
      <Page
        title={ui.title}
        detail={`Campaign · ${scores.totalStars} of ${MAX_STARS * ui.missions.length} stars`}
        notice={notice}
      >
        <Centre>
          <Campaign ui={ui} scores={scores} mission={this.mission} view={this.views[this.chosen]} />
        </Centre>
      </Page>
    );
  }

  bindings(): Binding[] {
    const choose = (index: number): void => {
      this.chosen = index;
    };
    return [
      listBinding(this.chosen, this.ui.missions.length, choose),
      pickBinding((index) => (index === this.chosen ? this.done(this.mission) : choose(index))),
      { keys: ['enter'], does: 'play', run: () => this.done(this.mission) },
      { keys: ['t', 'escape', 'left'], does: 'title', run: () => this.done(undefined) },
    ];
  }

  private get mission(): Mission<T> {
    return this.ui.missions[this.chosen] as Mission<T>;
  }
}
