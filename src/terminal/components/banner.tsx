import type { ReactElement } from 'react';
import type { Colour } from '../../drawing/colour.js';
import { type Art, measureBigText, paintArt, paintBigText, widthOf } from '../art.js';
import { Picture } from './picture.js';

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
