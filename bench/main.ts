// npm run bench [-- SECTION...]. With no section it gives the headline figures. The methods are in docs/performance.md.

import { cpus } from 'node:os';
import { benchCompare } from './compare.js';
import { benchEditor } from './editor.js';
import { benchFrames, benchHeadlineFrames, benchImageMemory, benchImages, benchMemory } from './frames.js';
import { benchClass, benchHeadlineGrading, benchScripts, benchTerm } from './grading.js';
import { benchHazardPuzzles, benchHazards } from './hazards.js';
import { benchPlanner } from './planner.js';
import { benchHardPuzzle, benchPuzzles, benchReview } from './puzzles.js';
import { benchScale } from './scale.js';
import { benchSmallPuzzles } from './small-puzzles.js';
import { benchRepairBoards, benchSolver } from './solver.js';
import { benchSpacePuzzles } from './space-puzzles.js';
import { benchStartup } from './startup.js';

async function benchHeadline(): Promise<void> {
  await benchStartup();
  await benchHeadlineFrames();
  benchHardPuzzle();
  benchHazardPuzzles();
  benchHeadlineGrading();
}

const SECTIONS = new Map<string, () => void | Promise<void>>([
  ['headline', benchHeadline],
  ['startup', benchStartup],
  ['frames', benchFrames],
  ['images', benchImages],
  ['memory', benchMemory],
  ['image-memory', benchImageMemory],
  ['editor', benchEditor],
  ['scale', benchScale],
  ['solver', benchSolver],
  ['repairs', benchRepairBoards],
  ['puzzles', benchPuzzles],
  ['small-puzzles', benchSmallPuzzles],
  ['review', benchReview],
  ['hazards', benchHazards],
  ['planner', benchPlanner],
  ['space-puzzles', benchSpacePuzzles],
  ['grading', benchScripts],
  ['course', benchClass],
  ['term', benchTerm],
  ['web', async () => (await import('./web.js')).benchWeb()],
  ['compare', benchCompare],
]);

const asked = process.argv.length > 2 ? process.argv.slice(2) : ['headline'];
const chosen = asked.flatMap((name) => (name === 'all' ? [...SECTIONS.keys()] : name));
const unknown = chosen.find((name) => !SECTIONS.has(name));
if (unknown !== undefined) {
  console.error(`There is no section ${unknown}. Name "all", or some of: ${[...SECTIONS.keys()].join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  await SECTIONS.get(name)?.();
}
