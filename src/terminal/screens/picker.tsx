import { Box } from 'ink';
import type { ReactElement } from 'react';
import { capitalised } from '../../core/text.js';
import { THEME } from '../../drawing/colour.js';
import type { CodeRequest } from '../../play/pages/code-prompt.js';
import { PickerState } from '../../play/pages/picker.js';
import type { Art } from '../art.js';
import { Choice, Clickable } from '../components/choice.js';
import { Centre, Page, Panel } from '../components/page.js';
import { Banner, Drawing } from '../components/picture.js';
import { Faint, Gap } from '../components/text.js';
import type { Host } from '../host.js';
import { useScreen } from '../screen.js';

export interface PickerCard {
  readonly title: string;
  readonly pitch: readonly [string, string];
  readonly art?: Art;
}

/** The card of a game that has none of its own. Its tagline is broken at a space near its middle. */
export function cardOf({ title, tagline }: { readonly title: string; readonly tagline: string }): PickerCard {
  const text = `${capitalised(tagline)}.`;
  const middle = text.indexOf(' ', text.length / 2 - 2);
  return { title, pitch: middle < 0 ? [text, ''] : [text.slice(0, middle), text.slice(middle + 1)] };
}

const CARD_WIDTH = 36;
const CARD_GAP = 2;

/** As many cards as fit, with the chosen one among them. */
function Cards({ cards, chosen }: { readonly cards: readonly PickerCard[]; readonly chosen: number }): ReactElement {
  const { width, height } = useScreen();
  const visibleCount = Math.floor((width + CARD_GAP) / (CARD_WIDTH + CARD_GAP));
  const first = Math.max(0, chosen + 1 - visibleCount);
  const scale = Math.max(1, Math.min(Math.floor(width / 55), Math.floor((height - 18) / 6)));
  return (
    <Centre gap={scale}>
      <Banner text="PERILUNE" colours={[THEME.accent, 0xd787ff]} scale={scale} />
      <Box gap={CARD_GAP}>
        {[...cards.entries()].slice(first, first + visibleCount).map(([index, { title, pitch, art }]) => (
          <Clickable key={title} picked={index}>
            <Panel width={CARD_WIDTH} justifyContent="center" alignItems="center">
              {art && <Drawing art={art} />}
              <Gap />
              <Choice label={`${index + 1}  ${title}  `} isChosen={index === chosen} />
              <Faint>{pitch[0]}</Faint>
              <Faint>{pitch[1]}</Faint>
            </Panel>
          </Clickable>
        ))}
      </Box>
      {cards.length > visibleCount && <Faint>{`← ${chosen + 1} of ${cards.length} →`}</Faint>}
    </Centre>
  );
}

/** Gives the index of the chosen card. */
export function pickGame(host: Host, cards: readonly PickerCard[]): Promise<number | CodeRequest> {
  const show = host.layOut<PickerState>(({ chosen }) => (
    <Page title="Perilune" detail="Two puzzles, one sky">
      <Cards cards={cards} chosen={chosen} />
    </Page>
  ));
  return show((done) => new PickerState(cards.length, done));
}
