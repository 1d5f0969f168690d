// The editor: the time from a stroke to its frame, and to its par.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../src/core/random.js';
import { brushAt, painted } from '../src/games/lunar/play/editor/edits.js';
import { type Board, formatBoard } from '../src/games/lunar/rules/board.js';
import { generateBoard } from '../src/games/lunar/rules/generator.js';
import { type Position, positionsOf, STANDARD_SIZE } from '../src/games/lunar/rules/geometry.js';
import { ALIEN, LANDING, SAFE, TARGET } from '../src/games/lunar/rules/terrain.js';
import { solveBoard } from '../src/games/lunar/solver/solve-board.js';
import { Emulator } from '../test/support/emulator.js';
import { SCRATCH, type Terminal, type Window } from './commands.js';
import { LARGE, openGame, SMALL } from './frames.js';
import { figure, median, quantile, report } from './measure.js';

const STROKES = 60;
/** The keys of rock, rough ground, fuel and safe ground. */
const BRUSH_KEYS = [...'1238'];
const PAR = /Par +([^ …│][^│]*?) +│/;
const QUIET_MS = 250;

function boardWith(aliens: number, random: Random): Board {
  const ground = generateBoard('editor');
  const landed = painted(ground, [solveBoard(ground.cells).from], LANDING);
  const places = Array.from({ length: aliens }, () => random.pick(positionsOf(ground.cells, SAFE)));
  return painted(landed, places, ALIEN);
}

function keysBetween(from: Position, to: Position): string {
  const down = to.row - from.row;
  const right = to.col - from.col;
  return (down > 0 ? 's' : 'w').repeat(Math.abs(down)) + (right > 0 ? 'd' : 'a').repeat(Math.abs(right));
}

interface Piece {
  readonly at: number;
  readonly data: string;
}

interface Timing {
  readonly toFrame: number;
  readonly toPar: number;
  readonly isProved: boolean;
}

/** Gives nothing if the stroke did not change the board. The screen is read only once it is at rest. */
async function timeStroke(terminal: Terminal, screen: Emulator, pieces: Piece[]): Promise<Timing | undefined> {
  for (const { data } of pieces.splice(0)) screen.receive(data);
  await screen.parsed();
  const began = performance.now();
  const toFrame = await terminal.press(' ');
  let isPending = false;
  let toPar: number | undefined;
  do {
    await terminal.rest(QUIET_MS);
    for (const { at, data } of pieces.splice(0)) {
      screen.receive(data);
      await screen.parsed();
      isPending ||= /Par +…/.test(screen.text);
      if (isPending && PAR.test(screen.text)) toPar ??= at - began;
    }
  } while (screen.text.includes('…'));
  return toPar === undefined
    ? undefined
    : { toFrame, toPar, isProved: !/~|not known/.test(PAR.exec(screen.text)?.[1] ?? '') };
}

async function timeStrokes(aliens: number, window: Window): Promise<Timing[]> {
  const random = new Random('strokes');
  const board = boardWith(aliens, random);
  const name = `${aliens}-${window.cols}.txt`;
  const screen = new Emulator(window.cols, window.rows);
  const pieces: Piece[] = [];
  const timings: Timing[] = [];
  writeFileSync(join(SCRATCH, name), formatBoard(board));
  const onData = (data: string): void => void pieces.push({ at: performance.now(), data });
  const terminal = await openGame({ command: `lunar edit ${name}`, window }, { onData });
  for (let cursor = { row: STANDARD_SIZE.rows >> 1, col: STANDARD_SIZE.cols >> 1 }; timings.length < STROKES; ) {
    const next = { row: random.below(STANDARD_SIZE.rows), col: random.below(STANDARD_SIZE.cols) };
    if ([TARGET, ALIEN].includes(brushAt(board, next))) continue;
    terminal.write(keysBetween(cursor, next) + random.pick(BRUSH_KEYS));
    await terminal.rest(QUIET_MS);
    cursor = next;
    const timing = await timeStroke(terminal, screen, pieces);
    if (timing) timings.push(timing);
  }
  await terminal.close();
  return timings;
}

export async function benchEditor(): Promise<void> {
  for (const [aliens, window] of [
    [0, SMALL],
    [2, SMALL],
    [2, LARGE],
  ] as const) {
    const timings = await timeStrokes(aliens, window);
    const name = `${aliens} aliens, ${window.cols}x${window.rows}, stroke to`;
    const frames = timings.map(({ toFrame }) => toFrame);
    const pars = timings.map(({ toPar }) => toPar);
    const proved = `${timings.filter(({ isProved }) => isProved).length} of ${STROKES} proved`;
    report({
      name: `${name} frame, p95`,
      value: quantile(frames, 0.95),
      unit: 'ms',
      atMost: 16,
      beside: `median ${figure(median(frames))} ms`,
    });
    report({
      name: `${name} par, p95`,
      value: quantile(pars, 0.95),
      unit: 'ms',
      atMost: 200,
      beside: `median ${figure(median(pars))} ms; ${proved}`,
    });
  }
}
