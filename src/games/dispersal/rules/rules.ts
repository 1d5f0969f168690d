// The rules of Personal Space: what a move does, when a game ends, and what it earns. `dispersal` is the `Game` that
// shared code plays.

import { accept, type Checked, orThrow, refuse } from '../../../core/checked.js';
import type { Game, GameResult, Step } from '../../../core/game.js';
import type { EarnedScore } from '../../../core/score-table.js';
import type { Session } from '../../../core/session.js';
import { BEARINGS, COMPASS, type Compass, Constellation, type Coordinates, type Satellite } from './constellation.js';
import {
  type DispersalSetup,
  isShortOf,
  limitFault,
  limitsOf,
  movableIn,
  type PuzzleKind,
  puzzleStars,
  starsOf,
} from './setup.js';

/** Only a puzzle is `won` or `out-of-moves`, and it is never `finished` or `timed-out`. */
export const DISPERSAL_OUTCOMES = ['finished', 'timed-out', 'won', 'out-of-moves', 'unfinished'] as const;
export type DispersalOutcome = (typeof DISPERSAL_OUTCOMES)[number];

/** Nothing is hidden in this game, so its state is also its view. */
export interface DispersalState {
  readonly setup: DispersalSetup;
  readonly constellation: Constellation;
  readonly moves: number;
  readonly outcome: DispersalOutcome;
}

export interface Move {
  readonly kind: 'move';
  /** The satellite's number, from 1. */
  readonly satellite: number;
  readonly direction: Compass;
}

export type DispersalCommand = Move | { readonly kind: 'timeout' };

export interface Moved {
  readonly move: Move;
  readonly degrees: number;
  readonly before: Constellation;
  readonly after: Constellation;
}

export interface DispersalResult extends GameResult {
  readonly game: 'dispersal';
  readonly outcome: DispersalOutcome;
  readonly level: number;
  readonly seed: string | null;
  readonly score: number;
  readonly minDistanceMiles: number;
  readonly satellites: readonly Coordinates[];
  readonly mission?: number;
  readonly puzzle?: PuzzleKind;
  /** A puzzle's fewest moves. */
  readonly par?: number;
  /** Present in a mission that was finished, and in a puzzle that is over. */
  readonly stars?: number;
}

export interface Dispersal {
  readonly setup: DispersalSetup;
  readonly state: DispersalState;
  readonly command: DispersalCommand;
  readonly event: Moved;
  readonly view: DispersalState;
  readonly result: DispersalResult;
  readonly place: Satellite;
}

export function moveInWords({ satellite, direction }: Move): string {
  return `satellite ${satellite} ${BEARINGS[direction].name}`;
}

/** Why that satellite cannot be moved, or `undefined` if it can. */
export function selectionFault(satellite: number, level: number): string | undefined {
  if (Number.isInteger(satellite) && satellite >= 1 && satellite <= level) return undefined;
  return `There is no satellite ${satellite}. They are numbered 1 to ${level}.`;
}

/** The degrees of each move that is still to be made. */
export function stepsLeft({ setup, moves }: DispersalState): readonly number[] {
  return limitsOf(setup).steps.slice(moves);
}

function canMove(setup: DispersalSetup, constellation: Constellation, degrees: number): boolean {
  const isAllowed = (number: number, direction: Compass): boolean =>
    !limitFault(limitsOf(setup), number, constellation.satellite(number).moved(direction, degrees));
  return movableIn(setup).some((number) => COMPASS.some((direction) => isAllowed(number, direction)));
}

function outcomeAfter(setup: DispersalSetup, constellation: Constellation, moves: number): DispersalOutcome {
  const next = limitsOf(setup).steps[moves];
  if (!setup.puzzle) return next === undefined ? 'finished' : 'unfinished';
  if (!isShortOf(constellation.closest.miles, setup.puzzle.aim)) return 'won';
  return next !== undefined && canMove(setup, constellation, next) ? 'unfinished' : 'out-of-moves';
}

function step(state: DispersalState, command: DispersalCommand): Checked<Step<Dispersal>> {
  if (command.kind === 'timeout' && state.setup.puzzle) return refuse('A puzzle has no clock.');
  if (command.kind === 'timeout') return accept({ state: { ...state, outcome: 'timed-out' }, events: [] });
  const before = state.constellation;
  const fault = selectionFault(command.satellite, before.size);
  if (fault) return refuse(fault);
  const limits = limitsOf(state.setup);
  const degrees = limits.steps[state.moves] ?? 0;
  const after = before.moved(command.satellite, command.direction, degrees);
  const broken = limitFault(limits, command.satellite, after.satellite(command.satellite));
  if (broken) return refuse(broken);
  const moves = state.moves + 1;
  const outcome = outcomeAfter(state.setup, after, moves);
  return accept({
    state: { setup: state.setup, constellation: after, moves, outcome },
    events: [{ move: command, degrees, before, after }],
  });
}

function parse(text: string): DispersalCommand | undefined {
  if (text === 'timeout') return { kind: 'timeout' };
  const match = /^(\d{1,2})([NSEW])$/.exec(text);
  return match ? { kind: 'move', satellite: Number(match[1]), direction: match[2] as Compass } : undefined;
}

function starsIn({ setup: { mission, puzzle }, constellation, moves, outcome }: DispersalState): number | undefined {
  if (mission?.number && outcome === 'finished') return starsOf(mission, constellation.score);
  if (puzzle && outcome === 'won') return puzzleStars(puzzle, moves);
  return outcome === 'out-of-moves' ? 0 : undefined;
}

function result(state: DispersalState): DispersalResult {
  const { setup, constellation, moves, outcome } = state;
  const stars = starsIn(state);
  return {
    game: 'dispersal',
    outcome,
    level: constellation.size,
    seed: setup.seed ?? null,
    moves,
    score: constellation.score,
    minDistanceMiles: Number(constellation.closest.miles.toFixed(6)),
    satellites: constellation.coordinates,
    ...(setup.mission?.number ? { mission: setup.mission.number } : {}),
    ...(setup.puzzle && { puzzle: setup.puzzle.kind, par: setup.puzzle.par }),
    ...(stars !== undefined && { stars }),
  };
}

export const dispersal: Game<Dispersal> = {
  name: 'dispersal',
  rulesVersion: 1,
  start: (setup) => ({ setup, constellation: Constellation.of(setup.start), moves: 0, outcome: 'unfinished' }),
  parse,
  format: (command) => (command.kind === 'move' ? `${command.satellite}${command.direction}` : command.kind),
  step,
  isMove: (command) => command.kind === 'move',
  isOver: (state) => state.outcome !== 'unfinished',
  isLost: (state) => state.outcome === 'out-of-moves',
  view: (state) => state,
  result,
};

/** The state after some moves, all of which the rules must allow. */
export function stateAfter(state: DispersalState, moves: readonly DispersalCommand[]): DispersalState {
  return moves.reduce((earlier, move) => orThrow(step(earlier, move)).state, state);
}

/** The satellite last named or moved, and at first the first that can move. */
export function selectedIn({ tally, turn, setup }: Session<Dispersal>): number {
  return tally.selected ?? turn.events[0]?.move.satellite ?? movableIn(setup)[0] ?? 1;
}

/** The name of a level's score table, or of the overall one. */
export function tableOf(level?: number): string {
  return level === undefined ? 'overall' : `level-${level}`;
}

export function earnedScoreOf({ state, tally }: Session<Dispersal>): EarnedScore | undefined {
  const { setup, constellation, moves, outcome } = state;
  if (outcome === 'unfinished' || setup.mission || setup.puzzle) return undefined;
  const { size: level, score } = constellation;
  const marks = [
    ...(setup.timed && !tally.scripted ? [] : ['untimed']),
    ...(setup.seed === undefined ? ['set start'] : []),
  ];
  return { tables: [tableOf(), tableOf(level)], score, moves, level, marks };
}
