import { Box } from 'ink';
import type { ReactElement } from 'react';
import { anyKey } from '../../play/bindings.js';
import { warningNotice } from '../../play/controls.js';
import { InitialsField, Typed } from '../components/choice.js';
import { Centre, Page, type PageProps, Panel } from '../components/page.js';
import { ThemedText } from '../components/text.js';
import type { Host } from '../host.js';

/** A player who is still typing moves presses the next key sooner than this. */
const REST_MS = 400;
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

/** `page.children` stand above the panel. */
function pageWith({ children, ...page }: PageProps, panel: ReactElement): ReactElement {
  return (
    <Page {...page}>
      <Centre gap={1}>
        {children}
        {panel}
      </Centre>
    </Page>
  );
}

/** Shows the page without its prompt until the keys have rested, so that surplus moves are not taken for initials. */
function waitForRest(host: Host, page: PageProps): Promise<void> {
  return host.show((done) => {
    let cancel = host.clock.after(REST_MS, done);
    const waitAfresh = (): void => {
      cancel();
      cancel = host.clock.after(REST_MS, done);
    };
    return {
      view: () => pageWith(page, <Box {...PANEL} />),
      hasOwnExit: true,
      bindings: () => [{ keys: anyKey, run: waitAfresh }],
      close: () => cancel(),
    };
  });
}

/** After a game, Escape goes on to its result as Enter does. */
export async function askInitials(host: Host, page: PageProps, { followsPlay = false } = {}): Promise<string> {
  const field = new InitialsField();
  const keys = followsPlay ? ['enter', 'escape'] : ['enter'];
  if (followsPlay) await waitForRest(host, page);
  return host.show((done) => ({
    view: () =>
      pageWith({ ...page, notice: warningNotice(field.fault) ?? page.notice }, <InitialsPanel text={field.text} />),
    takesText: true,
    hasOwnExit: followsPlay,
    ignoresHeldKey: followsPlay,
    bindings: () => [{ keys, does: 'go on', run: () => done(field.value) }, ...field.bindings()],
  }));
}
