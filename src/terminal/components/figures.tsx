import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Colour, THEME } from '../../drawing/colour.js';
import type { Canvas } from '../canvas.js';
import { Picture } from './picture.js';
import { Faint, ThemedText } from './themed-text.js';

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
