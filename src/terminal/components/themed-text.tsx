import chalk from 'chalk';
import { Text, Transform } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { css, THEME } from '../../drawing/colour.js';
import type { Style } from '../canvas.js';

interface ThemedTextProps extends Style {
  readonly children?: ReactNode;
  /** Break into lines, where the default is to cut short. */
  readonly wrap?: boolean;
}

/** Ink's text in the theme's colours. */
export function ThemedText({ fg = THEME.text, bg, bold, wrap, children }: ThemedTextProps): ReactElement {
  // Ink would colour only the first line, and when a line fills its box exactly, carry a space over to the next.
  if (wrap) return <Transform transform={(line) => chalk.hex(css(fg))(line.replace(/^ /, ''))}>{children}</Transform>;
  return (
    <Text color={css(fg)} backgroundColor={bg === undefined ? undefined : css(bg)} bold={bold} wrap="truncate-end">
      {children}
    </Text>
  );
}

export function Faint({ children }: { readonly children?: ReactNode }): ReactElement {
  return <ThemedText fg={THEME.faint}>{children}</ThemedText>;
}

export function Heading({ children }: { readonly children?: ReactNode }): ReactElement {
  return (
    <ThemedText fg={THEME.gold} bold>
      {children}
    </ThemedText>
  );
}
