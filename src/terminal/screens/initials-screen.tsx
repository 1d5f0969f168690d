import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { InitialsState } from '../../play/pages/initials.js';
import type { Show } from '../../play/pages/page.js';
import { Typed } from '../components/choice.js';
import { Centre, Page, type PageProps, Panel } from '../components/page.js';
import { ThemedText } from '../components/text.js';
import type { Host } from '../host.js';

const PANEL = { width: 44, height: 5 };

function InitialsPanel({ text }: { readonly text: string }): ReactElement {
  return (
    <Panel title="Your initials" {...PANEL} paddingY={2} alignItems="center">
      <Box>
        <ThemedText>{'1 to 3 letters:  '}</ThemedText>
        <Box width={8}>
          <Typed text={text} />
        </Box>
      </Box>
    </Panel>
  );
}

/** `page.children` stand above the prompt. */
export function initialsPage(host: Host, { children, ...page }: PageProps): Show<InitialsState> {
  return host.layOut(({ field }) => (
    <Page {...page} notice={field?.notice ?? page.notice}>
      <Centre gap={1}>
        {children}
        {field ? <InitialsPanel text={field.text} /> : <Box {...PANEL} />}
      </Centre>
    </Page>
  ));
}
