import type { Binding } from '../../play/bindings.js';
import { Page, type PageProps } from '../components/page.js';
import type { Host } from '../host.js';

/** A way on from a page: a binding that gives an answer. */
export interface PageExit<Answer> extends Omit<Binding, 'run'> {
  readonly answer: Answer;
}

export const GO_ON: PageExit<'on'> = { keys: ['enter'], does: 'go on', answer: 'on' };
export const PLAY_AGAIN: PageExit<'again'> = { keys: ['enter', 'y'], does: 'play again', answer: 'again' };

/** Shows a page until a key of one of its exits is pressed. */
export function showPage<Answer>(
  host: Host,
  page: () => PageProps,
  exits: readonly PageExit<Answer>[],
): Promise<Answer> {
  return host.show((done) => ({
    view: () => <Page {...page()} />,
    bindings: () => exits.map((exit) => ({ ...exit, run: () => done(exit.answer) })),
  }));
}
