import type { ReactElement } from 'react';
import { clamp, wrap } from '../../core/numbers.js';
import { THEME } from '../../drawing/colour.js';
import type { Binding, Key } from '../../play/bindings.js';
import { Faint, ThemedText } from './themed-text.js';

/** The keys that move through a list of `count` lines, of which the one at `index` is chosen. */
export function listBinding(index: number, count: number, choose: (index: number) => void): Binding {
  const run = ({ name }: Key): void => choose(wrap(index + (['down', 'tab'].includes(name) ? 1 : -1), count));
  return { keys: ['up', 'down', 'tab', 'shift-tab'], label: '↑↓', does: 'choose', run };
}

/** The same for choices that stand side by side, where any arrow moves. `step` is 1 or -1. */
export function rowBinding(move: (step: number) => void): Binding {
  const run = ({ name }: Key): void => move(['right', 'down', 'tab'].includes(name) ? 1 : -1);
  return { keys: ['left', 'right', 'up', 'down', 'tab', 'shift-tab'], label: '←→', does: 'choose', run };
}

interface ChoiceProps {
  readonly label: string;
  readonly note?: string;
  readonly isChosen: boolean;
}

export function Choice({ label, note = '', isChosen }: ChoiceProps): ReactElement {
  return (
    <ThemedText fg={isChosen ? THEME.gold : THEME.text} bold={isChosen}>
      {`${isChosen ? '►' : ' '} ${label}`}
      <Faint>{note && `  ${note}`}</Faint>
    </ThemedText>
  );
}

/** What has been typed, and the place of the next character. */
export function Typed({ text }: { readonly text: string }): ReactElement {
  return (
    <ThemedText fg={THEME.bright} bold>
      {text}
      <ThemedText bg={THEME.accent} fg={THEME.sky}>
        _
      </ThemedText>
    </ThemedText>
  );
}

/** As many entries of a list as there is room for, with the chosen one among them, each with its index. */
export function visiblePart<Item>(items: readonly Item[], chosen: number, room: number): [number, Item][] {
  const first = clamp(chosen - (room >> 1), 0, Math.max(0, items.length - room));
  return items.slice(first, first + room).map((item, offset) => [first + offset, item]);
}
