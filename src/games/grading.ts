import type { GameGrading } from '../grading/game-grading.js';
import { DISPERSAL_GRADING } from './dispersal/grading/grading.js';
import { LUNAR_GRADING } from './lunar/grading/grading.js';

/** Every game that can be graded. Only the grading bundle imports this. */
export const GRADINGS: readonly GameGrading[] = [LUNAR_GRADING, DISPERSAL_GRADING];
