import type { GameTypes } from '../core/game.js';
import { clamp } from '../core/numbers.js';
import { capitalised, counted, percent, quote } from '../core/text.js';
import { formatRejection, formatWarning, isAboutLeftOver } from '../script/line-notes.js';
import type { LineNote } from '../script/text-protocol.js';
import type { Test } from './assignment.js';
import type { Attempt, Rival } from './attempt.js';
import { type MarkedGame, markGame, toHundredths } from './grader.js';
import type { Fault } from './program-faults.js';

const LISTED_GAMES = 3;
const LISTED_NOTES = 5;
/** Moves that were planned for one start do not earn this share from another by luck. */
const NO_LUCK = 0.8;
const STRAY_OUTPUT = 'All that a program prints is read as moves. Print anything else to standard error.';

type Status = 'passed' | 'partial' | 'failed' | Fault['status'];

/** The mark of one game, or of one case. */
export interface GameMark {
  readonly share: number;
  /** For the student. */
  readonly feedback: string;
  readonly fault?: Fault | undefined;
  readonly warnings?: readonly LineNote[];
  readonly hasPassed?: boolean;
  readonly hasRejections?: boolean;
  /** What may have cost points through no fault of the student's idea. */
  readonly doubt?: string | undefined;
}

export interface TestResult {
  readonly name: string;
  readonly points: number;
  readonly maxPoints: number;
  readonly status: Status;
  readonly feedback: string;
  readonly warnings: readonly LineNote[];
  /** Why a person should look at this mark, if so. */
  readonly doubt?: string | undefined;
}

export function markOfFault(fault: Fault): GameMark {
  return { share: 0, feedback: fault.text, fault, doubt: fault.doubt };
}

function doubtOf(
  { rejected: [rejection], warnings }: MarkedGame<GameTypes>,
  { mayBeMisread }: Attempt,
): string | undefined {
  const misread = warnings.find((note) => !isAboutLeftOver(note));
  // A rejected line says more than the moves that were left over because of it.
  if (rejection && !misread) return `line ${rejection.line}, ${quote(rejection.text)}, was rejected`;
  const warning = misread ?? (mayBeMisread ? warnings[0] : undefined);
  return warning && `line ${warning.line}, ${quote(warning.text)}, may have been misread`;
}

function notesOn({ rejected, warnings, note, share }: MarkedGame<GameTypes>): string[] {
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

async function markAlone(attempt: Attempt, test: Test): Promise<GameMark> {
  const { task, game, commands, fault } = attempt;
  if (!game) return markOfFault(fault as Fault);
  const marked = markGame(task.grading, game, test.fullMarks);
  const { warnings, error, outcome } = marked;
  if (error) return { ...markOfFault(faultOfNonsense(error, fault)), warnings, hasRejections: true };
  const hasPassed = outcome === task.grading.passingOutcome;
  const { remarks, progress } = await task.examine(game.session, marked.share < 1 ? commands : []);
  const share = hasPassed ? marked.share : test.partial * clamp(progress, 0, 1);
  const credit = !hasPassed && share > 0 ? [`It earns ${percent(share)} for how far it came.`] : [];
  const told = commands.length > 0 || hasPassed ? remarks : remarksOnNoMoves(attempt, test);
  const feedback = [...told, ...credit, fault?.text, ...notesOn(marked)].filter(Boolean).join('\n');
  return {
    share,
    feedback,
    hasPassed,
    warnings,
    hasRejections: marked.rejected.length > 0,
    fault: hasPassed ? undefined : fault,
    doubt: share < 1 ? (fault?.doubt ?? doubtOf(marked, attempt)) : undefined,
  };
}

function isBetter({ attempt: { task, game }, isOtherGame }: Rival, own: GameMark, test: Test): boolean {
  const share = game ? markGame(task.grading, game, test.fullMarks).share : 0;
  if (!isOtherGame) return share > own.share;
  return own.hasPassed ? share >= NO_LUCK && own.share < NO_LUCK : share > 0;
}

function betterRival(attempt: Attempt, own: GameMark, test: Test): Rival | undefined {
  for (const rival of own.share < 1 ? (attempt.rivals?.() ?? []) : []) {
    if (rival.isOtherGame && own.share >= NO_LUCK) return undefined;
    if (isBetter(rival, own, test)) return rival;
  }
  return undefined;
}

export async function markAttempt(attempt: Attempt, test: Test): Promise<GameMark> {
  const own = await markAlone(attempt, test);
  const rival = betterRival(attempt, own, test);
  const hint = rival && `${capitalised(rival.doubt)}.`;
  const feedback = [attempt.preface, own.feedback, hint].filter(Boolean).join('\n');
  const ofGame = rival?.isOtherGame ? rival.doubt : own.share < NO_LUCK ? attempt.doubtOfGame : undefined;
  return { ...own, feedback, doubt: ofGame ?? own.doubt ?? rival?.doubt };
}

function statusOf(points: number, test: Test, marks: readonly GameMark[]): Status {
  const isFull = test.points > 0 ? points === test.points : marks.every(({ share }) => share === 1);
  if (isFull) return 'passed';
  return points > 0 ? 'partial' : (marks.find(({ fault }) => fault)?.fault?.status ?? 'failed');
}

/** Where every case fails, one cause is likely to be behind them all, so the first few are enough. */
function feedbackOfCases(marks: readonly GameMark[]): string {
  const lost = marks.filter(({ share }) => share < 1);
  const texts = [...new Set(lost.map(({ feedback }) => feedback))];
  const count = `${marks.length - lost.length} of ${counted(marks.length, 'case')} passed.`;
  if (lost.length < marks.length) return [count, ...texts].join('\n');
  const advice = 'First check that your program reads its input and prints its numbers as the assignment says.';
  return [`${count} ${advice}`, ...texts.slice(0, LISTED_GAMES)].join('\n');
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

function feedbackOf(marks: readonly GameMark[], { kind }: Test): string {
  const [first] = marks;
  const isOneFault = first?.fault && marks.every(({ feedback }) => feedback === first.feedback);
  if (marks.length === 1 || isOneFault) return first?.feedback ?? '';
  return kind === 'implementation' ? feedbackOfCases(marks) : feedbackOfGames(marks);
}

function adviceOn(marks: readonly GameMark[], { kind }: Test): string[] {
  return kind !== 'script' && marks.some(({ share, hasRejections }) => share < 1 && hasRejections)
    ? [STRAY_OUTPUT]
    : [];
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
    feedback: [feedbackOf(marks, test), ...adviceOn(marks, test)].join('\n'),
    warnings: marks.find(({ warnings }) => warnings?.length)?.warnings ?? [],
    doubt: points < test.points ? marks.find(({ doubt }) => doubt)?.doubt : undefined,
  };
}
