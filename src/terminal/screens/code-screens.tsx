// The screen that gives a code, and the one that takes a friend's.

import { THEME } from '../../drawing/colour.js';
import { CODE_PROMPT, type CodePrompt } from '../../play/pages/code-prompt.js';
import type { Show } from '../../play/pages/page.js';
import type { ShareState } from '../../play/sharing.js';
import type { Canvas } from '../canvas.js';
import { Typed } from '../components/choice.js';
import { Centre, Page, Panel } from '../components/page.js';
import { Picture } from '../components/picture.js';
import { Faint, Gap } from '../components/text.js';
import type { Host } from '../host.js';

const COPYING = 'Copied, if your terminal allows. If not, select it, or quit to see it printed.';
const TOO_LONG = 'The code goes on past the screen. It is printed whole when you quit.';

/** The lines have no frame, no margin and no stars beside them, so that a selection takes nothing else. */
function paintMessage(canvas: Canvas, lines: readonly string[]): void {
  const pieces = new RegExp(`.{1,${canvas.width}}`, 'gu');
  const rows = lines.flatMap((line) =>
    (line.match(pieces) ?? ['']).map((text) => ({ text, isCode: !line.includes(' ') })),
  );
  const top = Math.max(0, (canvas.height - rows.length) >> 1);
  canvas.fill(THEME.sky);
  for (const [index, { text, isCode }] of rows.slice(0, canvas.height).entries())
    canvas.text(0, top + index, text, { fg: isCode ? THEME.gold : THEME.bright });
  if (rows.length > canvas.height) canvas.text(0, canvas.height - 1, TOO_LONG.padEnd(canvas.width), { fg: THEME.warn });
}

export function sharePage(host: Host, title: string): Show<ShareState> {
  return host.layOut(({ lines, notice }) => (
    <Page title={title} detail="Send this to a friend" notice={notice ?? { text: COPYING }}>
      <Picture paint={(canvas) => paintMessage(canvas, lines)} flexGrow={1} />
    </Page>
  ));
}

const FIELD_WIDTH = 56;

export function codePromptPage(host: Host): Show<CodePrompt> {
  return host.layOut(({ text, notice }) => (
    <Page title="Perilune" notice={notice}>
      <Centre>
        <Panel title={CODE_PROMPT.title} width={FIELD_WIDTH + 6}>
          <Faint>{CODE_PROMPT.about}</Faint>
          <Gap />
          <Typed text={[...text].slice(-FIELD_WIDTH).join('')} />
        </Panel>
      </Centre>
    </Page>
  ));
}
