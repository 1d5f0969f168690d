// Hints and the autopilot. The advisor decides what can be known from the views, has hint-search.ts work it out in the
// background, and puts the answer into words.

import type { Advice, Advisor, Hint } from '../../../core/advice.js';
import type { Offload } from '../../../core/platform.js';
import { formatPosition, HEADINGS } from '../rules/geometry.js';
import type { LunarRover } from '../rules/rover.js';
import { lunar } from '../rules/rules.js';
import type { Lunar, LunarCommand, LunarView } from '../rules/state.js';
import { knownMapOf, sightOf } from './hint-search.js';
import type { LunarJobs } from './jobs.js';
import { drivesOf, lengthInWords, routeHints, type Win } from './route-hints.js';

export function commandInWords(command: LunarCommand | undefined): string {
  if (command?.kind === 'drive')
    return `drive ${HEADINGS[command.direction].name} (${command.direction.toUpperCase()})`;
  if (command?.kind === 'switch') return `switch to rover ${command.number}`;
  return command ? `land at ${formatPosition(command.site)}` : 'wait';
}

const LOST = 'This game can no longer be won: no route reaches the target.';
const LOST_SKETCH = 'No route wins from the end of this sketch. Erase some of it.';

function adviceInWords(text: string): Advice<Lunar> {
  return { plan: [], isFirm: false, describe: () => text };
}

function guess(plan: readonly LunarCommand[]): Advice<Lunar> {
  return {
    plan,
    isFirm: false,
    describe: () => `Hint: ${commandInWords(plan[0])}. It is a best guess: whether it wins is not known.`,
  };
}

/** `switching` makes the rover that wins the active one. It is a hint of its own. */
function routeAdvice(switching: readonly LunarCommand[], win: Win): Advice<Lunar> {
  const madeBefore = (rest: readonly LunarCommand[]): number => win.route.length - rest.filter(lunar.isMove).length;
  const describe = (rest: readonly LunarCommand[]): string =>
    `Hint: ${commandInWords(rest[0])}. ${lengthInWords(win, madeBefore(rest))}`;
  const hints = (rest: readonly LunarCommand[]): Hint<Lunar>[] =>
    rest.length > win.route.length
      ? [{ text: describe(rest), commands: switching }]
      : routeHints(win, madeBefore(rest));
  return { plan: [...switching, ...drivesOf(win.route)], isFirm: true, describe, hints };
}

/** Aliens follow fixed rules, but what fog hides and where the next meteor falls are not the player's to know. */
function isForeseeable({ concealment, options }: LunarView): boolean {
  return !concealment && !options.dynamic;
}

/** The rovers that can drive, the active one first, each with the commands that make it active. */
function driversOf({ rovers, active }: LunarView): { rover: LunarRover; switching: LunarCommand[] }[] {
  const drivers = rovers.map((rover, index) => ({
    rover,
    switching: index === active ? [] : [{ kind: 'switch', number: index + 1 } as const],
  }));
  return drivers.filter(({ rover }) => !rover.fate).sort((a, b) => a.switching.length - b.switching.length);
}

/** Advises on one game. */
export class LunarAdvisor implements Advisor<Lunar> {
  constructor(private readonly offload: Offload<LunarJobs>) {}

  async advise(views: readonly LunarView[], signal: AbortSignal, sketchEnd?: LunarView): Promise<Advice<Lunar>> {
    const view = views.at(-1) as LunarView;
    if (view.isLanding) return this.adviseLanding(view, signal);
    const now = sketchEnd ?? view;
    const proved = isForeseeable(view) ? await this.solve(now, signal, sketchEnd ? LOST_SKETCH : LOST) : undefined;
    return proved ?? this.explore(views, now, signal);
  }

  /** A route that wins, or the proof that none does. Among aliens, where neither is found, a guess can still help. */
  private async solve(view: LunarView, signal: AbortSignal, ifLost: string): Promise<Advice<Lunar> | undefined> {
    let isProved = true;
    for (const { rover, switching } of driversOf(view)) {
      const { status, route, ideas } = await this.offload('solveInSight', [sightOf(view, rover)], signal);
      if (route !== null)
        return routeAdvice(switching, { route, ideas, isShortest: status === 'optimal' && !view.options.rovers });
      isProved &&= status === 'unwinnable';
    }
    if (isProved) return adviceInWords(ifLost);
    return view.aliens.length > 0 ? undefined : adviceInWords('No winning route was found, though one may exist.');
  }

  private async explore(views: readonly LunarView[], view: LunarView, signal: AbortSignal): Promise<Advice<Lunar>> {
    for (const { rover, switching } of driversOf(view)) {
      const direction = await this.offload('guessMove', [knownMapOf(views, view, rover)], signal);
      if (direction) return guess([...switching, { kind: 'drive', direction }]);
    }
    return adviceInWords('No way to the target is in sight.');
  }

  private async adviseLanding(view: LunarView, signal: AbortSignal): Promise<Advice<Lunar>> {
    if (!isForeseeable(view))
      return guess([
        {
          kind: 'land',
          site: await this.offload('cautiousSite', [view.toRows(), view.aliens, view.startingGauges], signal),
        },
      ]);

    const { hardest, isProved } = await this.offload(
      'surveyInSight',
      [view.toRows(), view.aliens, view.options.rovers, view.startingGauges],
      signal,
    );
    const { from, moves } = hardest;
    if (!isProved) return guess([{ kind: 'land', site: from }]);
    const describe = ([first]: readonly LunarCommand[]): string =>
      `Hint: ${commandInWords(first)}, the site worth most. Its par is ${moves}.`;
    return { plan: [{ kind: 'land', site: from }], isFirm: false, describe };
  }
}
