import type { ReactElement } from 'react';
import { isOn, type OptionValues, type RuleOption, type RuleOptions } from '../../core/rule-options.js';
import { THEME } from '../../drawing/colour.js';
import { Choice } from './choice.js';
import { Clickable } from './clickable.js';
import { Panel } from './panel.js';
import { ThemedText } from './themed-text.js';

function menuValues(option: RuleOption): readonly (number | boolean)[] {
  return option.range ? option.menu : [false, true];
}

/** The value that Enter goes on to. */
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
