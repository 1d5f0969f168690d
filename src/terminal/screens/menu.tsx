import type { ReactElement } from 'react';
import { THEME } from '../../drawing/colour.js';
import type { Binding } from '../../play/bindings.js';
import { Choice, Clickable, listBinding, pickBinding } from '../components/choice.js';
import { Faint, ThemedText } from '../components/text.js';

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
export class Menu<Answer> {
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
