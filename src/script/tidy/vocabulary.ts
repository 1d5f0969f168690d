/** What the tidying of a line needs to know of a game's language. The patterns match a whole word, in any case. */
export interface Vocabulary {
  /** The letters of the moves up, left, down and right, for which arrows stand. */
  readonly arrows: string;
  /** A word that makes moves. */
  readonly move: RegExp;
  /** A direction in full. */
  readonly direction: RegExp;
  /** Any other word of a command, such as `rover`. */
  readonly keyword: RegExp;
  /** The English words that are spelt with the letters of moves, less those that merely sound like a name. */
  readonly english: RegExp;
  /** A number before a move is a count, and not a piece. */
  readonly hasCounts: boolean;
  /** Rewrites the game's own loose spellings, before the words are judged. */
  respell(text: string): string;
  /** Rewrites an unbroken run of commands, after they are. */
  reorder?(commands: string): string;
  /** How a line was read, where the game's own spellings leave a doubt. */
  doubt?(line: string): string | undefined;
}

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
