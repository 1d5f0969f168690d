// The prompt of the classic game: which board to play, and with which options.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Choice, Clickable, OptionsMenu, Typed } from '../../../terminal/components/choice.js';
import { Page, Panel } from '../../../terminal/components/page.js';
import { Picture } from '../../../terminal/components/picture.js';
import type { BoardChoiceState } from '../play/board-choice.js';
import { LUNAR_OPTIONS } from '../rules/setup.js';
import { LUNAR_TITLE } from '../script/narration.js';
import { paintMoonscape } from './art.js';
import { TitleBanner } from './title.js';

function boardLines({ labels, chosen, isTyping, typed }: BoardChoiceState): ReactElement[] {
  return labels.map((label, index) => (
    <Clickable key={label} picked={index}>
      <Choice label={label} isChosen={index === chosen} />
      {index === chosen && isTyping && <Typed text={typed.slice(-22)} />}
    </Clickable>
  ));
}

export function boardPage(state: BoardChoiceState): ReactElement {
  return (
    <Page title={LUNAR_TITLE} notice={state.notice}>
      <TitleBanner />
      <Box alignSelf="center" flexShrink={0}>
        <Panel title="Choose a board" width={50}>
          {boardLines(state)}
        </Panel>
        <OptionsMenu options={LUNAR_OPTIONS} values={state.options} chosen={state.setting} />
      </Box>
      <Picture paint={paintMoonscape} flexGrow={1} />
    </Page>
  );
}
