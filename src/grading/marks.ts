// The mark of one game. Every command that grades gets its marks here.

import type { GameTypes } from '../core/game.js';
import { clamp } from '../core/numbers.js';
import type { LineNote } from '../core/protocol.js';
import { capitalised, counted, percent, quote } from '../core/text.js';
import { formatRejection, formatWarning, isAboutLeftOver } from '../script/line-notes.js';
import type { FullReport, ScriptedGame } from '../script/scripted-game.js';
import type { Test } from './assignment.js';
import type { Alternative, Attempt } from './attempt.js';
import type { Check, Findings, Task } from './game-grading.js';
import type { Fault } from './programs.js';

const LISTED_NOTES = 5;
/** Moves that were planned for one start do not earn this share from another by luck. */
const NO_LUCK = 0.8;

export interface GameMark {
  /** Of full marks, from 0 to 1. */
  readonly share: number;
  /** For the student. */
  readonly feedback: string;
  /** The game's result object. Only a test that gives no feedback keeps it. */
  readonly report?: FullReport<GameTypes>;
  /** What the mark rests on, where that is not proved. */
  readonly note?: string | undefined;
  /** Another way to take the same work that would earn more, in a sentence. */
  readonly hint?: string | undefined;
  readonly fault?: Fault | undefined;
  readonly warnings?: readonly LineNote[];
  /** How each rule or check came out, by its name. */
  readonly checks?: Readonly<Record<string, Check>>;
  readonly hasPassed?: boolean;
  readonly hasRejections?: boolean;
  /** What may have cost points through no fault of the student's idea. */
  readonly doubt?: string | undefined;
}

/** What a game earns by its result alone, before any partial credit. */
interface Earnings {
  readonly share: number;
  readonly report: FullReport<GameTypes>;
  readonly note?: string | undefined;
  /** Set if every command was rejected. */
  readonly nonsense?: string;
}

export function markOfFault(fault: Fault): GameMark {
  return { share: 0, feedback: fault.text, fault, doubt: fault.doubt };
}

function earningsOf(task: Task, game: ScriptedGame<GameTypes>, { fullMarks }: Test): Earnings {
  const [first] = game.rejected;
  if (first && game.session.turn === task.session.turn)
    return {
      share: 0,
      report: { ...game.report, score: 0 },
      nonsense: `No command made sense. ${formatRejection(first)}`,
    };
  if (game.session.result.outcome !== task.passingOutcome) return { share: 0, report: game.report };
  const { share, note, report: own = task.protocol.report(game.session) } = task.assess(game.session);
  const report = game.reportWith(own);
  return { share: clamp(fullMarks ? (report.score ?? 0) / fullMarks : share, 0, 1), report, note };
}

function doubtOf(
  { rejected: [rejection], warnings }: FullReport<GameTypes>,
  { mayBeMisread }: Attempt,
): string | undefined {
  const misread = warnings.find((note) => !isAboutLeftOver(note));
  // A rejected line says more than the moves that were left over because of it.
  if (rejection && !misread) return `line ${rejection.line}, ${quote(rejection.text)}, was rejected`;
  const warning = misread ?? (warnings[0] && mayBeMisread?.() ? warnings[0] : undefined);
  return warning && `line ${warning.line}, ${quote(warning.text)}, may have been misread`;
}

function notesOn({ report: { rejected, warnings }, note, share }: Earnings): string[] {
  // The remarks have told of a lost game's end already.
  const told = warnings.filter((warning) => share > 0 || !isAboutLeftOver(warning));
  const notes = [...told.map((warning) => `Warning: ${formatWarning(warning)}`), ...rejected.map(formatRejection)];
  const more = notes.length > LISTED_NOTES ? [`And ${notes.length - LISTED_NOTES} more like these.`] : [];
  return [...notes.slice(0, LISTED_NOTES), ...more, ...(note ? [`Note: ${note}`] : [])];
}

/** A program whose every line was rejected may then wait or loop, and the rejection is the cause. */
function faultOfNonsense(error: string, fault: Fault | undefined): Fault {
  if (!fault) return { status: 'error', text: error, doubt: 'no command made sense' };
  return { ...fault, text: `${error}\n${fault.text}` };
}

/** A game with no move in it has nothing to look back over. If the program failed, its fault says why. */
function remarksOnNoMoves({ fault }: Attempt, { kind }: Test): string[] {
  if (fault) return [];
  return [kind === 'script' ? 'The file has no moves in it.' : 'The program ended without printing a move.'];
}

function findingsOf({ task, commands }: Attempt, { session }: ScriptedGame<GameTypes>, isFull: boolean): Findings {
  if (task.examine) return task.examine(session, isFull ? [] : commands);
  const { outcome, moves } = session.result;
  return { remarks: [`Result: ${outcome}, after ${counted(moves, 'move')}.`], progress: 0 };
}

/** Looks back over a game, for its feedback and its partial credit. This costs far more than playing the game. */
function examine(
  attempt: Attempt,
  game: ScriptedGame<GameTypes>,
  earnings: Earnings,
  test: Test,
): Pick<GameMark, 'share' | 'feedback'> {
  const hasPassed = earnings.report.outcome === attempt.task.passingOutcome;
  const { remarks, progress } = findingsOf(attempt, game, earnings.share === 1);
  const share = hasPassed ? earnings.share : test.partial * clamp(progress, 0, 1);
  const credit = !hasPassed && share > 0 ? [`It earns ${percent(share)} for how far it came.`] : [];
  const told = attempt.commands.length > 0 || hasPassed ? remarks : remarksOnNoMoves(attempt, test);
  const slip = share < 1 && attempt.slip && `${capitalised(attempt.slip)}.`;
  return {
    share,
    feedback: [...told, ...credit, attempt.fault?.text, slip, ...notesOn(earnings)].filter(Boolean).join('\n'),
  };
}

/** The mark of the work as it was taken, with no thought of other ways to take it. */
function markAlone(attempt: Attempt, test: Test): GameMark {
  const { task, game, fault } = attempt;
  if (!game) return markOfFault(fault as Fault);
  const earnings = earningsOf(task, game, test);
  const { report, note, nonsense } = earnings;
  const facts = {
    warnings: report.warnings,
    hasRejections: report.rejected.length > 0,
    report: test.givesFeedback ? undefined : report,
    note,
  };
  if (nonsense) return { ...facts, ...markOfFault(faultOfNonsense(nonsense, fault)) };
  const hasPassed = report.outcome === task.passingOutcome;
  const { share, feedback } = test.givesFeedback
    ? examine(attempt, game, earnings, test)
    : { share: earnings.share, feedback: '' };
  const doubt = share < 1 ? (fault?.doubt ?? attempt.slip ?? doubtOf(report, attempt)) : undefined;
  return Object.assign(facts, { share, feedback, hasPassed, doubt, fault: hasPassed ? undefined : fault });
}

function isBetter({ attempt: { task, game }, isOtherGame }: Alternative, own: GameMark, test: Test): boolean {
  const share = game ? earningsOf(task, game, test).share : 0;
  if (!isOtherGame) return share > own.share;
  return own.hasPassed ? share >= NO_LUCK && own.share < NO_LUCK : share > 0;
}

function betterAlternative(attempt: Attempt, own: GameMark, test: Test): Alternative | undefined {
  for (const alternative of own.share < 1 ? (attempt.alternatives?.() ?? []) : []) {
    if (alternative.isOtherGame && own.share >= NO_LUCK) return undefined;
    if (isBetter(alternative, own, test)) return alternative;
  }
  return undefined;
}

export function markAttempt(attempt: Attempt, test: Test): GameMark {
  const own = markAlone(attempt, test);
  const alternative = betterAlternative(attempt, own, test);
  if (!alternative && !attempt.preface && !attempt.doubtOfGame) return own;
  const hint = alternative && `${capitalised(alternative.doubt)}.`;
  const feedback = [attempt.preface, own.feedback, hint].filter(Boolean).join('\n');
  const ofGame = alternative?.isOtherGame ? alternative.doubt : own.share < NO_LUCK ? attempt.doubtOfGame : undefined;
  return { ...own, feedback, hint, doubt: ofGame ?? own.doubt ?? alternative?.doubt };
}
