// The layouts of the pages that all games share, gathered in the shape that the flow asks for.

import type { ReactNode } from 'react';
import type { GameTypes } from '../../core/game.js';
import type { Pages } from '../../play/pages.js';
import type { Host } from '../host.js';
import { Campaign, Days, Stats } from './lists.js';
import { CodePage, Initials, Title } from './menus.js';
import { Day, Share } from './results.js';

/** `preview` is a map with nothing on it but the game. */
export function sharedPages<T extends GameTypes>(host: Host, preview: (view: T['view']) => ReactNode): Pages<T> {
  return {
    title: host.layOut((state) => <Title state={state} />),
    initials: host.layOut(({ field }) => <Initials field={field} place="menu" />),
    campaign: host.layOut((state) => <Campaign state={state} map={preview(state.view)} />),
    day: host.layOut((state) => <Day state={state} map={state.view && preview(state.view)} />),
    days: host.layOut((state) => <Days state={state} />),
    stats: host.layOut((state) => <Stats state={state} />),
    share: host.layOut((state) => <Share state={state} />),
    signing: host.layOut(({ field }) => <Initials field={field} place="aside" />),
    code: host.layOut((state) => <CodePage state={state} />),
  };
}
