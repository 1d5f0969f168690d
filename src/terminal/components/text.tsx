// Lines of text in the theme's colours, and the figures and bars that panels are made of.

import chalk from 'chalk';
import { Box, Text, Transform } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Colour, css, THEME } from '../../drawing/colour.js';
import type { Reading } from '../../play/reading.js';
import type { Canvas, Style } from '../canvas.js';
import { Picture } from './picture.js';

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

interface FigureProps {
  readonly label: string;
  readonly fg?: Colour;
  readonly children?: ReactNode;
}

/** A label at the left of a line, and its value at the right. */
export function Figure({ label, fg = THEME.bright, children }: FigureProps): ReactElement {
  return (
    <Box justifyContent="space-between" flexShrink={0}>
      <Faint>{label}</Faint>
      <ThemedText fg={fg} bold>
        {children}
      </ThemedText>
    </Box>
  );
}

function paintBar(canvas: Canvas, share: number, fg: Colour): void {
  const filled = Math.min(canvas.width, Math.ceil(share * canvas.width));
  canvas.text(0, 0, '■'.repeat(filled), { fg });
  canvas.text(filled, 0, '·'.repeat(canvas.width - filled), { fg: THEME.line });
}

export function Bar({ share, fg }: { readonly share: number; readonly fg: Colour }): ReactElement {
  return <Picture paint={(canvas) => paintBar(canvas, share, fg)} height={1} flexShrink={0} />;
}

export function Gap(): ReactElement {
  return <Box height={1} flexShrink={0} />;
}

export function Readings({ readings }: { readonly readings: readonly Reading[] }): ReactElement[] {
  return readings.map(({ label, value, tone }) => (
    <Figure key={label} label={label} fg={THEME[tone ?? 'bright']}>
      {value}
    </Figure>
  ));
}
