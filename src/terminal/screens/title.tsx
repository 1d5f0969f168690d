// What every game's title screen has: a menu, and the keys for images and for the other games.

import type { ReactElement } from 'react';
import { whenDayEnds } from '../../core/days.js';
import { THEME } from '../../drawing/colour.js';
import type { Binding } from '../../play/bindings.js';
import type { Notice } from '../../play/controls.js';
import { Choice, Clickable, listBinding, pickBinding } from '../components/choice.js';
import { Page, type PageProps } from '../components/page.js';
import { Faint, ThemedText } from '../components/text.js';
import type { Graphics, Host } from '../host.js';

export interface MenuEntry<Answer> {
  readonly label: string;
  /** Shown at the right of its line. */
  readonly note?: string | undefined;
  /** The line under the menu. */
  readonly about: string;
  /** Chooses it at once. */
  readonly key: string;
  readonly answer: Answer;
}

function menuLine({ label, note, key }: MenuEntry<unknown>, index: number, chosen: number): ReactElement {
  return (
    <Clickable key={label} picked={index} justifyContent="space-between">
      <Choice label={label} isChosen={index === chosen} />
      <ThemedText>
        <Faint>{note}</Faint>
        <ThemedText fg={THEME.gold}>{`  ${key}`}</ThemedText>
      </ThemedText>
    </Clickable>
  );
}

/** An entry is chosen with the arrows and Enter, with its own key, or with a click. */
function menuBindings<Answer>(
  entries: readonly MenuEntry<Answer>[],
  chosen: number,
  done: (answer: Answer) => void,
): Binding[] {
  const take = (index: number): void => done((entries[index] as MenuEntry<Answer>).answer);
  return [
    { keys: ['enter'], does: 'open', run: () => take(chosen) },
    pickBinding(take),
    ...entries.map(({ key }, index) => ({ keys: [key], run: () => take(index) })),
  ];
}

function imagesInWords({ hasImages, showsImages }: Host): string | undefined {
  if (!hasImages) return undefined;
  return showsImages ? 'Maps are true images' : 'This terminal shows images: press g';
}

/** `new day` says that midnight has passed, and the screen is out of date. */
export type TitleAnswer<Choice> = Choice | 'other games' | 'new day';

const OTHER_GAMES: MenuEntry<'other games'> = {
  label: 'Other games',
  about: 'Back to the choice of games.',
  key: 'o',
  answer: 'other games',
};

/** `page` lays out the screen around the lines of its menu. */
export function showTitle<Choice>(
  { host, graphics }: { readonly host: Host; readonly graphics: Graphics },
  entries: readonly MenuEntry<Choice>[],
  warning: Notice | undefined,
  page: (lines: ReactElement[]) => PageProps,
): Promise<TitleAnswer<Choice>> {
  const menu: MenuEntry<TitleAnswer<Choice>>[] = [...entries, OTHER_GAMES];
  let chosen = 0;
  return host.show((done) => {
    const view = (): ReactElement => {
      const { detail, ...rest } = page(menu.map((entry, index) => menuLine(entry, index, chosen)));
      const details = [detail, imagesInWords(host)].filter(Boolean).join(' · ');
      return <Page {...rest} detail={details} notice={warning ?? { text: menu[chosen]?.about ?? '' }} />;
    };
    const bindings = (): Binding[] => [
      listBinding(chosen, menu.length, (index) => (chosen = index)),
      ...menuBindings(menu, chosen, done),
      { keys: ['g'], does: 'images', isOff: !host.hasImages, run: () => graphics.toggleImages() },
      { keys: ['escape'], does: 'other games', run: () => done('other games') },
    ];
    return { view, bindings, close: whenDayEnds(host.clock, () => done('new day')) };
  });
}
