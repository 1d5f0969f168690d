// The editor's pages in a terminal. This folder is loaded only when the editor is opened.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { displayPath } from '../../../../core/files.js';
import { Choice, Clickable, Typed, visiblePart } from '../../../../terminal/components/choice.js';
import { Centre, Page, Panel } from '../../../../terminal/components/page.js';
import { Picture } from '../../../../terminal/components/picture.js';
import { Faint, ThemedText } from '../../../../terminal/components/text.js';
import type { Host } from '../../../../terminal/host.js';
import { useScreen } from '../../../../terminal/screen.js';
import type { EditorPages } from '../../play/editor/flow.js';
import type { PathPrompt } from '../../play/editor/path-prompt.js';
import type { SourceMenu } from '../../play/editor/source-menu.js';
import { lunar } from '../../rules/rules.js';
import { paintMoonscape } from '../art.js';
import { paintPreview } from '../character-map.js';
import type { SurfaceView } from '../surface-view.js';
import { boardPage, EDITOR_TITLE } from './board-page.js';

function MenuPage({ menu: { entries, chosen, entry, notice } }: { readonly menu: SourceMenu }): ReactElement {
  const board = entry.preview;
  const view = board && lunar.view(lunar.start({ board, from: board.from }));
  return (
    <Page title={EDITOR_TITLE} notice={notice}>
      <Box flexGrow={1} paddingX={1} gap={1}>
        <Panel title="Start from" width={34} alignSelf="center">
          {visiblePart(entries, chosen, useScreen().height - 6).map(([index, { label, note }]) => (
            <Clickable key={index} picked={index}>
              <Choice label={label} note={note} isChosen={index === chosen} />
            </Clickable>
          ))}
        </Panel>
        <Picture paint={(canvas) => view && paintPreview(canvas, view)} flexGrow={1} />
      </Box>
    </Page>
  );
}

const FIELD_WIDTH = 60;

function promptPage({ question: { title, offered }, typed, notice }: PathPrompt): ReactElement {
  return (
    <Page title={EDITOR_TITLE} notice={notice}>
      <Centre>
        <Panel title={title} width={FIELD_WIDTH + 6}>
          <ThemedText>
            <Typed text={typed.slice(-FIELD_WIDTH)} />
            <Faint>{typed === '' && offered && displayPath(offered).slice(-FIELD_WIDTH)}</Faint>
          </ThemedText>
        </Panel>
      </Centre>
      <Picture paint={paintMoonscape} flexGrow={1} />
    </Page>
  );
}

export function editorPages(host: Host, surfaceView: SurfaceView, sharing: EditorPages['sharing']): EditorPages {
  return {
    sharing,
    board: host.layOut((state) => boardPage(state, surfaceView)),
    menu: host.layOut((menu) => <MenuPage menu={menu} />),
    prompt: host.layOut(promptPage),
    map: surfaceView,
  };
}
