// The frames that content stands in: the page of every screen, panels, and the page for a window that is too small.

import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { css, THEME } from '../../drawing/colour.js';
import type { Extent } from '../../drawing/raster.js';
import type { KeyHint } from '../../play/bindings.js';
import type { Notice } from '../../play/controls.js';
import { paintStars } from '../art.js';
import type { Canvas } from '../canvas.js';
import { useScreen } from '../screen.js';
import { Picture } from './picture.js';
import { ThemedText } from './text.js';

export interface PageProps {
  readonly title: string;
  readonly detail?: string;
  readonly notice?: Notice | undefined;
  readonly children?: ReactNode;
}

/** Hints that do not fit are left out from the middle. The last two are help and quit, which lead to the rest. */
function fitting(keys: readonly KeyHint[], width: number): readonly KeyHint[] {
  const needed = keys.reduce((sum, [key, does]) => sum + key.length + does.length + 3, 0);
  return needed <= width || keys.length < 3 ? keys : fitting(keys.toSpliced(-3, 1), width);
}

function paintKeys(canvas: Canvas, keys: readonly KeyHint[]): void {
  canvas.fill(THEME.band);
  let x = 1;
  for (const [key, does] of fitting(keys, canvas.width)) {
    canvas.text(x, 0, key, { fg: THEME.gold, bold: true });
    canvas.text(x + key.length + 1, 0, does);
    x += key.length + does.length + 3;
  }
}

function TitleLine({ title, detail }: Pick<PageProps, 'title' | 'detail'>): ReactElement {
  return (
    <Picture
      paint={(canvas) => canvas.fill(THEME.band)}
      height={1}
      flexShrink={0}
      paddingX={1}
      gap={2}
      justifyContent="space-between"
    >
      <Box flexShrink={0}>
        <ThemedText fg={THEME.accent} bold>
          {title.toUpperCase()}
        </ThemedText>
      </Box>
      <ThemedText>{detail}</ThemedText>
    </Picture>
  );
}

/** The frame of every screen: a title line, the body among the stars, a notice, and the keys that work now. */
export function Page({ title, detail, notice: ownNotice, children }: PageProps): ReactElement {
  const { keyHints, keyNotice } = useScreen();
  const notice = keyNotice ?? ownNotice;
  return (
    <>
      <TitleLine title={title} detail={detail} />
      <Picture paint={paintStars} flexGrow={1} flexBasis={0} flexDirection="column">
        {children}
      </Picture>
      <Box backgroundColor={css(THEME.sky)} minHeight={1} flexShrink={0} paddingX={1}>
        <ThemedText fg={THEME[notice?.tone ?? 'text']} wrap>
          {notice?.text}
        </ThemedText>
      </Box>
      <Picture paint={(canvas) => paintKeys(canvas, keyHints)} height={1} flexShrink={0} />
    </>
  );
}

export function Centre({ children, gap = 0 }: { readonly children?: ReactNode; readonly gap?: number }): ReactElement {
  return (
    <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center" gap={gap}>
      {children}
    </Box>
  );
}

export function paintBorder(canvas: Canvas, title: string = '', footer: string = ''): void {
  const style = { fg: THEME.line };
  const edge = '─'.repeat(Math.max(0, canvas.width - 2));
  for (let y = 1; y < canvas.height - 1; y++) canvas.text(0, y, `│${' '.repeat(edge.length)}│`, style);
  canvas.text(0, 0, `╭${edge}╮`, style);
  canvas.text(0, canvas.height - 1, `╰${edge}╯`, style);
  if (footer)
    canvas.text((canvas.width - footer.length - 2) >> 1, canvas.height - 1, ` ${footer} `, { fg: THEME.faint });
  if (title) canvas.text(2, 0, ` ${title} `, { fg: THEME.accent });
}

interface PanelProps extends BoxProps {
  readonly title?: string;
  /** Stands in the bottom of the frame. */
  readonly footer?: string;
  readonly children?: ReactNode;
}

/** A column of lines in a titled frame. */
export function Panel({ title, footer, children, ...layout }: PanelProps): ReactElement {
  return (
    <Picture
      paint={(canvas) => paintBorder(canvas, title, footer)}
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

const SMALLEST: Extent = { width: 80, height: 24 };

export function isTooSmall({ width, height }: Extent): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

export function TooSmall(): ReactElement {
  const { width, height, keyHints } = useScreen();
  const ways = keyHints.map(([key, does]) => `, or ${key} to ${does}`).join('');
  const text = `Too small: ${width}x${height}. Enlarge the window to ${SMALLEST.width}x${SMALLEST.height} to go on${ways}.`;
  return (
    <ThemedText fg={THEME.warn} wrap>
      {text}
    </ThemedText>
  );
}
