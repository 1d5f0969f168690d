// What Ink is given in place of standard input and output. Each has just the members that Ink uses.

/** In debug mode Ink writes each whole frame, at once and with no cursor codes. */
export class InkOutput {
  columns = 0;
  rows = 0;
  frame = '';

  constructor(private readonly onFrame: () => void) {}

  write(frame: string): void {
    this.frame = frame;
    this.onFrame();
  }

  on(): void {}
  off(): void {}
}

/** Hands keys to `useInput` and `useFocus`, one at a time. The real terminal's modes are not Ink's to change. */
export class InkInput {
  readonly isTTY = true;
  private unread: string | null = null;
  private listener: (() => void) | undefined;

  type(sequence: string): void {
    this.unread = sequence;
    this.listener?.();
  }

  read(): string | null {
    const { unread } = this;
    this.unread = null;
    return unread;
  }

  addListener(_event: 'readable', listener: () => void): void {
    this.listener = listener;
  }

  removeListener(): void {
    this.listener = undefined;
  }

  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}
