// The parts with which a player chooses or types something, each with its bindings: lists, options and initials.

import type { BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { isOn, type OptionValues, type RuleOption, type RuleOptions } from '../../core/flags.js';
import { clamp, wrap } from '../../core/numbers.js';
import { parseInitials } from '../../core/score-table.js';
import { THEME } from '../../drawing/colour.js';
import { type Binding, halfWidth, type Key, typingBinding } from '../../play/bindings.js';
import type { Paint } from '../screen.js';
import { Panel } from './page.js';
import { Picture } from './picture.js';
import { Faint, ThemedText } from './text.js';

interface ClickableProps extends BoxProps {
  /** What a click on the box picks. */
  readonly picked: string | number;
  readonly children?: ReactNode;
}

/** A box in which a click is the key `pick`. */
export function Clickable({ picked, ...box }: ClickableProps): ReactElement {
  const paint: Paint = (canvas, frame) => frame.onClick(canvas, () => ({ name: 'pick', picked: String(picked) }));
  return <Picture paint={paint} flexShrink={0} {...box} />;
}

/** For a screen whose clickable boxes are numbered. */
export function pickBinding(pick: (index: number) => void): Binding {
  return { keys: ['pick'], run: ({ picked }) => pick(Number(picked)) };
}

/** The keys that move through a list of `count` lines, of which the one at `index` is chosen. */
export function listBinding(index: number, count: number, choose: (index: number) => void): Binding {
  const run = ({ name }: Key): void => choose(wrap(index + (['down', 'tab'].includes(name) ? 1 : -1), count));
  return { keys: ['up', 'down', 'tab', 'shift-tab'], label: '↑↓', does: 'choose', run };
}

/** The keys that move through choices that stand side by side, where any arrow moves. `step` is 1 or -1. */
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

function menuValues(option: RuleOption): readonly (number | boolean)[] {
  return option.range ? option.menu : [false, true];
}

/** The value that Enter changes the option to. */
export function nextValue(option: RuleOption, value: number | boolean | undefined): number | boolean | undefined {
  const values = menuValues(option);
  const index = value === undefined ? 0 : values.indexOf(value);
  return values[(index + 1) % values.length];
}

interface OptionsMenuProps {
  readonly options: RuleOptions;
  readonly values: OptionValues;
  /** The name of the option that the cursor is on. */
  readonly chosen: string | undefined;
}

export function OptionsMenu({ options, values, chosen }: OptionsMenuProps): ReactElement {
  return (
    <Panel title="Options" width={26}>
      {Object.entries(options).map(([name, option]) => {
        const value = values[name] ?? option.range?.min;
        return (
          <Clickable key={name} picked={name} justifyContent="space-between">
            <Choice label={option.label} isChosen={name === chosen} />
            <ThemedText fg={isOn(option, value) ? THEME.good : THEME.faint}>
              {value === true ? 'on' : value || 'off'}
            </ThemedText>
          </Clickable>
        );
      })}
    </Panel>
  );
}

/** The initials of a player who just presses Enter. */
const DEFAULT_INITIALS = 'YOU';
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Initials, typed or picked with the arrows as on an arcade machine. */
export class InitialsField {
  text = '';
  /** Why the last key was not taken. */
  fault: string | undefined;

  get value(): string {
    return this.text || DEFAULT_INITIALS;
  }

  bindings(): Binding[] {
    return [
      {
        keys: ['up', 'down'],
        label: '↑↓',
        does: 'pick a letter',
        run: ({ name }) => this.turnLast(name === 'up' ? 1 : -1),
      },
      { keys: ['right'], does: 'add one', run: () => this.change(`${this.text}A`) },
      { keys: ['left'], does: 'remove one', run: () => this.change([...this.text].slice(0, -1).join('')) },
      typingBinding(this.text, (text) => this.change(halfWidth(text))),
    ];
  }

  private turnLast(step: number): void {
    const letters = [...this.text];
    const last = letters.pop();
    const index = last === undefined ? 0 : ALPHABET.indexOf(last) + step;
    this.change(letters.join('') + ALPHABET.charAt(wrap(index, ALPHABET.length)));
  }

  private change(text: string): void {
    const checked = parseInitials(text);
    this.fault = checked.ok || text === '' ? undefined : 'Initials are 1 to 3 letters.';
    if (this.fault === undefined) this.text = checked.ok ? checked.value : '';
  }
}
