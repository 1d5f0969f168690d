// What every game's title screen has: a menu, and the keys for images and for the other games.

import type { ReactElement } from 'react';
import { whenDayEnds } from '../../core/days.js';
import { THEME } from '../../drawing/colour.js';
import type { Binding } from '../../play/bindings.js';
import type { Notice } from '../../play/controls.js';
import { Choice, Clickable, listBinding, pickBinding } from '../components/choice.js';
import { Page, type PageProps } from '../components/page.js';
import { Faint, ThemedText } from '../components/text.js';
import type { Graphics } from '../game-screens.js';
import type { Host } from '../host.js';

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

/** A list to choose from with the arrows and Enter, with an entry's own key, or with a click. */
class Menu<Answer> {
  private chosen = 0;

  constructor(
    private readonly entries: readonly MenuEntry<Answer>[],
    private readonly done: (answer: Answer) => void,
  ) {}

  get about(): string {
    return this.entries[this.chosen]?.about ?? '';
  }

  lines(): ReactElement[] {
    return this.entries.map(({ label, note, key }, index) => (
      <Clickable key={label} picked={index} justifyContent="space-between">
        <Choice label={label} isChosen={index === this.chosen} />
        <ThemedText>
          <Faint>{note}</Faint>
          <ThemedText fg={THEME.gold}>{`  ${key}`}</ThemedText>
        </ThemedText>
      </Clickable>
    ));
  }

  bindings(): Binding[] {
    const { entries } = this;
    const take = (index: number): void => this.done((entries[index] as MenuEntry<Answer>).answer);
    return [
      listBinding(this.chosen, entries.length, (index) => (this.chosen = index)),
      { keys: ['enter'], does: 'open', run: () => take(this.chosen) },
      pickBinding(take),
      ...entries.map(({ key }, index) => ({ keys: [key], run: () => take(index) })),
    ];
  }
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
  return host.show((done) => {
    const menu = new Menu<TitleAnswer<Choice>>([...entries, OTHER_GAMES], done);
    const view = (): ReactElement => {
      const { detail, ...rest } = page(menu.lines());
      const details = [detail, imagesInWords(host)].filter(Boolean).join(' · ');
      return <Page {...rest} detail={details} notice={warning ?? { text: menu.about }} />;
    };
    const bindings = (): Binding[] => [
      ...menu.bindings(),
      { keys: ['g'], does: 'images', isOff: !host.hasImages, run: () => graphics.toggleImages() },
      { keys: ['escape'], does: 'other games', run: () => done('other games') },
    ];
    return { view, bindings, close: whenDayEnds(host.clock, () => done('new day')) };
  });
}
