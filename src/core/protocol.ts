// What a game supplies so that it can be played in plain text, and the defaults for a simple game.

import type { Checked } from './checked.js';
import type { Game, GameTypes } from './game.js';
import type { EarnedScore } from './score-table.js';
import type { ScriptLine } from './script-line.js';
import type { Session } from './session.js';
import { counted, grouped } from './text.js';

type WordTest = Pick<RegExp, 'test'>;

/** What the tidying of a line needs to know of a game's language. The patterns match a whole word, in any case. */
export interface Vocabulary {
  /** The letters of the moves up, left, down and right, for which arrows stand. */
  readonly arrows: string;
  /** A word that makes moves. */
  readonly move: WordTest;
  /** A direction in full. */
  readonly direction: WordTest;
  /** Any other word of a command, such as `rover`. */
  readonly keyword: WordTest;
  /** The English words that are spelt with the letters of moves, less those that merely sound like a name. */
  readonly english: WordTest;
  /** A number before a move is a count, and not a piece. */
  readonly hasCounts: boolean;
  /** Rewrites the game's own loose spellings, before the words are judged. */
  respell(text: string): string;
  /** Rewrites an unbroken run of commands, after the words are judged. */
  reorder?(commands: string): string;
  /** How a line was read, where the game's own spellings leave a doubt. */
  doubt?(line: string): string | undefined;
}

/** A rejection or a warning. */
export interface LineNote {
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

/** What the next word or two of a script meant. */
export type Meaning<T extends GameTypes> =
  | LineNote
  | {
      readonly text: string;
      readonly commands: Iterable<T['command']>;
      /** If the rules refuse the word, the rest of its line is skipped too. */
      readonly leadsLine?: boolean;
      /** The word repeats what a flag has done already, and is answered as if it had just been done. */
      readonly isEcho?: boolean;
      /** How the word was read, where something else may have been meant. */
      readonly doubt?: string | undefined;
      /** The piece that later words move, unless they name another. */
      readonly selected?: number;
    };

/** Reads the script of one game. It may remember earlier words, such as a row whose column is still to come. */
export interface Reader<T extends GameTypes> {
  read(line: ScriptLine, session: Session<T>): Meaning<T>;
  /** Why a line in which nothing is a command is rejected. */
  explain(text: string, session: Session<T>): string;
  /** Whatever was left half said when the script ended. */
  end?(): LineNote | undefined;
}

/** A game's result as `--json` prints it, less the fields that all games share. */
export type Report<T extends GameTypes> = T['result'] & { readonly score?: number };

export interface TextProtocol<T extends GameTypes> {
  readonly vocabulary: Vocabulary;
  reader(): Reader<T>;
  report(session: Session<T>): Report<T>;
  /** What the game has earned, or `undefined` if it is not of a kind that is ranked. */
  earnedScore(session: Session<T>): EarnedScore | undefined;
  heading(setup: T['setup']): string;
  /** The map, with the gauges beneath it. */
  mapText(view: T['view']): string;
  /** The same with no map, for a screen reader: what lies on each side is said in words. */
  inWords(view: T['view']): string;
  /** The fields that a line of `--trace` has besides the result's. */
  traceFields?(view: T['view']): object;
  /** A line for the command that led to this session. */
  narrate(session: Session<T>, initials: string | undefined): string;
  summary(session: Session<T>): string;
  prompt(view: T['view']): string;
  /** Whether a first line gives initials, as scripts that were written for the game's prompts do. */
  isInitials?(line: ScriptLine): boolean;
}

/** Something that the flags left open, which a line of the script answers. */
export interface Question {
  readonly prompt: string;
  /** The error if the script ends first. Without one the question may be skipped, by an answer that does not fit. */
  readonly ifUnanswered?: string;
  answer(line: ScriptLine): Checked<unknown>;
}

/** How the games of one run begin. Rounds count from 1. */
export interface ScriptSetup<T extends GameTypes> {
  /** The id of the first game, if that comes from a save. */
  readonly id?: string;
  readonly initials: string | undefined;
  questions(round: number): readonly Question[];
  session(round: number): Session<T>;
  /** Offered the first line once the first game has begun; says whether it gave initials, not moves. */
  takesFirstLine?(line: ScriptLine): boolean;
}

/** For a game that leaves nothing to ask, and is the same in every round. */
export function fixedSetup<T extends GameTypes>(session: Session<T>, initials?: string): ScriptSetup<T> {
  return { initials, questions: () => [], session: () => session };
}

/** The name of the score table of a game that has only one. */
export const ONE_TABLE = 'overall';

/** What a game must supply of its protocol, and what it may. */
export type ProtocolParts<T extends GameTypes> = Pick<TextProtocol<T>, 'mapText'> & Partial<TextProtocol<T>>;

/** Reads each word as one command, in the form that the rules' own `format` writes. */
function wordReader<T extends GameTypes>(rules: Game<T>): Reader<T> {
  const explain = (): string => 'That is not a move of this game.';
  const read = (line: ScriptLine): Meaning<T> => {
    const text = line.takeWord();
    const command = rules.parse(text.toLowerCase());
    return command === undefined ? { line: line.number, text, reason: explain() } : { text, commands: [command] };
  };
  return { read, explain };
}

function wordVocabulary<T extends GameTypes>(rules: Game<T>): Vocabulary {
  const move = { test: (word: string) => rules.parse(word.toLowerCase()) !== undefined };
  const none = { test: () => false };
  return { arrows: 'wasd', move, direction: none, keyword: none, english: none, hasCounts: false, respell: String };
}

function earnedScoreOf<T extends GameTypes>({ isOver, result }: Session<T>): EarnedScore | undefined {
  const { score = 0, moves }: Report<T> = result;
  return isOver && score > 0 ? { tables: [ONE_TABLE], score, moves, marks: [] } : undefined;
}

function summaryOf<T extends GameTypes>({ result }: Session<T>): string {
  const { outcome, moves, score = 0 }: Report<T> = result;
  return `Result: ${outcome}, ${counted(moves, 'move')}, score ${grouped(score)}.`;
}

export function withDefaultProtocol<T extends GameTypes>(
  rules: Game<T>,
  title: string,
  parts: ProtocolParts<T>,
): TextProtocol<T> {
  return {
    vocabulary: wordVocabulary(rules),
    reader: () => wordReader(rules),
    report: ({ result }) => result,
    earnedScore: earnedScoreOf,
    heading: () => title,
    inWords: parts.mapText,
    narrate: ({ result, turn }) => `${result.moves}  ${turn.made ? rules.format(turn.made.command) : ''}`,
    summary: summaryOf,
    prompt: () => 'Move (or quit)',
    ...parts,
  };
}
