// The prompt for the path of a file, to save a board in or to open.

import type { Checked } from '../../../../core/checked.js';
import { typedPath } from '../../../../core/files.js';
import type { Files } from '../../../../core/platform.js';
import { type Binding, type Key, typingBinding } from '../../../../play/bindings.js';
import type { Notice } from '../../../../play/controls.js';
import type { PageState } from '../../../../play/pages/page.js';

export interface PathQuestion<Answer> {
  readonly title: string;
  /** What Enter does. */
  readonly does: string;
  /** What Enter takes if nothing is typed. */
  readonly offered?: string;
  /** Says what would be overwritten, if anything. The path is then taken only after `y`. */
  doubt?(path: string): string | undefined;
  take(path: string): Checked<Answer>;
}

export class PathPrompt<Answer = unknown> implements PageState {
  readonly takesText = true;
  readonly hasOwnExit = true;
  typed = '';
  notice: Notice | undefined;
  private isDoubtful = false;

  constructor(
    readonly question: PathQuestion<Answer>,
    private readonly files: Files,
    private readonly done: (answer: Answer | undefined) => void,
    notice?: Notice,
  ) {
    this.notice = notice;
  }

  private get path(): string {
    return this.typed.trim() === '' ? (this.question.offered ?? '') : typedPath(this.files, this.typed);
  }

  beforeKey({ name }: Key): void {
    this.notice = undefined;
    this.isDoubtful &&= name === 'y' || name === 'n';
  }

  bindings(): Binding[] {
    const back = { keys: ['escape'], does: 'back', run: () => this.done(undefined) };
    if (this.isDoubtful)
      return [
        { keys: ['y'], does: 'replace it', run: () => this.take() },
        { keys: ['n'], does: 'choose another name', run: () => (this.isDoubtful = false) },
        back,
      ];
    return [
      { keys: ['enter'], does: this.question.does, isOff: this.path === '', run: () => this.confirm() },
      { ...typingBinding(this.typed, (text) => (this.typed = text)), label: 'Type', does: 'a path' },
      back,
    ];
  }

  private confirm(): void {
    const doubt = this.question.doubt?.(this.path);
    this.isDoubtful = doubt !== undefined;
    if (doubt) this.notice = { text: doubt, tone: 'warn' };
    else this.take();
  }

  private take(): void {
    const answer = this.question.take(this.path);
    this.isDoubtful = false;
    if (answer.ok) this.done(answer.value);
    else this.notice = { text: answer.reason, tone: 'bad' };
  }
}
