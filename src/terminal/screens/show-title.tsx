import type { ReactElement } from 'react';
import { whenDayEnds } from '../../core/days.js';
import type { GameTypes } from '../../core/game.js';
import type { Binding } from '../../play/bindings.js';
import { type Notice, warningNotice } from '../../play/controls.js';
import type { App } from '../app.js';
import { Page, type PageProps } from '../components/page.js';
import type { Host } from '../host.js';
import { Menu, type MenuEntry } from './menu.js';
import type { PlayerRecord } from './title-entries.js';

/** The first thing wrong with the record, or with what was last chosen. */
export function warningOf({ scores, stats }: PlayerRecord, fault: string | undefined): Notice | undefined {
  return warningNotice(fault ?? scores.warning ?? stats.warning);
}

function imagesInWords({ hasImages, showsImages }: Host): string | undefined {
  if (!hasImages) return undefined;
  return showsImages ? 'Maps are true images' : 'This terminal shows images: press g';
}

/** A game's title screen. `page` lays the lines of its menu out. It answers `new day` when it is out of date. */
export function showTitle<Choice>(
  { host, graphics }: Pick<App<GameTypes>, 'host' | 'graphics'>,
  entries: readonly MenuEntry<Choice>[],
  warning: Notice | undefined,
  page: (lines: ReactElement[]) => PageProps,
): Promise<Choice | 'picker' | 'new day'> {
  return host.show((done) => {
    const menu = new Menu(entries, done);
    const view = (): ReactElement => {
      const { detail, ...rest } = page(menu.lines());
      const details = [detail, imagesInWords(host)].filter(Boolean).join(' · ');
      return <Page {...rest} detail={details} notice={warning ?? { text: menu.about }} />;
    };
    const bindings = (): Binding[] => [
      ...menu.bindings(),
      { keys: ['g'], does: 'images', isOff: !host.hasImages, run: () => graphics.toggleImages() },
      { keys: ['escape'], does: 'other games', run: () => done('picker') },
    ];
    return { view, bindings, close: whenDayEnds(host.clock, () => done('new day')) };
  });
}
