import { InputError } from '../../../core/checked.js';
import type { Seeded } from '../../../core/random.js';
import type { Session } from '../../../core/session.js';
import type { Call, GradeCommand, GradingJob } from '../../../game-definition.js';
import { type Assessment, NEEDS_SEED } from '../../../grading/grader.js';
import type { Dispersal } from '../rules/rules.js';
import { ceilingOf } from '../rules/setup.js';
import { dispersalProtocol } from '../script/protocol.js';
import { startDispersal } from '../start.js';
import { type DispersalFlags, SETUP_FLAGS, startOf } from './flags.js';

/** The game that every script is played on. `needsSeed` is the message for a random start that has none. */
export function gradedSession(flags: DispersalFlags & Seeded, needsSeed: string): Session<Dispersal> {
  const start = { ...startOf(flags), timer: false };
  if (start.level === undefined) throw new InputError('Say what the scripts are for: --start, or --level and --seed.');
  if (!start.start && start.isSeedDrawn) throw new InputError(needsSeed);
  return startDispersal(start, start.level, 1);
}

export const DISPERSAL_GRADE: GradeCommand<Dispersal, DispersalFlags> = {
  argument: ['<script...>', 'script files, or folders of them'],
  flags: SETUP_FLAGS,
  examples: ['dispersal grade handins/ --level 5 --seed week-3 --format csv'],
  prepare({ args, flags }: Call<DispersalFlags>): GradingJob<Dispersal> {
    const session = gradedSession(flags, NEEDS_SEED);
    const assess = ({ result }: Session<Dispersal>): Assessment<Dispersal> => ({
      share: result.score / ceilingOf(result.level),
    });
    return { grading: { protocol: dispersalProtocol, session, passingOutcome: 'finished', assess }, paths: args };
  },
};
