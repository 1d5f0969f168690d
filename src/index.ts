// The library. What it exports must keep working in every later release, so it exports little. Every function, method
// and constructor checks its arguments, and throws an `InputError` that says what is wrong.

export { InputError } from './core/checked.js';
export {
  Constellation,
  generateDispersalPuzzle,
  playDispersal,
  Satellite,
  solveDispersal,
} from './games/dispersal/library.js';
export type { DispersalPuzzle } from './games/dispersal/puzzle-json.js';
export type { Compass, Coordinates } from './games/dispersal/rules/constellation.js';
export {
  formatBoard,
  generateBoard,
  generateLunarPuzzle,
  type LunarGame,
  LunarRover,
  LunarSurface,
  parseBoard,
  playLunar,
  solveLunar,
} from './games/lunar/library.js';
export type { Board } from './games/lunar/rules/board.js';
export type { Position } from './games/lunar/rules/geometry.js';
export type { Played } from './script/scripted-game.js';
