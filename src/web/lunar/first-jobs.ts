// The one job that a puzzle waits for. The others, such as hints, are fetched once it can be played.

export { generatePuzzle } from '../../games/lunar/solver/puzzles/generator.js';
