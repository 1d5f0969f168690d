// The rules of Lunar Rover: what a landing, a drive and a switch of rover do. After each drive the aliens fly and the
// meteors fall. `lunar`, at the end, is the `Game` that shared code plays.

import { accept, type Checked, InputError, refuse } from '../../../core/checked.js';
import type { Game, Step } from '../../../core/game.js';
import { counted } from '../../../core/text.js';
import { startingGauges } from './gauges.js';
import { DIRECTIONS, type Direction, distance, neighbour, type Position, parsePosition, toPair } from './geometry.js';
import { fly, newMeteors, startingAliens, struck } from './hazards.js';
import { LunarRover } from './rover.js';
import { keepsSeedSecret, type LunarSetup, METEOR_DAMAGE } from './setup.js';
import { isLanding, type Lunar, type LunarCommand, type LunarResult, type LunarState, LunarView } from './state.js';
import { LunarSurface } from './surface.js';
import { type Cell, SAFE, TERRAIN } from './terrain.js';

type LunarStep = Step<Lunar>;

/** Does something to each rover that is still driving and stands on one of the places. */
function affectRovers(
  { state, events }: LunarStep,
  places: readonly Position[],
  kind: 'caught' | 'hit',
  change: (rover: LunarRover) => LunarRover,
): LunarStep {
  const rovers = state.rovers.map((rover) =>
    !rover.fate && places.some((place) => distance(place, rover.position) === 0) ? change(rover) : rover,
  );
  const news = rovers.flatMap((rover, index) => (rover === state.rovers[index] ? [] : [{ kind, index, rover }]));
  return news.length === 0 ? { state, events } : { state: { ...state, rovers }, events: [...events, ...news] };
}

function catchRovers(turn: LunarStep, among: readonly Position[]): LunarStep {
  return affectRovers(turn, among, 'caught', (rover) => rover.endedBy('caught'));
}

/** A rover that drove into an alien is caught before the alien can fly on. */
function afterAliens(turn: LunarStep, driven: Position): LunarStep {
  const met = turn.state.aliens.filter((alien) => distance(alien, driven) === 0);
  const { state, events } = catchRovers(turn, met);
  const prey = state.rovers.filter(({ fate }) => !fate).map(({ position }) => position);
  if (prey.length === 0) return { state, events };
  const aliens = state.aliens.map((alien) => fly(alien, prey, state.surface));
  return catchRovers({ state: { ...state, aliens }, events }, aliens);
}

function afterMeteors({ state, events }: LunarStep, driven: Position): LunarStep {
  const { dynamic, seed = '' } = state.setup;
  const falling = state.meteors.filter(({ moves }) => moves === 1);
  const later = state.meteors
    .filter(({ moves }) => moves > 1)
    .map((meteor) => ({ ...meteor, moves: meteor.moves - 1 }));
  const meteors = dynamic ? [...later, ...newMeteors(state.moves, seed, driven, state.surface)] : later;
  const next = { ...state, meteors, surface: falling.reduce(struck, state.surface) };
  return affectRovers({ state: next, events }, falling, 'hit', (rover) => rover.damagedBy(METEOR_DAMAGE));
}

/** Lets the aliens fly and the meteors fall. `driven` is where the rover that moved now stands. */
function afterHazards(turn: LunarStep, driven: Position): LunarStep {
  const { aliens, meteors, setup } = turn.state;
  const flown = aliens.length > 0 ? afterAliens(turn, driven) : turn;
  return setup.dynamic || meteors.length > 0 ? afterMeteors(flown, driven) : flown;
}

export function landFirst({ rovers }: LunarState): string {
  return `Land ${rovers.length > 0 ? `rover ${rovers.length + 1} ` : ''}first: give a row and a column, such as 9 0.`;
}

function start(setup: LunarSetup): LunarState {
  const surface = LunarSurface.of(setup.board.cells);
  const aliens = startingAliens(setup, surface);
  const state: LunarState = {
    setup,
    surface,
    rovers: [],
    active: 0,
    aliens,
    meteors: [],
    moves: 0,
    outcome: 'unfinished',
  };
  const landed = setup.from && land(state, setup.from);
  if (landed?.ok === false) throw new InputError(`--from: ${landed.reason}`);
  return landed?.value.state ?? state;
}

function land(state: LunarState, site: Position): Checked<LunarStep> {
  const fault = isLanding(state) ? state.surface.landingFault(site) : 'The landing is over. Drive with W, A, S or D.';
  if (fault) return refuse(fault);
  const index = state.rovers.length;
  const rover = LunarRover.land(site, state.surface.at(site) as Cell, startingGauges(state.setup.board));
  const next: LunarState = {
    ...state,
    rovers: [...state.rovers, rover],
    active: rover.fate ? index : 0,
    outcome: rover.fate ?? 'unfinished',
  };
  return accept({
    state: next,
    events: [{ kind: 'landed', index, rover, cell: new LunarView(next).at(site) as Cell }],
  });
}

/** After a loss the lowest-numbered survivor is active. With none left, the last loss names the outcome. */
function afterLosses({ state, events }: LunarStep): LunarStep {
  const lost = events.findLast(({ rover }) => rover.fate);
  if (!lost?.rover.fate) return { state, events };
  const active = state.rovers.findIndex(({ fate }) => !fate);
  const rover = state.rovers[active];
  if (!rover) return { state: { ...state, active: lost.index, outcome: lost.rover.fate }, events };
  return { state: { ...state, active }, events: [...events, { kind: 'switched', index: active, rover }] };
}

function drive(state: LunarState, direction: Direction): Checked<LunarStep> {
  const before = state.rovers[state.active];
  if (!before || isLanding(state)) return refuse(landFirst(state));
  const ahead = neighbour(before.position, direction);
  const cell = state.surface.at(ahead);
  const rover = before.enter(ahead, cell);
  const surface =
    cell && TERRAIN[cell].isPickup && !state.setup.keepsPickups ? state.surface.with(ahead, SAFE) : state.surface;
  const { setup, active, aliens, meteors, outcome } = state;
  // Field by field: with a spread here, grading 10,000 scripts takes 0.6 s longer.
  const next = {
    setup,
    surface,
    rovers: state.rovers.with(active, rover),
    active,
    aliens,
    meteors,
    moves: state.moves + 1,
    outcome,
  };
  const events = [{ kind: 'drove', index: active, direction, cell, before, rover } as const];
  if (rover.fate === 'won') return accept({ state: { ...next, outcome: 'won' }, events });
  return accept(afterLosses(afterHazards({ state: next, events }, rover.position)));
}

function switchTo(state: LunarState, number: number): Checked<LunarStep> {
  const index = number - 1;
  const rover = state.rovers[index];
  if (isLanding(state)) return refuse(landFirst(state));
  if (!rover) return refuse(`There is no rover ${number}. This game has ${counted(state.rovers.length, 'rover')}.`);
  if (rover.fate) return refuse(`Rover ${number} is lost. Choose another.`);
  return accept({ state: { ...state, active: index }, events: [{ kind: 'switched', index, rover }] });
}

function step(state: LunarState, command: LunarCommand): Checked<LunarStep> {
  if (command.kind === 'drive') return drive(state, command.direction);
  return command.kind === 'land' ? land(state, command.site) : switchTo(state, command.number);
}

function parse(text: string): LunarCommand | undefined {
  const direction = DIRECTIONS.find((key) => key === text);
  if (direction) return { kind: 'drive', direction };
  const number = /^rover (\d)$/.exec(text)?.[1];
  if (number) return { kind: 'switch', number: Number(number) };
  const site = parsePosition(/^land (.*)$/.exec(text)?.[1] ?? '');
  return site.ok ? { kind: 'land', site: site.value } : undefined;
}

function format(command: LunarCommand): string {
  if (command.kind === 'drive') return command.direction;
  return command.kind === 'land' ? `land ${command.site.row} ${command.site.col}` : `rover ${command.number}`;
}

function result({ setup, rovers, active, outcome, moves }: LunarState): LunarResult {
  const rover = rovers[active];
  const { fuel, damage } = rover ?? startingGauges(setup.board);
  return {
    game: 'lunar',
    board: setup.board.name,
    ...(setup.seed !== undefined && { seed: outcome === 'unfinished' && keepsSeedSecret(setup) ? null : setup.seed }),
    ...(setup.mission !== undefined && { mission: setup.mission }),
    ...(setup.puzzle && { puzzle: setup.puzzle.kind }),
    outcome,
    moves,
    fuel,
    damage,
    position: rover ? toPair(rover.position) : null,
  };
}

/** A landing may be taken back, unless it is a mission's. That is free, unless landing showed what was hidden. */
function undoCost(before: LunarState, { kind }: LunarCommand): 'free' | 'practice' | undefined {
  if (kind !== 'land' || before.setup.mission !== undefined) return undefined;
  return new LunarView(before).concealment ? 'practice' : 'free';
}

export const lunar: Game<Lunar> = {
  name: 'lunar',
  rulesVersion: 1,
  start,
  parse,
  format,
  step,
  isMove: (command) => command.kind === 'drive',
  undoCost,
  isLanding: (command) => command.kind === 'land',
  isOver: (state) => state.outcome !== 'unfinished',
  view: (state) => new LunarView(state),
  result,
};
