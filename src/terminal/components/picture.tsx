import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Paint, useScreen } from '../screen-context.js';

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
