// Boxes that are painted cell by cell, where Ink would be too slow or cannot draw.

import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Colour } from '../../drawing/colour.js';
import { type Art, measureBigText, paintArt, paintBigText, widthOf } from '../art.js';
import { type Paint, useScreen } from '../screen.js';

interface PictureProps extends BoxProps {
  readonly paint: Paint;
  /** Laid out as in any box, and drawn over the picture. */
  readonly children?: ReactNode;
}

/** A box whose cells are painted directly, once Ink has found its size. */
export function Picture({ paint, children, ...layout }: PictureProps): ReactElement {
  const { pictures } = useScreen();
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    pictures.set(box, paint);
    return () => void pictures.delete(box);
  });
  return (
    <Box ref={ref} {...layout}>
      {children}
    </Box>
  );
}

interface BannerProps {
  readonly text: string;
  readonly colours: readonly [Colour, Colour];
  readonly scale?: number;
}

export function Banner({ text, colours, scale = 1 }: BannerProps): ReactElement {
  return (
    <Picture
      paint={(canvas) => paintBigText(canvas, text, scale, colours)}
      flexShrink={0}
      {...measureBigText(text, scale)}
    />
  );
}

export function Drawing({ art }: { readonly art: Art }): ReactElement {
  return (
    <Picture paint={(canvas) => paintArt(canvas, art)} flexShrink={0} width={widthOf(art)} height={art.lines.length} />
  );
}
