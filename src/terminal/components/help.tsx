import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { THEME } from '../../drawing/colour.js';
import type { KeyHint } from '../../play/bindings.js';
import { Centre } from './page.js';
import { Panel } from './panel.js';
import { ThemedText } from './themed-text.js';

interface HelpProps {
  readonly keys: readonly KeyHint[];
  /** The rules and the legend. */
  readonly children: ReactNode;
}

export function Help({ keys, children }: HelpProps): ReactElement {
  const width = Math.max(...keys.map(([key]) => key.length)) + 1;
  return (
    <Centre>
      <Box>
        <Panel title="Rules" width={50}>
          {children}
        </Panel>
        <Panel title="Keys" width={30}>
          {keys.map(([key, does]) => (
            <ThemedText key={key}>
              <ThemedText fg={THEME.gold} bold>
                {key.padEnd(width)}
              </ThemedText>
              {does}
            </ThemedText>
          ))}
        </Panel>
      </Box>
    </Centre>
  );
}
