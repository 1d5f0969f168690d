// The pages that hide a game in play, and so stop its clock.

import type { ReactElement } from 'react';
import { FREE_HINTS } from '../../core/session.js';
import { type Binding, helpLinesOf } from '../../play/bindings.js';
import { Banner } from '../components/banner.js';
import { Help } from '../components/help.js';
import { Centre, type PageProps } from '../components/page.js';
import { THEME } from '../theme.js';

export type Modal = 'help' | 'pause';

type ModalContent = Pick<PageProps, 'notice' | 'children'>;

export function pauseContent(): ModalContent {
  const children = (
    <Centre>
      <Banner text="PAUSE" colours={[THEME.accent, THEME.gold]} scale={2} />
    </Centre>
  );
  return { children, notice: { text: 'Paused.' } };
}

export function helpContent(rules: ReactElement, bindings: readonly Binding[]): ModalContent {
  const text = `Undo, the autopilot or more than ${FREE_HINTS} hints make a game unranked practice.`;
  return { children: <Help keys={helpLinesOf(bindings)}>{rules}</Help>, notice: { text } };
}
