import type { ReactElement } from 'react';
import { isOn, type OptionValues, type RuleOption } from '../../../core/rule-options.js';
import { Gap, ThemedText } from '../../../terminal/components/text.js';
import type { Mission } from '../campaign.js';
import { meteorLook, threatLook } from '../drawing/glyphs.js';
import { LUNAR_OPTIONS } from '../rules/setup.js';
import type { LunarView } from '../rules/state.js';
import { FATAL_DAMAGE } from '../rules/terrain.js';
import { Legend, Swatch } from './legend.js';
import { GROUND_ENTRIES } from './legend-entries.js';
import { useSprites } from './map-layout.js';
import type { SurfaceView } from './surface-view.js';

const SCORING =
  'Par is the fewest moves that win from your site. A win at par scores 10 points a move, and a longer one less. So land far away, and drive well.';

/** The rules of the options that are on, in two lines each. */
function extraRules({ options, aliens }: LunarView): string[] {
  const values: OptionValues = { ...options, aliens: options.aliens ?? aliens.length };
  return Object.entries<RuleOption>(LUNAR_OPTIONS).flatMap(([name, option]) =>
    option.rule && isOn(option, values[name]) ? [option.rule] : [],
  );
}

/** The marks on the cells that are about to be hit. */
function WarningLegend({ view: { options, aliens } }: { readonly view: LunarView }): ReactElement {
  return (
    <>
      {Boolean(options.aliens ?? aliens.length) && (
        <ThemedText>
          <Swatch look={threatLook(true)} /> alien's next cell <Swatch look={threatLook(false)} /> depends on your move
        </ThemedText>
      )}
      {options.dynamic && (
        <ThemedText>
          <Swatch look={meteorLook(2)} /> or just 2: a meteor strikes in 2 moves
        </ThemedText>
      )}
    </>
  );
}

interface RulesProps {
  readonly view: LunarView;
  readonly surfaceView: SurfaceView;
  readonly mission: Mission | undefined;
}

/** With many options on, their rules take the room of the aim and of the gaps. */
export function LunarRules({ view, surfaceView, mission }: RulesProps): ReactElement {
  const extras = extraRules(view);
  const aim = mission?.briefing.join(' ') ?? SCORING;
  const gap = extras.length < 2 && <Gap />;
  return (
    <>
      <ThemedText wrap>
        Land anywhere but on rock, and drive to the target. You lose at 0 fuel, at {FATAL_DAMAGE} damage, on rock, or
        off the edge. Pickups work once.
      </ThemedText>
      {gap}
      <Legend entries={GROUND_ENTRIES} sprites={useSprites(surfaceView, view)} withEffects />
      <WarningLegend view={view} />
      {gap}
      {(extras.length > 2 ? extras : [...extras, aim]).map((rule) => (
        <ThemedText key={rule} wrap>
          {rule}
        </ThemedText>
      ))}
    </>
  );
}
