// A screen of one's own: a page that counts key presses. Show it with `await showCounter(app.host)`.

import { Centre, Page } from '../src/terminal/components/page.js';
import { Heading } from '../src/terminal/components/text.js';
import type { Host } from '../src/terminal/host.js';

/** Gives the count once the player leaves. The line of key hints is made from the bindings. */
export function showCounter(host: Host): Promise<number> {
  // A screen keeps its state outside React, so that each key of a burst sees what the one before it did.
  let count = 0;
  return host.show((done) => ({
    view: () => (
      <Page title="Counter">
        <Centre>
          <Heading>{`${count} so far`}</Heading>
        </Centre>
      </Page>
    ),
    bindings: () => [
      { keys: [' '], does: 'count', run: () => count++ },
      { keys: ['escape'], does: 'back', run: () => done(count) },
    ],
  }));
}
