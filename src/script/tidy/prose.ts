// Cuts an untidy line into words, drops their punctuation, and tells the moves from the names and English words, many
// of which are spelt with the letters of moves.

import type { Vocabulary } from '../../core/protocol.js';

/** A `stranger` is not spelt like any command. An `english` word or a `name` is spelt like moves, but may be prose. */
export type WordKind = 'move' | 'direction' | 'number' | 'keyword' | 'english' | 'name' | 'stranger';

const NUMBER = /^[+-]?\d+$/;
const SHARED_KEYWORD = /^(?:undo|quit|y|yes|n|no|q)$/i;
/** Vowels and consonants in turn, as in Ada, Saad or Wes. A route is seldom spelt so. */
const SOUNDS_LIKE_A_NAME = /^(?=[a-z]{3,8}$)(?!aa|ee|.*aa$)[^ae]?(?:[ae]{1,2}([^ae])\1?)*[ae]{0,2}$/i;

export function kindOf(word: string, vocabulary: Vocabulary): WordKind {
  if (NUMBER.test(word)) return 'number';
  if (vocabulary.direction.test(word)) return 'direction';
  if (!vocabulary.move.test(word))
    return vocabulary.keyword.test(word) || SHARED_KEYWORD.test(word) ? 'keyword' : 'stranger';
  if (vocabulary.english.test(word)) return 'english';
  return SOUNDS_LIKE_A_NAME.test(word) ? 'name' : 'move';
}

export function makesMoves(kind: WordKind): boolean {
  return kind !== 'number' && kind !== 'keyword' && kind !== 'stranger';
}

export interface Word {
  readonly text: string;
  readonly kind: WordKind;
  /** The word as it was written, with its punctuation. */
  readonly written: string;
}

export const SPACES = /[\s,;\x1a]+/;
const ARROWS = ['↑⬆⇧', '←⬅⇦', '↓⬇⇩', '→➡⇨'];
const ANY_ARROW = new RegExp(`[${ARROWS.join('')}]`, 'g');
const INVISIBLE = /[\u00ad\u200b\u2060]|\u200c|\u200d|\ufe0f/g;
const WRAPPING = '"\'`“”„‘’‚«»‹›「」()[]{}*_|.!?:=。–—-';
/** What joins the moves in d->d, d-d, d/d and 1N.2E. */
const JOINER = /(?<!=)=+>|[->–—./|:+_"'“”、。]/;
const ARROW_DOUBT = 'Each right arrow was played as a move. If it only points at one, delete it.';
const ARROW_SIGN = /^[-=–—]*>$/;

function hasLetterMoves(text: string, vocabulary: Vocabulary): boolean {
  return text.split(/[^a-z\d]+/i).some((word) => word !== '' && makesMoves(kindOf(word, vocabulary)));
}

function thinArrow(arrow: string): string {
  return ARROWS.find((forms) => forms.includes(arrow))?.charAt(0) ?? arrow;
}

/** Arrows are moves, except for right arrows that only lead from one written move to the next. */
export function plainCharacters(line: string, vocabulary: Vocabulary): { text: string; doubt?: string } {
  const text = line.normalize('NFKC').replace(INVISIBLE, '').replace(ANY_ARROW, thinArrow);
  const isMixed = text.includes('→') && hasLetterMoves(text, vocabulary);
  if (isMixed && !/[↑←↓]|→\s*(?:→|$)|^\s*→/.test(text)) return { text: text.replaceAll('→', ' ') };
  const letterOf = (arrow: string): string =>
    vocabulary.arrows.charAt(ARROWS.findIndex((forms) => forms.includes(arrow)));
  return { text: text.replace(ANY_ARROW, letterOf), ...(isMixed && { doubt: ARROW_DOUBT }) };
}

/** A minus sign before a digit stays, so that -1 is never read as 1. */
function unwrapped(written: string): string {
  let start = 0;
  let end = written.length;
  while (start < end && WRAPPING.includes(written.charAt(start)) && !/^[-–—.]\d/.test(written.slice(start, start + 2)))
    start++;
  while (end > start && WRAPPING.includes(written.charAt(end - 1))) end--;
  return written.slice(start, end);
}

/** A word is cut at its punctuation only if it is then all commands, so "it's", "e-mail" and a date stay whole. */
function partsOf(written: string, vocabulary: Vocabulary): Word[] {
  const text = unwrapped(written);
  const kind = kindOf(text, vocabulary);
  if (text === '') return [];
  if (kind !== 'stranger' || /^[-–—.]\d|^[a-z]+'[sd]$/i.test(text)) return [{ text, kind, written }];
  const parts = text
    .split(JOINER)
    .filter(Boolean)
    .map((part) => ({ text: part, kind: kindOf(part, vocabulary), written: part }));
  const isChain = parts.every((part) => part.kind !== 'stranger') && parts.some((part) => makesMoves(part.kind));
  return isChain ? parts : [{ text, kind, written }];
}

export function wordsIn(text: string, vocabulary: Vocabulary): Word[] {
  const written = text.replace(/([a-z]:)(?=[^\s/])/gi, '$1 ').split(SPACES);
  const isBetween = (index: number): boolean =>
    index < written.length - 1 && !ARROW_SIGN.test(written[index + 1] ?? '');
  return written.flatMap((word, index) => (ARROW_SIGN.test(word) && isBetween(index) ? [] : partsOf(word, vocabulary)));
}

const CAPITALISED = /^\p{Lu}[\p{Ll}'’-]+$/u;
export const LETTER = /^[a-z]$/i;

function count(words: readonly Word[], ...kinds: WordKind[]): number {
  return words.filter(({ kind }) => kinds.includes(kind)).length;
}

/** A line is a sentence if it has two strangers and is at least half prose, or has one stranger and no plain move. */
function isSentence(words: readonly Word[]): boolean {
  const strangers = count(words, 'stranger');
  if (strangers < 2) return strangers === 1 && count(words, 'move', 'direction') === 0;
  return 2 * count(words, 'stranger', 'english', 'name') >= words.length;
}

function isLetterMove(word: Word | undefined): boolean {
  return word !== undefined && word.kind !== 'stranger' && LETTER.test(word.text);
}

/** In a sentence, a doubtful word is still a move if it stands among moves: the `a` of `d a d`, or the 3 of `3 d`. */
function standsAmongMoves(words: readonly Word[], index: number): boolean {
  const { kind, text } = words[index] as Word;
  const before = words[index - 1];
  const after = words[index + 1];
  if (kind === 'number') return isLetterMove(after) && after?.kind === 'move';
  if (LETTER.test(text)) return before?.kind === 'move' || isLetterMove(before) || isLetterMove(after);
  return before?.kind === 'move' && after?.kind === 'move';
}

/** Such as Ada in "by Ada", Dd in "Dd Smith", and the initial in "John D. Smith". */
function isPartOfName(words: readonly Word[], index: number): boolean {
  const { kind, text, written } = words[index] as Word;
  const beside = [words[index - 1], words[index + 1]].filter((word) => word !== undefined);
  const isBesideName = beside.some((word) => word.kind === 'stranger' && CAPITALISED.test(word.text));
  if (CAPITALISED.test(text)) return kind === 'name' || (isBesideName && kind !== 'direction');
  if (!/^[A-Z]$/.test(text)) return false;
  const isInitial = written.endsWith('.') && index < words.length - 1;
  return isInitial || (isBesideName && count(beside, 'stranger') === beside.length);
}

/** How many of the first words are played whatever follows: commands that end in `quit`, or a landing site. */
function openingLength(words: readonly Word[]): number {
  const stop = words.findIndex(({ kind, text }) => kind === 'stranger' || /^quit$/i.test(text));
  if (words[stop]?.kind === 'keyword') return stop + 1;
  return words[0]?.kind === 'number' && words[1]?.kind === 'number' ? 2 : 0;
}

/** For each word, whether it is played. */
export function playedWords(words: readonly Word[]): boolean[] {
  if (count(words, 'stranger') === 0) return words.map(() => true);
  const isProse = isSentence(words);
  const opening = openingLength(words);
  return words.map(({ kind }, index) => {
    if (index < opening) return true;
    if (kind === 'stranger' || isPartOfName(words, index)) return false;
    return !isProse || kind === 'move' || standsAmongMoves(words, index);
  });
}

/** How many of the first words are a label, such as "Route:" or "Step 2:". */
export function labelLength(words: readonly Word[]): number {
  const firstMove = words.findIndex(({ kind }) => kind === 'move');
  const opening = firstMove < 0 ? words : words.slice(0, firstMove);
  const length = opening.findLastIndex(({ written }) => /:[^\w:]*$/.test(written)) + 1;
  return count(words.slice(0, length), 'stranger') > 0 ? length : 0;
}

/** The words are all capitalised, and could be a person's name, as "Ada W." and "Wes West" could. */
export function looksLikeName(words: readonly Pick<Word, 'text' | 'kind'>[]): boolean {
  return (
    words.some(({ kind }) => kind === 'name') &&
    words.every(
      ({ kind, text }) => /^[A-Z][a-z]*$/.test(text) && (kind === 'name' || kind === 'direction' || text.length === 1),
    )
  );
}

/** What follows a label is a fact about the student, as in "Name: Ada" or "Section: 2". */
export function isDetail(words: readonly Word[]): boolean {
  return looksLikeName(words) || (words.length === 1 && words[0]?.kind === 'number');
}
