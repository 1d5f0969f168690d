import type { ReactElement } from 'react';
import { THEME } from '../../../drawing/colour.js';
import type { Ghost } from '../../../play/ghost.js';
import { Panel } from '../../../terminal/components/page.js';
import { Gap, Readings, ThemedText } from '../../../terminal/components/text.js';
import { useScreen } from '../../../terminal/screen.js';
import { ghostReadings } from '../play/figures.js';
import type { Dispersal } from '../rules/rules.js';

/** A rival's figures, and the key to the map. It takes the place of the buttons while two games are compared. */
export function GhostPanel({ name, view }: Ghost<Dispersal>): ReactElement {
  const ghost = useScreen().imageCell ? ' ○ ' : '{1}';
  return (
    <Panel title={name} height={7}>
      <Readings readings={ghostReadings(view)} />
      <Gap />
      <ThemedText>{ghost} a ghost</ThemedText>
      <ThemedText>
        {' '}
        <ThemedText fg={THEME.sky} bg={THEME.bright} bold>
          Y
        </ThemedText>
        {'  you parted'}
      </ThemedText>
    </Panel>
  );
}
