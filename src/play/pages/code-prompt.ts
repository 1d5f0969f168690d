// The page on which a friend's code is pasted or typed.

import { whenChecked } from '../../core/checked.js';
import type { SetupSources } from '../../core/codes/format.js';
import type { GameDefinition } from '../../core/definition.js';
import type { GameTypes } from '../../core/game.js';
import type { Clock } from '../../core/platform.js';
import type { Session } from '../../core/session.js';
import { type Binding, type Key, typingBinding } from '../bindings.js';
import type { Notice } from '../controls.js';
import { during, type PageState, type Show, untilKeysRest } from './page.js';

export const CODE_PROMPT = {
  title: "A friend's code",
  about: 'Paste the code, or the whole message that holds it.',
} as const;

export interface CodePrompt {
  /** What has been typed. */
  readonly text: string;
  readonly notice: Notice | undefined;
}

class CodePromptState implements CodePrompt, PageState {
  readonly takesText = true;
  readonly hasOwnExit = true;

  constructor(
    public text: string,
    readonly notice: Notice | undefined,
    private readonly done: (entered: Entered | undefined) => void,
  ) {}

  bindings(): Binding[] {
    const { text, done } = this;
    return [
      { keys: ['enter'], does: 'open', run: () => done({ text, isTyped: true }) },
      { keys: ['paste'], run: (key) => done({ text: key.text ?? '' }) },
      { keys: ['escape'], does: 'back', run: () => done(undefined) },
      typingBinding(text, (typed) => (this.text = typed)),
    ];
  }
}

interface Entered {
  readonly text: string;
  /** Typed text stays in the field if it is refused, so that it can be mended. */
  readonly isTyped?: boolean;
}

/** The player wants to open a code, and may have pasted it already. */
export interface CodeRequest {
  readonly pasted?: string | undefined;
}

/** Whether the key is a paste that seems to hold a code. */
export function isPastedCode({ name, text = '' }: Key): boolean {
  return name === 'paste' && /peri\d/i.test(text);
}

/** The keys that lead to the prompt from a menu. A paste goes straight in. */
export function codeBindings(open: (request: CodeRequest) => void): Binding[] {
  return [
    { keys: ['p'], does: 'paste a code', run: () => open({}) },
    { keys: ['paste'], run: ({ text }) => open({ pasted: text }) },
  ];
}

export interface CodeSources extends SetupSources {
  readonly games: readonly GameDefinition[];
  readonly clock: Clock;
}

async function openCode(text: string, sources: CodeSources): Promise<Session<GameTypes>> {
  const { findCode } = await import('../../core/codes/code.js');
  return findCode(text, sources.games).open(sources);
}

/** Asks until a code opens or the player gives up, and gives its challenge, which may be in any of the games. */
export async function askCode(
  show: Show<CodePrompt>,
  sources: CodeSources,
  { pasted }: CodeRequest,
): Promise<Session<GameTypes> | undefined> {
  const prompt = (text: string, notice?: Notice): Promise<Entered | undefined> =>
    show((done) => new CodePromptState(text, notice, done));
  let entered = pasted === undefined ? await prompt('') : { text: pasted };
  while (entered) {
    const text = entered.isTyped ? entered.text : '';
    const opening = whenChecked(openCode(entered.text, sources));
    const waiting = { text, notice: { text: 'Opening…' } };
    const opened = await during(opening, show, waiting);
    // Some terminals send a paste as typed keys, and what follows the code's line is not meant for the game.
    if (opened.ok && entered.isTyped) await untilKeysRest(show, waiting, sources.clock);
    if (opened.ok) return opened.value;
    entered = await prompt(text, { text: opened.reason, tone: 'bad' });
  }
  return undefined;
}
