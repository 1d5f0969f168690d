// Plays drives on a program whose manner is known, and follows its gauges along them.

import type { OwnProgram } from '../../../../grading/game-grading.js';
import type { JudgedRun, ProgramRun } from '../../../../grading/programs.js';
import { contains, enteredCells, STANDARD_SIZE } from '../../rules/geometry.js';
import { type Cell, FUEL, ROUGH, TERRAIN } from '../../rules/terrain.js';
import { type Dialogue, inputOf, runTyped, type WrongAnswers } from './dialogue.js';
import { type Amounts, type Drive, routeOf } from './drives.js';
import { type GaugeName, type Gauges, type Patterns, type Reading, readingsOf, slotsIn } from './gauges.js';
import type { Manner } from './probe.js';

/** One run of the program on one drive. */
export interface Trial extends JudgedRun, Readonly<Record<GaugeName, readonly Reading[]>> {
  readonly drive: Drive;
  readonly typed: string;
}

/** How a trial broke a rule. */
export interface Breach {
  readonly trial: Trial;
  /** A sentence that follows "Expected:". */
  readonly expected: string;
  /** Where the output went wrong, if that is not at its end. */
  readonly at?: number | undefined;
}

/** A rule is kept, or broken, or the reason is given why that cannot be told. */
export type Verdict = 'kept' | Breach | { readonly doubt: string };

/** Plays drives on one program, and holds what has been learnt of it so far. */
export class Examiner {
  dialogue: Dialogue;
  amounts: Amounts;
  readonly gauges: Gauges;
  private readonly trials = new Map<string, Trial>();

  constructor(
    private readonly program: OwnProgram,
    private readonly patterns: Patterns,
    manner: Manner,
    /** Only the readings of our own rules pass, where the assignment is silent. */
    readonly isStrict: boolean,
  ) {
    this.dialogue = manner.dialogue;
    this.amounts = manner.amounts;
    this.gauges = manner.gauges;
  }

  play(drive: Drive, wrong?: WrongAnswers): Promise<Trial> {
    return this.type(drive, runTyped(this.dialogue, drive, wrong), wrong);
  }

  /** The same input is never run twice. */
  async type(drive: Drive, typed: string, wrong?: WrongAnswers): Promise<Trial> {
    const input = inputOf(this.dialogue, drive, typed, wrong?.files);
    const key = JSON.stringify(input);
    const known = this.trials.get(key);
    if (known) return known;
    const { run, fault } = await this.program.run(input);
    const slots = slotsIn(run.output, this.patterns);
    const { fuel, damage } = this.gauges;
    const trial = { drive, typed, run, fault, fuel: readingsOf(fuel, slots), damage: readingsOf(damage, slots) };
    this.trials.set(key, trial);
    return trial;
  }

  /** Plays a drive. If the program does not follow it, the first change of dialogue with which it does is adopted. */
  async playAdapting(
    drive: Drive,
    changes: readonly Partial<Dialogue>[],
    follows: (trial: Trial) => boolean,
  ): Promise<Trial> {
    for (const change of [{}, ...changes]) {
      const dialogue = { ...this.dialogue, ...change };
      const trial = await this.type(drive, runTyped(dialogue, drive));
      if (!follows(trial)) continue;
      this.dialogue = dialogue;
      return trial;
    }
    return this.play(drive);
  }
}

const SIGNAL_STATUS = 128;
/** How Python, Java, Node and C++ tell of an exception that nothing caught. */
const UNCAUGHT = /Traceback|Exception|Error\b|terminate called/;

/** Whether a run crashed or had to be stopped. A status other than 0 is no crash by itself, since a loss may exit so. */
export function hasBrokenDown({ end, status, lastErrors }: ProgramRun): boolean {
  return end !== 'exited' || status > SIGNAL_STATUS || (status !== 0 && UNCAUGHT.test(lastErrors));
}

/** The values that a gauge may have after a move onto `ground`. Feedback names the first. */
export type Law = (before: number, ground: Cell) => readonly number[];

export function fuelLaw({ safeCost, roughCost, refill }: Amounts): Law {
  return (before, ground) => [before + (ground === FUEL ? refill : ground === ROUGH ? -roughCost : -safeCost)];
}

export function moveInWords({ site, moves }: Drive, index: number): string {
  const place = enteredCells(site, routeOf(moves))[index];
  const { direction = '', ground = ROUGH } = moves[index] ?? {};
  const where = place && contains(STANDARD_SIZE, place) ? `onto ${TERRAIN[ground].name}` : 'off the board';
  return `move ${index + 1} (${direction.toUpperCase()}, ${where})`;
}

/** How far a gauge kept its law. */
export interface Course {
  readonly breach?: Breach;
  /** The last reading that kept the law, and those after it. */
  readonly last: Reading;
  readonly rest: readonly Reading[];
}

/**
 * Follows a gauge through every move but the last, whose effect many programs never print. The value on landing need
 * not be printed either.
 */
export function follow(trial: Trial, gauge: GaugeName, start: number, law: Law): Course {
  const rest = [...trial[gauge]];
  let last = (rest[0]?.value === start ? rest.shift() : undefined) ?? { value: start, at: 0 };
  for (const [index, { ground }] of trial.drive.moves.slice(0, -1).entries()) {
    const allowed = law(last.value, ground);
    const [next] = rest;
    if (next && allowed.includes(next.value)) last = rest.shift() as Reading;
    else if (!allowed.includes(last.value)) {
      const change = `${gauge} goes from ${last.value} to ${allowed[0]} on ${moveInWords(trial.drive, index)}`;
      const expected = `${change}. Your program showed ${next ? next.value : 'no more changes'}.`;
      return { breach: { trial, expected, at: next?.at }, last, rest };
    }
  }
  return { last, rest };
}
