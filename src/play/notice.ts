export interface Notice {
  readonly text: string;
  readonly tone?: 'good' | 'warn' | 'bad' | 'gold';
}

export function warningNotice(text: string | undefined): Notice | undefined {
  return text === undefined ? undefined : { text, tone: 'warn' };
}
