import { summariseSurvey, surveyBoard } from '../src/games/lunar/solver/survey.js';
import { repairBoard } from '../test/support/boards.js';
import { figure, quantile, report, seeds } from './measure.js';

/** Processor time, because a run of a minute on a shared machine is often interrupted. */
function timeSurvey(seed: string): { ms: number; isProved: boolean } {
  const cells = repairBoard(seed);
  const began = process.cpuUsage();
  const { isProved } = summariseSurvey(surveyBoard(cells));
  const { user, system } = process.cpuUsage(began);
  return { ms: (user + system) / 1000, isProved };
}

export function benchRepairBoards(): void {
  const runs = seeds(1000).map(timeSurvey);
  const times = runs.map(({ ms }) => ms);
  report({
    name: '15x40, 3-5% repair kits, all proved within 2 s',
    value: (100 * runs.filter(({ ms, isProved }) => isProved && ms <= 2000).length) / runs.length,
    unit: '%',
    atLeast: 99,
    beside: `median ${figure(quantile(times, 0.5))} ms, p99 ${figure(quantile(times, 0.99))} ms, most ${figure(quantile(times, 1))} ms`,
  });
}
