// The rules and the aids in words, as paragraphs, for the story and the help.

import {
  type DispersalSetup,
  LATTICE_DEGREES,
  MOVES_PER_STEP,
  SECONDS_PER_SATELLITE,
  STEPS,
  TOTAL_MOVES,
} from '../rules/setup.js';

const LIMITS = 'A satellite in a box, like [1], is pinned, and no move may end in a hatched zone.';

const AIDS = [
  'Red ground is where rings overlap, and green is where the selected satellite has the most room. The letters n, s,',
  'e and w show where its moves land, and the buttons how many miles of room each gains. On the globe, a bare number',
  'is on the far side.',
].join(' ');

const MISSION = [
  'Move a satellite north, south, east or west, by the steps under the map. Your score is the number of satellites',
  `times the miles between the closest two. When no rings overlap you have three stars. ${LIMITS}`,
].join(' ');

export function classicRules(isTimed: boolean | undefined): string[] {
  const moving = [
    `Select a satellite and move it north, south, east or west. You have ${TOTAL_MOVES} moves, and the step shrinks`,
    `every ${MOVES_PER_STEP}: ${STEPS.join(', ')} degrees. The map wraps round at the date line, and over a pole you`,
    'come down the far side.',
  ];
  const scoring = [
    'Your score is the number of satellites times the miles between the closest two, which a red arc joins. When no',
    'rings overlap you are at the ceiling, the best score known.',
    ...(isTimed ? [`A clock gives you ${SECONDS_PER_SATELLITE} seconds a satellite.`] : []),
  ];
  return [moving.join(' '), scoring.join(' ')];
}

function puzzleRules(aim: number, par: number): string[] {
  const paragraphs = [
    [
      `Get every two satellites ${aim}° apart. Red lies between two that are too close, and bars no move. Use the steps in order, each on any satellite, in`,
      `any direction. A win in ${par} moves earns three stars. ${LIMITS}`,
    ],
    [
      `The dots are ${LATTICE_DEGREES}° apart. The map wraps round at its sides, and over a pole you come down half a`,
      'world away.',
    ],
    [
      'On a ● the selected satellite is clear of all the others. On a ○ it is clear of the pinned ones, so it may end',
      'there if another moves. A button gives the degrees to its nearest neighbour after that move.',
    ],
  ];
  return paragraphs.map((lines) => lines.join(' '));
}

export function rulesOf({ mission, puzzle, timed }: DispersalSetup): string[] {
  if (puzzle) return puzzleRules(puzzle.aim, puzzle.par);
  return [...(mission ? [MISSION] : classicRules(timed)), AIDS];
}
