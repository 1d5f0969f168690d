import { accept, type Checked, orThrow, refuse } from '../../core/checked.js';
import type { Game, GameResult, Step } from '../../core/game.js';
import { DIRECTIONS, type Direction, neighbour, type Position, parsePosition, toPair } from './geometry.js';
import { LunarRover } from './rover.js';
import {
  isLanding,
  type LunarCommand,
  type LunarEvent,
  type LunarOutcome,
  type LunarSetup,
  type LunarState,
} from './state.js';
import { LunarSurface } from './surface.js';
import { type Cell, FULL_TANK, SAFE, TERRAIN } from './terrain.js';
import { LunarView } from './view.js';

export interface LunarResult extends GameResult {
  readonly game: 'lunar';
  readonly board: string;
  readonly seed?: string;
  readonly outcome: LunarOutcome;
  readonly fuel: number;
  readonly damage: number;
  readonly position: [number, number] | null;
}

export interface Lunar {
  readonly setup: LunarSetup;
  readonly state: LunarState;
  readonly command: LunarCommand;
  readonly event: LunarEvent;
  readonly view: LunarView;
  readonly result: LunarResult;
}

function start(setup: LunarSetup): LunarState {
  const surface = LunarSurface.of(setup.board.cells);
  const state: LunarState = { setup, surface, rovers: [], active: 0, moves: 0, outcome: 'unfinished' };
  return setup.from ? orThrow(land(state, setup.from)).state : state;
}

function land(state: LunarState, site: Position): Checked<Step<Lunar>> {
  const fault = isLanding(state) ? state.surface.landingFault(site) : 'The landing is over. Drive with W, A, S or D.';
  if (fault) return refuse(fault);
  const cell = state.surface.at(site) as Cell;
  const rover = LunarRover.land(site, cell);
  const next: LunarState = { ...state, rovers: [rover], outcome: rover.fate ?? 'unfinished' };
  return accept({ state: next, events: [{ kind: 'landed', rover, cell }] });
}

function drive(state: LunarState, direction: Direction): Checked<Step<Lunar>> {
  const before = state.rovers[state.active];
  if (!before) return refuse('Land first: give a row and a column, such as 9 0.');
  const ahead = neighbour(before.position, direction);
  const cell = state.surface.at(ahead);
  const rover = before.enter(ahead, cell);
  const surface = cell && TERRAIN[cell].isPickup ? state.surface.with(ahead, SAFE) : state.surface;
  const next: LunarState = {
    ...state,
    surface,
    rovers: [rover],
    moves: state.moves + 1,
    outcome: rover.fate ?? 'unfinished',
  };
  return accept({ state: next, events: [{ kind: 'drove', direction, cell, before, rover }] });
}

function parse(text: string): LunarCommand | undefined {
  const direction = DIRECTIONS.find((key) => key === text);
  if (direction) return { kind: 'drive', direction };
  const site = parsePosition(/^land (.*)$/.exec(text)?.[1] ?? '');
  return site.ok ? { kind: 'land', site: site.value } : undefined;
}

function format(command: LunarCommand): string {
  return command.kind === 'drive' ? command.direction : `land ${command.site.row} ${command.site.col}`;
}

function result({ setup, rovers, active, outcome, moves }: LunarState): LunarResult {
  const rover = rovers[active];
  const gauges = { fuel: rover?.fuel ?? FULL_TANK, damage: rover?.damage ?? 0 };
  return {
    game: 'lunar',
    board: setup.board.name,
    ...(setup.seed !== undefined && { seed: setup.seed }),
    outcome,
    moves,
    ...gauges,
    position: rover ? toPair(rover.position) : null,
  };
}

export const lunar: Game<Lunar> = {
  name: 'lunar',
  start,
  parse,
  format,
  step: (state, command) => (command.kind === 'land' ? land(state, command.site) : drive(state, command.direction)),
  isMove: (command) => command.kind === 'drive',
  isOver: (state) => state.outcome !== 'unfinished',
  view: (state) => new LunarView(state),
  result,
};
