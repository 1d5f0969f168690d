import type { Advice, Advisor, Offload } from '../../core/advisor.js';
import { counted } from '../../core/text.js';
import type { Lunar } from '../rules/game.js';
import { type Direction, formatPosition, HEADINGS } from '../rules/geometry.js';
import type { LunarCommand } from '../rules/state.js';
import type { LunarView } from '../rules/view.js';
import type { LunarJobs } from './jobs.js';
import type { Solution } from './solver.js';

type Surveyed = ReturnType<LunarJobs['surveySites']>;

function drives(route: string): LunarCommand[] {
  return ([...route] as Direction[]).map((direction) => ({ kind: 'drive', direction }));
}

function nameOf(command: LunarCommand | undefined): string {
  if (command?.kind === 'drive')
    return `drive ${HEADINGS[command.direction].name} (${command.direction.toUpperCase()})`;
  return command ? `land at ${formatPosition(command.site)}` : 'wait';
}

function routeAdvice({ status, route }: Solution): Advice<Lunar> {
  const describe = (plan: readonly LunarCommand[]): string => {
    if (status === 'unwinnable') return 'This game can no longer be won: no route reaches the target.';
    if (status === 'unknown') return 'No winning route was found, though one may exist.';
    return `Hint: ${nameOf(plan[0])}. ${status === 'optimal' ? 'The shortest' : 'A'} win takes ${counted(plan.length, 'more move')}.`;
  };
  return { plan: drives(route ?? ''), isFirm: true, describe };
}

/** Advises on one game. */
export class LunarAdvisor implements Advisor<Lunar> {
  /** What every landing site is worth, once `surveySites` has its answer. */
  survey: Surveyed | undefined;
  private surveying: Promise<Surveyed> | undefined;

  constructor(private readonly offload: Offload<LunarJobs>) {}

  surveySites(view: LunarView, signal?: AbortSignal): Promise<Surveyed> {
    this.surveying ??= this.offload('surveySites', [view.toRows()], signal).then((survey) => {
      this.survey = survey;
      return survey;
    });
    return this.surveying;
  }

  async advise(views: readonly LunarView[], signal: AbortSignal): Promise<Advice<Lunar>> {
    const view = views.at(-1) as LunarView;
    if (view.isLanding || !view.rover) return this.adviseLanding(view);
    const {
      position: { row, col },
      fuel,
      damage,
    } = view.rover;
    return routeAdvice(
      await this.offload('solveRoute', [view.toRows(), { position: { row, col }, fuel, damage }], signal),
    );
  }

  private async adviseLanding(view: LunarView): Promise<Advice<Lunar>> {
    const { from, moves } = (await this.surveySites(view)).hardest;
    const describe = ([first]: readonly LunarCommand[]): string =>
      `Hint: ${nameOf(first)}, the site worth most. Its par is ${moves}.`;
    return { plan: [{ kind: 'land', site: from }], isFirm: false, describe };
  }
}
