import { cautiousSite } from './landing-site.js';
import { scout } from './scout.js';
import { type RoverState, type Solution, Solver } from './solver.js';
import { type Census, censusOf, type Survey, surveyBoard } from './survey.js';

/** The work that the screens hand to a background thread. */
export const LUNAR_JOBS = {
  scout,
  cautiousSite,
  solveRoute: (cells: readonly string[], rover: RoverState): Solution => new Solver(cells).solve(rover),
  surveySites: (cells: readonly string[]): Survey & Pick<Census, 'hardest'> => {
    const survey = surveyBoard(cells);
    return { ...survey, hardest: censusOf(survey).hardest };
  },
};

export type LunarJobs = typeof LUNAR_JOBS;
