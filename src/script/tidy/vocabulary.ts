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
