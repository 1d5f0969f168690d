import { type Day, localDay, parseDay } from '../core/days.js';
import { INITIALS_FLAG } from '../core/flags.js';
import type { GameDefinition, NamedUsage } from '../game-definition.js';
import { fixedSetup } from '../script/text-protocol.js';
import type { GameCall } from './context.js';
import { runPlayable } from './play.js';
import type { ScriptFlags } from './script-flags.js';
import { openScreens } from './show.js';

interface DailyFlags extends ScriptFlags {
  readonly date?: Day;
}

export function dailyUsage({ rules: { name }, viewFlags }: GameDefinition): NamedUsage {
  return {
    name: 'daily',
    description: "play today's game, which is the same for everyone",
    flags: [
      {
        syntax: '--date <YYYY-MM-DD>',
        help: "another day's game; a day counts for the streak only if it is first opened on that day",
        parse: parseDay,
      },
      INITIALS_FLAG,
      ...viewFlags,
    ],
    examples: [`${name} daily`, `${name} daily --date 2027-01-04 --script moves.txt --json`],
  };
}

export function playDaily(call: GameCall<DailyFlags>): Promise<void> {
  const { game, flags, context } = call;
  const day = flags.date ?? localDay(context.machine.clock.date());
  return runPlayable(
    {
      byScript: () => fixedSetup(game.startDaily(day), flags.initials),
      onScreen: (app) => openScreens(app, { kind: 'daily', day }, call),
    },
    call,
  );
}
