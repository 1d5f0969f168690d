import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Canvas } from '../../../terminal/canvas.js';
import { Picture } from '../../../terminal/components/picture.js';
import { Faint, ThemedText } from '../../../terminal/components/text.js';
import { type Paint, useScreen } from '../../../terminal/screen.js';
import { MEDIUM_SPRITES, SMALL_SPRITES, type SpriteSet } from '../drawing/sprites.js';
import type { Look } from '../drawing/terrain-looks.js';
import { paintSpriteSample, spriteTile } from './character-map.js';
import type { LegendEntry } from './legend-entries.js';
import { paintImageSample } from './surface-view.js';

export function Swatch({ look }: { readonly look: Look }): ReactElement {
  return (
    <ThemedText fg={look.fg} bg={look.bg} bold={look.bold}>
      {look.glyphs[2]}
    </ThemedText>
  );
}

interface SampleProps {
  readonly entry: LegendEntry;
  /** There are none in the text view. */
  readonly sprites: SpriteSet | undefined;
}

/** A thing as the map draws it. */
export function Sample({ entry, sprites }: SampleProps): ReactElement {
  const paintImage: Paint = (canvas, frame) => paintImageSample(canvas, frame, entry.image);
  if (useScreen().imageCell) return <Picture paint={paintImage} width={3} height={1} flexShrink={0} />;
  if (!sprites) return <Swatch look={entry.look} />;
  const paint = (canvas: Canvas): void => paintSpriteSample(canvas, sprites, entry.sprite?.(sprites), entry.look);
  return <Picture paint={paint} {...spriteTile(sprites)} flexShrink={0} />;
}

interface LegendProps {
  readonly entries: readonly LegendEntry[];
  /** What the map is drawn in. */
  readonly sprites: SpriteSet | undefined;
  readonly withEffects?: boolean;
}

/** Sprites that are two lines tall go two abreast, and so take no more room. The longer names are on the right. */
function TallLegend({ entries, withEffects }: LegendProps): ReactElement {
  const widths = withEffects ? [22, 24] : [12, 15];
  return (
    <Box flexWrap="wrap" flexShrink={0}>
      {entries.map((entry, index) => (
        <Box key={entry.name} width={widths[index % 2]} height={spriteTile(MEDIUM_SPRITES).height} gap={1}>
          <Sample entry={entry} sprites={MEDIUM_SPRITES} />
          <Box flexDirection="column">
            <ThemedText>{withEffects ? entry.name : entry.name.split(' ')[0]}</ThemedText>
            {withEffects ? <Faint>{entry.effect}</Faint> : <ThemedText>{entry.name.split(' ')[1]}</ThemedText>}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

export function Legend(props: LegendProps): ReactElement {
  const { entries, sprites, withEffects } = props;
  if (sprites?.pieces) return <TallLegend {...props} />;
  return (
    <>
      {entries.map((entry) => (
        <Box key={entry.name} gap={1} flexShrink={0}>
          <Sample entry={entry} sprites={sprites && SMALL_SPRITES} />
          <ThemedText>
            {entry.name.padEnd(17)}
            <Faint>{withEffects && entry.effect}</Faint>
          </ThemedText>
        </Box>
      ))}
    </>
  );
}
