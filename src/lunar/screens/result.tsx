import type { ReactElement } from 'react';
import type { Session } from '../../core/session.js';
import { printable } from '../../core/text.js';
import { Drawing } from '../../terminal/components/banner.js';
import { Figure, Gap } from '../../terminal/components/figures.js';
import type { PageProps } from '../../terminal/components/page.js';
import { Panel } from '../../terminal/components/panel.js';
import type { Lunar } from '../rules/game.js';
import { ENDINGS } from '../text/narration.js';
import { ENDING_ART } from './art.js';
import { Camera } from './camera.js';
import { TITLE } from './cockpit.js';
import { Deck } from './deck.js';
import { trailOf } from './scene.js';
import { paintTextMap } from './text-map.js';

function Result({ session: { view, result } }: { readonly session: Session<Lunar> }): ReactElement {
  return (
    <Deck paint={(canvas) => paintTextMap(canvas, { view, trail: trailOf(view.rovers) }, new Camera())}>
      <Panel title={ENDINGS[result.outcome].title}>
        {result.outcome !== 'unfinished' && <Drawing art={ENDING_ART[result.outcome]} />}
        <Gap />
        <Figure label="Moves">{result.moves}</Figure>
        <Figure label="Fuel">{result.fuel}</Figure>
        <Figure label="Damage">{result.damage}</Figure>
      </Panel>
    </Deck>
  );
}

export function resultPage(session: Session<Lunar>): Omit<PageProps, 'keys'> {
  const { outcome, board } = session.result;
  const notice = { text: `${ENDINGS[outcome].message} Play again?`, tone: outcome === 'won' ? 'good' : 'bad' } as const;
  return { title: TITLE, detail: printable(board), notice, children: <Result session={session} /> };
}
