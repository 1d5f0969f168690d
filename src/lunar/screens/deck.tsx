import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Picture } from '../../terminal/components/picture.js';
import type { Paint } from '../../terminal/stage.js';

const PANEL_WIDTH = 30;

/** The map, with a column of panels beside it. */
export function Deck({ paint, children }: { readonly paint: Paint; readonly children: ReactNode }): ReactElement {
  return (
    <Box flexGrow={1} paddingRight={1} gap={1}>
      <Picture paint={paint} flexGrow={1} />
      <Box width={PANEL_WIDTH} flexDirection="column" justifyContent="center">
        {children}
      </Box>
    </Box>
  );
}
