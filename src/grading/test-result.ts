// The result of one test, made from the marks of its games. Every report is written from these.

import type { LineNote } from '../core/protocol.js';
import { counted, percent, quote } from '../core/text.js';
import { type Test, toHundredths } from './assignment.js';
import type { GameMark } from './marks.js';
import type { Fault } from './programs.js';

const LISTED_GAMES = 3;
const STRAY_OUTPUT = 'All that a program prints is read as moves. Print anything else to standard error.';

type Status = 'passed' | 'partial' | 'failed' | Fault['status'];

export interface TestResult {
  readonly name: string;
  readonly points: number;
  readonly maxPoints: number;
  readonly status: Status;
  readonly feedback: string;
  readonly warnings: readonly LineNote[];
  /** How each rule fared, by its name. */
  readonly checks?: Readonly<Record<string, 'passed' | 'failed' | 'unread'>>;
  /** Why a person should look at this mark, if so. */
  readonly doubt?: string | undefined;
  /** The instructor's sheet gave its points. */
  readonly isOverridden?: boolean;
  /** The mark of each game. */
  readonly marks: readonly GameMark[];
}

function statusOf(points: number, test: Test, marks: readonly GameMark[]): Status {
  const isFull = test.points > 0 ? points === test.points : marks.every(({ share }) => share === 1);
  if (isFull) return 'passed';
  return points > 0 ? 'partial' : (marks.find(({ fault }) => fault)?.fault?.status ?? 'failed');
}

/** The games that lost most are told in full. A game is never named by its seed, which may be secret. */
function feedbackOfGames(marks: readonly GameMark[]): string {
  const lost = marks.filter(({ share }) => share < 1).sort((a, b) => a.share - b.share);
  const count = `${marks.length - lost.length} of ${counted(marks.length, 'game')} earned full marks.`;
  if (lost.length === 0) return count;
  const worst = lost
    .filter((mark) => lost.find(({ feedback }) => feedback === mark.feedback) === mark)
    .slice(0, LISTED_GAMES);
  const told = marks.flatMap((mark, index) => (worst.includes(mark) ? [`Game ${index + 1}: ${mark.feedback}`] : []));
  return `${count} They earned ${marks.map(({ share }) => percent(share)).join(', ')}.\n${told.join('\n\n')}`;
}

function feedbackOf(marks: readonly GameMark[]): string {
  const [first] = marks;
  const isOneFault = first?.fault && marks.every(({ feedback }) => feedback === first.feedback);
  if (marks.length === 1 || isOneFault) return first?.feedback ?? '';
  return feedbackOfGames(marks);
}

function adviceOn(marks: readonly GameMark[], { kind }: Test): string[] {
  return kind !== 'script' && marks.some(({ share, hasRejections }) => share < 1 && hasRejections)
    ? [STRAY_OUTPUT]
    : [];
}

/** Tells of the student's files that the instructor's replaced. A program that then broke may have needed them. */
export function withReplacements(result: TestResult, replaced: readonly LineNote[]): TestResult {
  const [first] = replaced;
  if (!first) return result;
  const cause = `it may have failed only because the student's own ${quote(first.text)} was replaced`;
  return {
    ...result,
    feedback: [result.feedback, ...replaced.map(({ reason }) => `Warning: ${reason}`)].join('\n'),
    warnings: [...replaced, ...result.warnings],
    doubt: result.doubt ?? (result.status === 'error' ? cause : undefined),
  };
}

export function resultOf(test: Test, marks: readonly GameMark[]): TestResult {
  const share = marks.reduce((sum, mark) => sum + mark.share, 0) / marks.length;
  // A test may be worth 3.333, and full marks are then all of that.
  const points = share === 1 ? test.points : Math.min(test.points, toHundredths(test.points * share));
  return {
    name: test.name,
    points,
    maxPoints: test.points,
    status: statusOf(points, test, marks),
    feedback: [feedbackOf(marks), ...adviceOn(marks, test)].join('\n'),
    warnings: marks.find(({ warnings }) => warnings?.length)?.warnings ?? [],
    ...(marks[0]?.checks && { checks: marks[0].checks }),
    // A command's full marks may rest on lines that the student's code printed.
    doubt: points < test.points || test.kind === 'command' ? marks.find(({ doubt }) => doubt)?.doubt : undefined,
    marks,
  };
}
