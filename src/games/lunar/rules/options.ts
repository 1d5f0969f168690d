import type { Range } from '../../../core/numbers.js';
import type { OptionValues, RuleOptions } from '../../../core/rule-options.js';
import { METEOR_DAMAGE, WARNING_MOVES } from './meteors.js';

/** How far a rover sees in fog, as a Manhattan distance. */
export const FOG_SIGHT = 3;
/** How far along its row and column an alien notices a rover. */
export const ALIEN_SIGHT = 4;
export const ROVERS: Range = { min: 1, max: 4 };
/** Every alien moves on every turn, so their number bounds what a move costs. */
export const ALIENS: Range = { min: 0, max: 1000 };

/** With none of them on, the rules are the classic ones. */
export const LUNAR_OPTIONS = {
  hide: {
    label: 'Blind landing',
    about: 'Fuel and the target are hidden until you land.',
    flagHelp: 'fuel and the target look like safe ground until landing',
    includedIn: 'fog',
  },
  fog: {
    label: 'Fog',
    about: `Land blind, then see only ${FOG_SIGHT} cells. A beacon points the way.`,
    flagHelp: `as --hide, and then a rover sees only ${FOG_SIGHT} cells`,
    rule: `Fog: you see ${FOG_SIGHT} cells. The beacon points to the target, with north at the top.`,
  },
  aliens: {
    label: 'Aliens',
    about: 'They fly a cell for each of your moves, and turn on a rover in line.',
    flagHelp: 'add aliens that hunt rovers',
    rule: `► is a deadly alien. It flies a cell a move, and turns to a rover in line within ${ALIEN_SIGHT} cells.`,
    needsSeed: true,
    range: ALIENS,
    noun: 'aliens',
    menu: [0, 2, 4, 8, 16],
  },
  dynamic: {
    label: 'Meteors',
    about: `They are marked ${WARNING_MOVES} moves ahead, and leave rough ground.`,
    flagHelp: 'meteors change the surface, after a warning',
    rule: `A meteor strikes when its count runs out. It does ${METEOR_DAMAGE} damage, and turns ground and rock rough.`,
    needsSeed: true,
  },
  rovers: {
    label: 'Rovers',
    about: 'Land a fleet. Any one rover can win.',
    flagHelp: `land up to ${ROVERS.max} rovers; any one can win`,
    rule: 'Any one rover can win. The fleet shares the pickups, and all its moves count.',
    range: ROVERS,
    noun: 'rovers',
    menu: [1, 2, 3, 4],
  },
} satisfies RuleOptions;

export type LunarOptions = OptionValues<typeof LUNAR_OPTIONS>;
