// Turns lines as people write them into plain commands, and notes a doubt where a line may have meant something else.
// The rules are in docs/scripts.md.

import type { Vocabulary } from '../../core/protocol.js';
import { NOT_A_COMMAND } from '../../core/script-line.js';
import { quote, shorten } from '../../core/text.js';
import {
  isDetail,
  kindOf,
  LETTER,
  labelLength,
  looksLikeName,
  makesMoves,
  plainCharacters,
  playedWords,
  SPACES,
  type Word,
  wordsIn,
} from './prose.js';

const BULLETS = /^(?:\s*(?:[-*+>–—]\s|[•·‣◦▪●]))+/;
/** The number of a list's item, as in `1.`, `1)`, `(1)`, `[1]` and `1:`. */
const LIST_NUMBER = /^\s*[([]?(\d+)(\.(?!\d+(?:\s|$))|[)\]:])\s*(?=\S)/;
const LATER_NUMBERS = /(?=[\d([])(?<=[a-z][\s,;]+)[([]?\d+[.)\]:](?=\s|[a-z])/gi;
/** A number that is apart from the move after it. */
const LEADING_COUNT = /^(\d+)[\s,;]+[a-z]/i;
const STEPS_TO_DOUBT = 3;

/** A later number is a list marker if it is written as the first was, unless that is also how a piece is named. */
function isNextStep(later: string, style: string, hasCounts: boolean): boolean {
  return styleOf(later) === style && (hasCounts || style === '.' || style === ')');
}

function styleOf(marker: string): string {
  return marker.replace(/[\d\s]/g, '');
}

/** Takes list markers off a script's lines, and notices numbers that may have been meant otherwise. */
class ListMarkers {
  private lastMarker = 0;
  /** Until an item names its own piece, the numbers of the list may be meant as the pieces. */
  private hasNamedPiece = false;
  /** How many lines in a row have started with the counts 1, 2, 3 and so on. */
  private risingCounts = 0;

  constructor(private readonly hasCounts: boolean) {}

  strip(line: string): { text: string; doubt?: string } {
    const text = line.replace(BULLETS, '');
    const [marker, digits, sign] = LIST_NUMBER.exec(text) ?? [];
    if (marker === undefined) return { text };
    const rest = text.slice(marker.length);
    const lacksPiece = !this.hasCounts && !/^\W*(?:\d|sat)/i.test(rest);
    if (lacksPiece && (sign === ':' || /[([]/.test(marker))) return { text };
    const style = styleOf(marker);
    const steps = rest.replace(LATER_NUMBERS, (later) => (isNextStep(later, style, this.hasCounts) ? '' : later));
    const isInOrder = [0, 1, this.lastMarker + 1].includes(Number(digits));
    this.lastMarker = Number(digits);
    this.hasNamedPiece ||= !lacksPiece;
    const mayBePiece = !this.hasNamedPiece && (this.lastMarker > 1 || steps !== rest);
    const isBareMove = /^[a-z]+\W*$/i.test(rest) && !/^satellite/i.test(rest);
    const doubt = `${quote(marker.trim())} was read as a list number. If it is part of the move, write ${shorten(digits + rest)}.`;
    return { text: steps, doubt: mayBePiece || (isBareMove && !isInOrder) ? doubt : undefined };
  }

  /** Gives a doubt, once, when lines have started with 1, 2 and 3. */
  noteCount(commands: string): string | undefined {
    if (!this.hasCounts || this.risingCounts === STEPS_TO_DOUBT) return undefined;
    const count = Number(LEADING_COUNT.exec(commands)?.[1]);
    this.risingCounts = count === this.risingCounts + 1 ? count : Number(count === 1);
    if (this.risingCounts < STEPS_TO_DOUBT) return undefined;
    return 'The lines start 1, 2, 3, which were read as counts. If they number the steps, write "1. d" or leave them out.';
  }
}

export const NAME_DOUBT = 'It was played as moves. If it is a name or a heading, put # before it.';
/** A word that punctuation sets apart, as in `d (right)`, `s = "ddd"` and `Ada: ddd`. */
const SET_APART = /^[(["“].*[)\]"”]\.?$|^:|:$/;
/** The letter of a list's item, as in `a) ddd`. */
const LIST_LETTER = /^[a-z]\)$/i;

/** Initials such as `A.S.`, or a heading such as `WASD:`. */
const INITIALS_OR_HEADING = /^[-–—\s]*(?:(?:[A-Z]\. ?){2,3}|[A-Za-z]+:)\s*$/;

const KEY_LIST_DOUBT = 'It was played as moves. If it only lists or explains the keys, put # before it.';

/** Whether the line names the four keys once each, as `W/A/S/D` does. */
function listsKeys(moves: readonly Word[], line: string): boolean {
  const keys = new Set(moves.map(({ text }) => text.toLowerCase()));
  return moves.length === 4 && keys.size === 4 && /[/|]/.test(line);
}

/** Whether the line pairs letters with directions in full, as `d - right` and `up = w, left = a` do. */
function explainsKeys(moves: readonly Word[], line: string): boolean {
  const letters = moves.filter(({ text }) => LETTER.test(text)).length;
  const directions = moves.filter(({ kind }) => kind === 'direction').length;
  return letters > 0 && letters === directions && /[a-z][^\w–—=-]*[-–—=]\W*[a-z]/i.test(line);
}

function asideDoubt(moves: readonly Word[]): string | undefined {
  if (!moves.some(({ text, written }) => text === written)) return undefined;
  const aside = moves.find(
    ({ written }, index) => SET_APART.test(written) || (index === 0 && LIST_LETTER.test(written)),
  );
  return (
    aside &&
    `${quote(aside.written)} was played as well as the rest. If part of the line is a label or a remark, delete it.`
  );
}

/** The warning for words that are all spelt like commands, but may be a name, a list of the keys or a remark. */
function doubtAbout(words: readonly Word[], line: string): string | undefined {
  if (looksLikeName(words) || INITIALS_OR_HEADING.test(line)) return NAME_DOUBT;
  const moves = words.filter(({ kind }) => makesMoves(kind));
  return listsKeys(moves, line) || explainsKeys(moves, line) ? KEY_LIST_DOUBT : asideDoubt(moves);
}

/** A line as a game's reader can take it. */
export interface TidyLine {
  /** Plain commands, and among them the words that are not to be played, each behind `NOT_A_COMMAND`. */
  readonly code: string;
  /** A label, or the whole line if nothing in it is played. */
  readonly skipped?: { readonly text: string; readonly isLabel: boolean };
  readonly hasMoves: boolean;
  /** A warning that says how the line was read, where something else may have been meant. */
  readonly doubt?: string | undefined;
}

/** Tidies the lines of one script, which it must be given in order. */
export class LineTidier {
  private readonly markers: ListMarkers;

  constructor(private readonly vocabulary: Vocabulary) {
    this.markers = new ListMarkers(vocabulary.hasCounts);
  }

  tidy(line: string): TidyLine {
    const words = line
      .split(SPACES)
      .filter(Boolean)
      .map((text) => ({ text, written: text, kind: kindOf(text, this.vocabulary) }));
    if (words.some(({ kind }) => kind === 'stranger')) return this.rewrite(line);
    const doubt = this.doubtOf(words, line) ?? this.markers.noteCount(line);
    return { code: this.reordered(line), hasMoves: words.some(({ kind }) => makesMoves(kind)), doubt };
  }

  private doubtOf(words: readonly Word[], text: string): string | undefined {
    return doubtAbout(words, text) ?? this.vocabulary.doubt?.(text);
  }

  private reordered(commands: string): string {
    return this.vocabulary.reorder?.(commands) ?? commands;
  }

  private rewrite(line: string): TidyLine {
    const { vocabulary } = this;
    const plain = plainCharacters(line, vocabulary);
    const { text, doubt = plain.doubt } = this.markers.strip(plain.text);
    const all = wordsIn(vocabulary.respell(text), vocabulary);
    const label = all.slice(0, labelLength(all));
    const words = all.slice(label.length);
    const played = playedWords(words);
    const isSkipped = !played.includes(true) || (label.length > 0 && isDetail(words));
    if (isSkipped)
      return { code: '', hasMoves: false, skipped: all.length > 0 ? { text: line, isLabel: false } : undefined };
    const code = this.codeOf(words, played);
    return {
      code,
      skipped: label.length > 0 ? { text: label.map(({ written }) => written).join(' '), isLabel: true } : undefined,
      hasMoves: words.some(({ kind }, index) => played[index] && makesMoves(kind)),
      doubt: doubt ?? (played.includes(false) ? undefined : this.doubtOf(words, text)) ?? this.markers.noteCount(code),
    };
  }

  private codeOf(words: readonly Word[], played: readonly boolean[]): string {
    const prefixed = words.map(({ text, written }, index) => (played[index] ? text : `\n${NOT_A_COMMAND}${written}\n`));
    const runs = prefixed.join(' ').split('\n');
    return runs
      .map((run) => (run.startsWith(NOT_A_COMMAND) ? run : this.reordered(run.trim())))
      .join(' ')
      .trim();
  }
}
