import type { ReactElement } from 'react';
import { THEME } from '../../drawing/colour.js';
import type { Extent } from '../../drawing/raster.js';
import { useScreen } from '../screen-context.js';
import { ThemedText } from './themed-text.js';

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
