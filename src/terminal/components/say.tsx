import { Text, Transform } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Style } from '../canvas.js';
import { css } from '../colour.js';
import { THEME } from '../theme.js';

interface SayProps extends Style {
  readonly children?: ReactNode;
  /** Break into lines, where the default is to cut short. */
  readonly wrap?: boolean;
}

/** Ink's text in the theme's colours. */
export function Say({ fg = THEME.text, bg, bold, wrap, children }: SayProps): ReactElement {
  const backgroundColor = bg === undefined ? undefined : css(bg);
  const text = (
    <Text color={css(fg)} backgroundColor={backgroundColor} bold={bold} wrap="truncate-end">
      {children}
    </Text>
  );
  return wrap ? <Transform transform={withoutIndent}>{text}</Transform> : text;
}

/** When a line fills its box exactly, Ink carries the next space over to the following line. */
function withoutIndent(line: string): string {
  return line.replace(/^((?:\x1b\[[\d;]*m)*) /, '$1');
}

export function Faint({ children }: { readonly children?: ReactNode }): ReactElement {
  return <Say fg={THEME.faint}>{children}</Say>;
}

export function Heading({ children }: { readonly children?: ReactNode }): ReactElement {
  return (
    <Say fg={THEME.gold} bold>
      {children}
    </Say>
  );
}
