import { accept, type Checked, refuse } from '../../core/checked.js';
import type { Game, GameResult, Step } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import { Constellation } from './constellation.js';
import { stepAfter, TOTAL_MOVES } from './levels.js';
import type { Compass, Coordinates } from './satellite.js';

export const DISPERSAL_OUTCOMES = ['finished', 'timed-out', 'unfinished'] as const;
export type DispersalOutcome = (typeof DISPERSAL_OUTCOMES)[number];

export interface DispersalSetup {
  readonly start: readonly Coordinates[];
  /** The seed that the start was drawn from; absent when the start was given. */
  readonly seed?: string;
  /** It is played against the clock. The screen keeps the time, and sends `timeout`. */
  readonly timed?: boolean;
}

/** Nothing is hidden in this game, so its state is also its view. */
export interface DispersalState {
  readonly setup: DispersalSetup;
  readonly constellation: Constellation;
  readonly moves: number;
  readonly outcome: DispersalOutcome;
}

export interface Move {
  readonly kind: 'move';
  /** From 1. */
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
}

export interface Dispersal {
  readonly setup: DispersalSetup;
  readonly state: DispersalState;
  readonly command: DispersalCommand;
  readonly event: Moved;
  readonly view: DispersalState;
  readonly result: DispersalResult;
}

export function randomSetup(level: number, seed: string): DispersalSetup {
  return { start: Constellation.random(level, seed).coordinates, seed };
}

/** Why that satellite cannot be moved, or `undefined` if it can. */
export function selectionFault(satellite: number, level: number): string | undefined {
  if (Number.isInteger(satellite) && satellite >= 1 && satellite <= level) return undefined;
  return `There is no satellite ${satellite}. They are numbered 1 to ${level}.`;
}

function step(state: DispersalState, command: DispersalCommand): Checked<Step<Dispersal>> {
  if (command.kind === 'timeout') return accept({ state: { ...state, outcome: 'timed-out' }, events: [] });
  const before = state.constellation;
  const fault = selectionFault(command.satellite, before.size);
  if (fault) return refuse(fault);
  const degrees = stepAfter(state.moves);
  const after = before.moved(command.satellite, command.direction, degrees);
  const moves = state.moves + 1;
  const outcome = moves === TOTAL_MOVES ? 'finished' : 'unfinished';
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

function result({ setup, constellation, moves, outcome }: DispersalState): DispersalResult {
  return {
    game: 'dispersal',
    outcome,
    level: constellation.size,
    seed: setup.seed ?? null,
    moves,
    score: constellation.score,
    minDistanceMiles: Number(constellation.closest.miles.toFixed(6)),
    satellites: constellation.coordinates,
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
  view: (state) => state,
  result,
};

/** The satellite last named or moved, and at first 1. */
export function selectedIn({ tally, turn }: Session<Dispersal>): number {
  return tally.selected ?? turn.events[0]?.move.satellite ?? 1;
}
