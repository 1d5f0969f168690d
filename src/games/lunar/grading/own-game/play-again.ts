// The rule about playing again. One route is driven several times in a run, and must show the same gauges each time.

import { ROCK, TARGET } from '../../rules/terrain.js';
import { gameTyped, laterParts } from './dialogue.js';
import { type Drive, ROCK_DRIVE, replayDrive, TOUR } from './drives.js';
import { wordsIn } from './ending-rules.js';
import { type Reading, valuesOf } from './gauges.js';
import { type Breach, type Examiner, hasBrokenDown, type Trial, type Verdict } from './trials.js';

type Answers = readonly [yes: string, no: string];

const USUAL_ANSWERS: readonly Answers[] = [
  ['Y', 'N'],
  ['y', 'n'],
  ['yes', 'no'],
  ['1', '2'],
];
/** As in "(s/n)" or "yes or no". */
const OFFER = /(?<![\p{L}\d/])([\p{L}\d]{1,12})(?: ?[/|] ?| or )([\p{L}\d]{1,12})(?![\p{L}\d/])/gu;
/** As in "[P]lay again", "R) Restart" or "type 'again' to go on". */
const NAMED_KEY = /(?<!\p{L})(?:(\p{L})[)\]]|['"](\p{L}{1,12})['"])/gu;
const USUAL_NO = /^(?:n\p{L}*|[02])$/iu;
const PROMPT = /\p{L}[^\n.!?:]{0,80}(?:\?|: *$)/gu;
const QUESTION_LENGTH = 300;
/** Output past this comes from a program that prints for ever. */
const MAX_SEARCHED = 200_000;
/** Of the route's changes of fuel, these reach past its fuel cell and stop short of its ending. */
const COMPARED_CHANGES = 8;
const UNKNOWN_YES: Verdict = {
  doubt: 'it asks a question after its game, but no answer that was tried starts another',
};

/** The answers to try. What the last question seems to offer only puts them in order: the program's behaviour decides. */
export function answersFor({ run: { output }, fuel }: Trial): Answers[] {
  const question = output.slice(fuel.at(-1)?.at).slice(-QUESTION_LENGTH);
  const offers = [...question.matchAll(OFFER)].map(([, yes = '', no = '']): Answers => [yes, no]);
  const withoutGauges = offers.filter(([yes]) => !/^\d\d/.test(yes));
  const likely = withoutGauges.filter(([, no]) => USUAL_NO.test(no)).slice(-1);
  const keys = [...question.matchAll(NAMED_KEY)].map(([, key, word = '']) => key ?? word).slice(-2);
  const named = keys.map((key, index): Answers => [key, keys[index + 1] ?? 'n']);
  const all = [...likely, ...USUAL_ANSWERS, ...named, ...withoutGauges.slice(-1)];
  return [...new Map(all.map((answers) => [answers.join(), answers])).values()];
}

/** How many times the first changes of a gauge appear in a run. */
function repeatsOf(readings: readonly Reading[], from: number, count: number): number {
  const values = valuesOf(readings);
  const first = values.slice(from, from + count);
  return values.filter((_, start) => first.every((value, index) => values[start + index] === value)).length;
}

function freshGames({ fuel, damage }: Trial): number {
  const byFuel = repeatsOf(fuel, 1, COMPARED_CHANGES);
  return damage.length > 1 ? Math.min(byFuel, repeatsOf(damage, 0, 2)) : byFuel;
}

/** After a yes, a program may ask for a file, for a site, for everything or for nothing. */
function sequelsOf({ dialogue }: Examiner): string[] {
  const { fromFile, fromSite, fromMoves } = laterParts(dialogue);
  const fromPause = fromFile.replace(/^\{file\}\n/, '');
  // Another question, such as "the same board?", may come first.
  const afterQuestion = [`Y\n${fromSite}`, `Y\n${fromFile}`];
  return [...new Set([fromFile, fromSite, dialogue.template, fromPause, fromMoves, ...afterQuestion])];
}

/** How a program is led into another game: the answers, and the template of what follows a yes. */
interface Replay {
  readonly answers: Answers;
  readonly sequel: string;
}

/** Plays the games with a yes between them, and then says no. `unwanted` games follow that, and must not be played. */
function playInTurn(
  examiner: Examiner,
  replay: Replay,
  games: readonly Drive[],
  unwanted: readonly Drive[],
): Promise<Trial> {
  const [yes, no] = replay.answers;
  const [first, ...later] = games as [Drive, ...Drive[]];
  const again = (game: Drive): string => gameTyped({ ...examiner.dialogue, template: replay.sequel }, game);
  const wanted = [gameTyped(examiner.dialogue, first), ...later.flatMap((game) => [yes, again(game)])];
  return examiner.type(first, [...wanted, no, ...unwanted.map(again)].join('\n'));
}

function notAfresh(trial: Trial): Breach {
  const fresh = 'a yes after any ending starts a new game, with the fuel, the damage and the board as they first were';
  return { trial, expected: `${fresh}. Your program did not start game ${Math.max(1, freshGames(trial)) + 1} afresh.` };
}

async function judgeReplay(examiner: Examiner, replay: Replay, games: readonly Drive[]): Promise<'kept' | Breach> {
  const trial = await playInTurn(examiner, replay, games, games.slice(0, 1));
  const played = freshGames(trial);
  if (played < games.length) return notAfresh(trial);
  const goesOn = played > games.length || hasBrokenDown(trial.run);
  return goesOn ? { trial, expected: `the answer ${replay.answers[1].trim()} ends the program.` } : 'kept';
}

/** Whether a yes may have been taken as one: the program then says again what it says only before a game. */
function mayHaveRestarted({ run: { output }, fuel }: Trial, single: Trial): boolean {
  const firstTurn = single.fuel[0]?.at;
  const fromFirstTurn = new Set(wordsIn(single.run.output.slice(firstTurn, MAX_SEARCHED)));
  const opening = wordsIn(single.run.output.slice(0, firstTurn)).filter((word) => !fromFirstTurn.has(word));
  const later = wordsIn(output.slice(fuel[COMPARED_CHANGES]?.at, MAX_SEARCHED));
  return opening.length === 0 || later.some((word) => opening.includes(word));
}

/** Whether the program asks something new once its game is over, without offering a usual no. */
function asksInItsOwnWay({ run: { output }, fuel }: Trial): boolean {
  const ending = output.slice(fuel.at(-1)?.at).slice(-QUESTION_LENGTH);
  const before = output.slice(0, -ending.length);
  const isAsked = (ending.match(PROMPT) ?? []).some((prompt) => !before.includes(prompt));
  return isAsked && ![...ending.matchAll(OFFER)].some(([, , no = '']) => USUAL_NO.test(no));
}

/** Looks for a way into a second game that starts afresh. Failing that, it gives the trial that came farthest. `single` is a run of one game. */
async function findReplay(examiner: Examiner, single: Trial, game: Drive): Promise<Replay | Breach> {
  const offered = answersFor(single);
  const afterPause = offered.slice(0, 2).map(([yes, no]): Answers => [`\n${yes}`, `\n${no}`]);
  let farthest: Trial | undefined;
  for (const answers of [...offered, ...afterPause]) {
    for (const sequel of sequelsOf(examiner)) {
      const trial = await playInTurn(examiner, { answers, sequel }, [game, game], []);
      if (freshGames(trial) > 1) return { answers, sequel };
      if (!farthest || trial.fuel.length > farthest.fuel.length) farthest = trial;
      if (!mayHaveRestarted(trial, single)) break;
    }
    // A whole second game was driven, so this was the program's yes.
    if (Number(farthest?.fuel.length) >= 2 * (game.moves.length - 1)) break;
  }
  return notAfresh(farthest as Trial);
}

/** `kept` says which endings work. Only those are used, so that a broken one does not fail this rule too. */
export async function judgePlayAgain(examiner: Examiner, kept: { target: boolean; rock: boolean }): Promise<Verdict> {
  if (!kept.target && !kept.rock)
    return { doubt: 'neither the target nor a rock ends its game, so playing again could not be tried' };
  const single = await examiner.play(kept.target ? TOUR : ROCK_DRIVE);
  const first = replayDrive(kept.target ? TARGET : ROCK);
  const games = [first, replayDrive(kept.rock ? ROCK : TARGET), first];
  const likeliest = { answers: answersFor(single)[0] as Answers, sequel: sequelsOf(examiner)[0] as string };
  if ((await judgeReplay(examiner, likeliest, games)) === 'kept') return 'kept';
  const replay = await findReplay(examiner, single, first);
  if ('trial' in replay) {
    const neverRestarted = valuesOf(replay.trial.fuel).length <= first.moves.length + 1;
    return neverRestarted && asksInItsOwnWay(single) ? UNKNOWN_YES : replay;
  }
  const verdict = await judgeReplay(examiner, replay, games);
  // The yes is known by now, but the no that was paired with it may not be the program's.
  const [yes] = replay.answers;
  for (const no of verdict === 'kept' ? [] : /\d/.test(yes) ? ['0', '3'] : ['n', 'no'])
    if ((await judgeReplay(examiner, { ...replay, answers: [yes, yes.replace(/\S+/, no)] }, games)) === 'kept')
      return 'kept';
  return verdict;
}
