import type { ReactElement } from 'react';
import { counted } from '../../../core/text.js';
import { THEME } from '../../../drawing/colour.js';
import { Panel } from '../../../terminal/components/page.js';
import { Faint, Figure, ThemedText } from '../../../terminal/components/text.js';
import { causeOf, DOUBTS } from '../play/pencil.js';
import { formatPosition } from '../rules/geometry.js';
import type { Sketch } from '../rules/previews.js';

function Verdict({ sketch }: { readonly sketch: Sketch }): ReactElement {
  const hits = sketch.strokes.filter(({ isHit }) => isHit).length;
  if (sketch.failure) return <ThemedText fg={THEME.bad} bold>{`It ${causeOf(sketch)}`}</ThemedText>;
  if (sketch.rover.fate)
    return (
      <ThemedText fg={THEME.gold} bold>
        It reaches the target
      </ThemedText>
    );
  if (hits > 0) return <ThemedText fg={THEME.warn}>{`It takes ${counted(hits, 'meteor hit')}`}</ThemedText>;
  return <ThemedText fg={THEME.good}>The rover is still going</ThemedText>;
}

/** How things stand at the end of the sketch. */
export function PencilPanel({ sketch, title }: { readonly sketch: Sketch; readonly title: string }): ReactElement {
  const { start, strokes, rover, doubt, failure } = sketch;
  return (
    <Panel title={title}>
      <Figure label="Fuel, damage" fg={failure ? THEME.bad : THEME.bright}>
        {rover.fuel}, {rover.damage}
      </Figure>
      <Figure label={failure ? 'Fails at' : 'Ends at'}>{formatPosition(failure ?? rover.position)}</Figure>
      <Figure label="Moves">
        {strokes.length}
        {start.moves > 0 && <Faint>{`, ${start.moves + strokes.length} in all`}</Faint>}
      </Figure>
      <Verdict sketch={sketch} />
      {doubt && <ThemedText fg={THEME.warn}>Unsure: {DOUBTS[doubt]}</ThemedText>}
    </Panel>
  );
}
