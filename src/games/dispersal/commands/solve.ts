import { InputError } from '../../../core/checked.js';
import { jsonFlag } from '../../../core/flags.js';
import { noteDrawnSeed } from '../../../core/random.js';
import { grouped, jsonLine, percent } from '../../../core/text.js';
import type { Call, ToolCommand } from '../../../game-definition.js';
import { ceilingOf } from '../rules/setup.js';
import { startDispersal } from '../start.js';
import { type DispersalFlags, SETUP_FLAGS, startOf } from './flags.js';

const TEN_MOVES = /((?:\S+ ){9}\S+) /g;

async function solve({ flags, output }: Call<DispersalFlags>): Promise<undefined> {
  const start = startOf(flags);
  if (start.level === undefined) throw new InputError('Say what to solve: --start, or --level and --seed.');
  if (!start.start) noteDrawnSeed(start, output);
  const { planScript } = await import('../solver/planner.js');
  const { plan, score } = planScript(startDispersal(start, start.level, 1).setup.start);
  const share = percent(score / ceilingOf(start.level), 1);
  if (!flags.json) output.err(`This plan scores ${grouped(score)}, ${share} of the ceiling.\n`);
  output.out(`${flags.json ? jsonLine({ score, plan }) : plan.replace(TEN_MOVES, '$1\n')}\n`);
}

export const DISPERSAL_SOLVE: ToolCommand<DispersalFlags> = {
  name: 'solve',
  description: 'print a plan of 50 moves as a script',
  flags: [...SETUP_FLAGS, jsonFlag('print the plan and its score as JSON')],
  examples: [
    'dispersal solve --level 8 --seed 7 | dispersal --level 8 --seed 7',
    'dispersal solve --start "0,0;10,10" --json',
  ],
  run: solve,
};
