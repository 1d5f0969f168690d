const SEPARATORS = /[\s,;\x1a]*/y;
const WORD = /[^\s,;\x1a]+/y;
/** Put before a word that must not be played. No command starts with it, so every reader rejects the word. */
export const NOT_A_COMMAND = '\uf8ff';

/** One line of a script, read from left to right. Separators never show. */
export class ScriptLine {
  private offset = 0;

  constructor(
    /** From 1. */
    readonly number: number,
    /** As it was written, for answers such as a file name, in which `#` and `,` mean nothing. */
    readonly raw: string,
    /** Without its comments. */
    private code: string,
  ) {
    this.skipSeparators();
  }

  get isDone(): boolean {
    return this.offset >= this.code.length;
  }

  get rest(): string {
    return this.code.slice(this.offset).trim();
  }

  replaceRest(code: string): void {
    this.code = code;
    this.offset = 0;
    this.skipSeparators();
  }

  /** Matches a sticky (`y`) pattern at the next word, and stays there. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.code);
  }

  /** Matches a sticky (`y`) pattern at the next word, and moves past it. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (!match) return null;
    this.offset += match[0].length;
    this.skipSeparators();
    return match;
  }

  takeWord(): string {
    return (this.take(WORD)?.[0] ?? '').replace(NOT_A_COMMAND, '');
  }

  takeRest(): string {
    const { rest } = this;
    this.offset = this.code.length;
    return rest.replaceAll(NOT_A_COMMAND, '');
  }

  private skipSeparators(): void {
    SEPARATORS.lastIndex = this.offset;
    SEPARATORS.test(this.code);
    this.offset = SEPARATORS.lastIndex;
  }
}

/** A pattern for `ScriptLine` that matches in any letter case, and only up to the end of a word. */
export function words(source: string): RegExp {
  return new RegExp(`(?:${source})(?![^\\s,;\\x1a])`, 'iy');
}
