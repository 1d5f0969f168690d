import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { SMALL } from './support/cli.js';

const perilune = await import('../src/index.js');

const board = perilune.parseBoard(SMALL);
const site = { row: 0, col: 0 };
const start = perilune.Constellation.random(3, '7');
const satellite = new perilune.Satellite(10, 20);
const surface = perilune.LunarSurface.of(board.cells);
const rover = perilune.LunarRover.land(site, ' ');
const method = (owner, name) => owner[name].bind(owner);

/** Each with arguments that are right. */
const CALLS = {
  parseBoard: [perilune.parseBoard, SMALL, { pad: true, name: 'b' }],
  formatBoard: [perilune.formatBoard, board],
  generateBoard: [perilune.generateBoard, '7', { rows: 10, cols: 10 }],
  generateLunarPuzzle: [perilune.generateLunarPuzzle, 'repair', '7'],
  playLunar: [perilune.playLunar, board, '0 0 dd', { from: site, fog: true, aliens: 1, rovers: 1, seed: '1' }],
  solveLunar: [perilune.solveLunar, board, site],
  playDispersal: [perilune.playDispersal, start, '1N'],
  Satellite: [(...args) => new perilune.Satellite(...args), 10, 20],
  'Satellite.moved': [method(satellite, 'moved'), 'N', 20],
  'Satellite.milesTo': [method(satellite, 'milesTo'), satellite],
  'Constellation.of': [(positions) => perilune.Constellation.of(positions).score, start.coordinates],
  'Constellation.random': [perilune.Constellation.random, 3, '7'],
  'Constellation.moved': [method(start, 'moved'), 1, 'N', 20],
  'LunarSurface.of': [perilune.LunarSurface.of, board.cells],
  'LunarSurface.at': [method(surface, 'at'), site],
  'LunarSurface.with': [method(surface, 'with'), site, '-'],
  'LunarRover.land': [perilune.LunarRover.land, site, ' '],
  'LunarRover.at': [perilune.LunarRover.at, site, 50, 8],
  'LunarRover.enter': [method(rover, 'enter'), site, '-'],
  'LunarRover.damagedBy': [method(rover, 'damagedBy'), 8],
};
const ALWAYS_WRONG = [Number.NaN, Number.POSITIVE_INFINITY, Symbol('wrong'), () => 1, [[]]];
const SOMETIMES_WRONG = [undefined, null, '8', '', 0.5, -1, 1e300, true, {}, [], 8n];

/** The value with one of its parts, or all of it, replaced. */
function* spoilt(value, wrong) {
  yield wrong;
  if (![Object, Array].includes(value.constructor)) return;
  for (const [key, part] of Object.entries(value))
    for (const changed of spoilt(part, wrong))
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: changed });
}

function outcomeOf(call, args) {
  try {
    const answer = call(...args);
    return /NaN|Infinity/.test(inspect(answer, { depth: 5 })) ? new Error('nonsense') : 'answer';
  } catch (error) {
    return error instanceof perilune.InputError ? 'refused' : error;
  }
}

describe.each(Object.entries(CALLS))('%s', (_, [call, ...args]) => {
  const attempts = (wrongs) => wrongs.flatMap((wrong) => [...spoilt(args, wrong)].slice(1));

  it('throws InputError for what is never right', () => {
    expect(outcomeOf(call, args)).not.toBe('refused');
    expect(attempts(ALWAYS_WRONG).filter((tried) => outcomeOf(call, tried) !== 'refused')).toEqual([]);
  });

  it('throws nothing else, and gives no NaN', () => {
    expect(
      attempts(SOMETIMES_WRONG)
        .map((tried) => [tried, outcomeOf(call, tried)])
        .filter(([, outcome]) => outcome instanceof Error),
    ).toEqual([]);
  });
});

it.each([
  [() => perilune.solveLunar(board, { row: '0', col: '1' }), 'A row is a whole number, not the text "0".'],
  [() => perilune.solveLunar(board, { row: 0, col: 0.5 }), 'A column is a whole number, not 0.5.'],
  [() => perilune.playLunar(board, 'd', { aliens: 1.5, seed: 1 }), 'aliens is a whole number from 0 to 1,000'],
  [
    () =>
      perilune.solveDispersal([
        [0, 0],
        [1, 1],
      ]),
    'A start is a Constellation',
  ],
  [() => perilune.Constellation.random(1e6, '1'), 'from 2 to'],
  [() => start.satellite(4), 'from 1 to 3, not 4'],
])('names the cause (%#)', (call, message) => {
  expect(call).toThrow(message);
});

it('still takes numeric seeds, fractional degrees, longitudes that wrap, and a look off the board', () => {
  expect(perilune.generateBoard(7)).toEqual(perilune.generateBoard('7'));
  expect(perilune.Constellation.random(3, 7)).toEqual(perilune.Constellation.random(3, '7'));
  expect(new perilune.Satellite(10.5, 550).moved('E', 0.25).coordinates).toEqual([10.5, -169.75]);
  expect(surface.at({ row: -1, col: 99 })).toBeUndefined();
});

it('gives objects of its own classes, which go on checking their arguments', () => {
  const driven = rover.enter(site, '-').damagedBy(1);
  const moved = start.moved(1, 'N', 20);
  expect(driven).toBeInstanceOf(perilune.LunarRover);
  expect(moved).toBeInstanceOf(perilune.Constellation);
  expect(moved.satellite(1)).toBeInstanceOf(perilune.Satellite);
  expect(() => driven.enter(site, '?')).toThrow(perilune.InputError);
  expect(() => moved.moved(1, 'up', 20)).toThrow(perilune.InputError);
  expect(() => moved.satellites[1].moved('N', '20')).toThrow(perilune.InputError);
  expect(() => surface.with(site, '-').at([0, 0])).toThrow(perilune.InputError);
});
