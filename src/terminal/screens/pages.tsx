// Pages that only wait for a key.

import { THEME } from '../../drawing/colour.js';
import type { Exit } from '../../play/ending.js';
import { Page, type PageProps } from '../components/page.js';
import { Picture } from '../components/picture.js';
import { ThemedText } from '../components/text.js';
import type { Host } from '../host.js';

export const GO_ON: Exit<'on'> = { keys: ['enter'], does: 'go on', answer: 'on' };

/** Shows a page until a key of one of its exits is pressed. */
export function showPage<Answer>(host: Host, page: () => PageProps, exits: readonly Exit<Answer>[]): Promise<Answer> {
  return host.show((done) => ({
    view: () => <Page {...page()} />,
    bindings: () => exits.map((exit) => ({ ...exit, run: () => done(exit.answer) })),
  }));
}

/** The lines have no frame and no stars beside them, so that a selection takes nothing else. */
export function sharePage(title: string, lines: readonly string[]): PageProps {
  const children = (
    <Picture paint={(canvas) => canvas.fill(THEME.sky)} flexGrow={1} flexDirection="column" justifyContent="center">
      {lines.map((line) => (
        <ThemedText key={line} fg={THEME.bright}>
          {line}
        </ThemedText>
      ))}
    </Picture>
  );
  return {
    title,
    detail: 'Share',
    notice: { text: 'Select these lines to copy them. They are also printed when you quit.' },
    children,
  };
}
