import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { GameTypes } from '../../core/game.js';
import type { Extent } from '../../drawing/raster.js';
import type { CampaignState } from '../../play/pages/campaign.js';
import { Choice, Clickable, visiblePart } from '../components/choice.js';
import { Centre, Page, Panel } from '../components/page.js';
import { Picture } from '../components/picture.js';
import { Stars } from '../components/records.js';
import { ThemedText } from '../components/text.js';
import { type Paint, useScreen } from '../screen.js';

/** Paints a small map of a game as it stands. */
export type MapPreview<T extends GameTypes> = (view: T['view']) => Paint;

/** In a larger window the list, the map and the briefing would drift apart. */
const LARGEST: Extent = { width: 120, height: 28 };
/** The title, the notice and the keys. */
const PAGE_ROWS = 3;
/** The briefing, and the frame of the list. */
const OTHER_ROWS = 6;

interface CampaignProps<T extends GameTypes> {
  readonly state: CampaignState<T>;
  /** Without one, the missions are listed with no map. */
  readonly preview: MapPreview<T> | undefined;
}

type ListProps<T extends GameTypes> = CampaignProps<T> & { readonly room: number };

function MissionList<T extends GameTypes>({ state, room }: ListProps<T>): ReactElement {
  const { missions, mission, scores } = state;
  return (
    <Panel title={`Mission ${mission.number} of ${missions.length}`} width={32} alignSelf="center">
      {visiblePart(missions, mission.number - 1, room).map(([index, { number, name }]) => (
        <Clickable key={number} picked={index} justifyContent="space-between">
          <Choice label={`${String(number).padStart(2)} ${name}`} isChosen={number === mission.number} />
          <Stars count={scores.starsOf(number)} />
        </Clickable>
      ))}
    </Panel>
  );
}

function Campaign<T extends GameTypes>(props: CampaignProps<T>): ReactElement {
  const { state, preview } = props;
  const { mission, view } = state;
  const screen = useScreen();
  const height = Math.min(screen.height - PAGE_ROWS, LARGEST.height);
  return (
    <Box flexDirection="column" width={Math.min(screen.width, LARGEST.width)} height={height}>
      <Box flexGrow={1} gap={1} paddingX={1}>
        <MissionList {...props} room={height - OTHER_ROWS} />
        {preview && <Picture paint={preview(view)} flexGrow={1} />}
      </Box>
      <Panel title={mission.name} width={78} alignSelf="center">
        <ThemedText>{mission.briefing[0]}</ThemedText>
        <ThemedText>{mission.briefing[1]}</ThemedText>
      </Panel>
    </Box>
  );
}

export function CampaignPage<T extends GameTypes>(props: CampaignProps<T> & { readonly title: string }): ReactElement {
  const { title, state } = props;
  return (
    <Page title={title} detail={state.detail} notice={state.notice}>
      <Centre>
        <Campaign {...props} />
      </Centre>
    </Page>
  );
}
