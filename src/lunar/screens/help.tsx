import type { ReactElement } from 'react';
import { Gap } from '../../terminal/components/figures.js';
import type { KeyHint } from '../../terminal/components/page.js';
import { Say } from '../../terminal/components/say.js';
import { FATAL_DAMAGE, FULL_TANK } from '../rules/terrain.js';
import { Legend } from './legend.js';

function Rules(): ReactElement {
  return (
    <>
      <Say wrap>
        Land anywhere but on rock, and drive to the target. You start with {FULL_TANK} fuel. You lose at 0 fuel, at{' '}
        {FATAL_DAMAGE} damage, on rock, or off the edge. Fuel cells and repair kits work once.
      </Say>
      <Gap />
      <Legend withEffects />
      <Gap />
      <Say wrap>
        Par is the fewest moves that win from your site. A win at par scores 10 points a move, and a longer one less. So
        land far away, and drive well.
      </Say>
    </>
  );
}

const keys: readonly KeyHint[] = [
  ['W A S D', 'drive, or aim'],
  ['Arrows', 'the same'],
  ['Enter', 'land'],
  ['0-9', 'type row, column'],
];

export const HELP = { rules: <Rules />, keys };
