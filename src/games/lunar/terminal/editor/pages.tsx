// The editor's pages in a terminal. This folder is loaded only when the editor is opened.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { displayPath } from '../../../../core/files.js';
import { Choice, Clickable, Typed, visiblePart } from '../../../../terminal/components/choice.js';
import { Centre, Page, Panel } from '../../../../terminal/components/page.js';
import { Picture } from '../../../../terminal/components/picture.js';
import { Faint } from '../../../../terminal/components/text.js';
import type { Host } from '../../../../terminal/host.js';
import { useScreen } from '../../../../terminal/screen.js';
import type { EditorPages } from '../../play/editor/flow.js';
import type { PathPrompt } from '../../play/editor/path-prompt.js';
import type { SourceEntry, SourceMenu } from '../../play/editor/source-menu.js';
import { lunar } from '../../rules/rules.js';
import { paintMoonscape } from '../art.js';
import { paintPreview } from '../character-map.js';
import type { SurfaceView } from '../surface-view.js';
import { boardPage, EDITOR_TITLE } from './board-page.js';

interface ListProps {
  readonly title: string;
  readonly menu: SourceMenu;
  /** The entries to show, each with its place in the menu. */
  readonly listed: readonly [number, SourceEntry][];
}

function EntryList({ title, menu, listed }: ListProps): ReactElement {
  return (
    <Panel title={title}>
      {listed.map(([index, { label, note }]) => (
        <Clickable key={index} picked={index}>
          <Choice label={label} note={note} isChosen={index === menu.chosen} />
        </Clickable>
      ))}
    </Panel>
  );
}

/** The lines that a page and the frames of two lists take. */
const MENU_FRAMES = 7;

function MenuPage({ menu }: { readonly menu: SourceMenu }): ReactElement {
  const { entries, chosen, entry, notice } = menu;
  const listed = visiblePart(entries, chosen, useScreen().height - MENU_FRAMES);
  const starts = listed.filter(([, { discard }]) => !discard);
  const drafts = listed.slice(starts.length);
  const board = entry.preview;
  const view = board && lunar.view(lunar.start({ board, from: board.from }));
  return (
    <Page title={EDITOR_TITLE} notice={notice}>
      <Box flexGrow={1} paddingX={1} gap={1}>
        <Box flexDirection="column" width={34} flexShrink={0} alignSelf="center">
          {starts.length > 0 && <EntryList title="Start from" menu={menu} listed={starts} />}
          {drafts.length > 0 && <EntryList title="Not saved" menu={menu} listed={drafts} />}
        </Box>
        <Picture paint={(canvas) => view && paintPreview(canvas, view)} flexGrow={1} />
      </Box>
    </Page>
  );
}

const FIELD_WIDTH = 60;

function offerOf(path: string): string {
  const lead = 'Type a name, or Enter for ';
  const shown = displayPath(path);
  const room = FIELD_WIDTH - lead.length;
  return lead + (shown.length > room ? `…${shown.slice(-room)}` : shown);
}

function promptPage({ question: { title, offered }, typed, notice }: PathPrompt): ReactElement {
  return (
    <Page title={EDITOR_TITLE} notice={notice}>
      <Centre>
        <Panel title={title} width={FIELD_WIDTH + 6}>
          <Typed text={typed.slice(-FIELD_WIDTH)} />
          {offered && <Faint>{typed === '' ? offerOf(offered) : ' '}</Faint>}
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
