import type { BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { THEME } from '../../drawing/colour.js';
import type { Canvas } from '../canvas.js';
import { Picture } from './picture.js';

export function paintBorder(canvas: Canvas, title: string = ''): void {
  const style = { fg: THEME.line };
  const edge = '─'.repeat(Math.max(0, canvas.width - 2));
  for (let y = 1; y < canvas.height - 1; y++) canvas.text(0, y, `│${' '.repeat(edge.length)}│`, style);
  canvas.text(0, 0, `╭${edge}╮`, style);
  canvas.text(0, canvas.height - 1, `╰${edge}╯`, style);
  if (title) canvas.text(2, 0, ` ${title} `, { fg: THEME.accent });
}

interface PanelProps extends BoxProps {
  readonly title?: string;
  readonly children?: ReactNode;
}

/** A column of lines in a titled frame. */
export function Panel({ title, children, ...layout }: PanelProps): ReactElement {
  return (
    <Picture
      paint={(canvas) => paintBorder(canvas, title)}
      flexDirection="column"
      flexShrink={0}
      paddingX={2}
      paddingY={1}
      {...layout}
    >
      {children}
    </Picture>
  );
}
