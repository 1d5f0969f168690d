import type { ReactElement } from 'react';
import type { Session } from '../../core/session.js';
import { grouped, percent } from '../../core/text.js';
import type { ScoreSheet } from '../../storage/score-file.js';
import { Figure } from '../../terminal/components/figures.js';
import { Centre, type PageProps } from '../../terminal/components/page.js';
import { Panel } from '../../terminal/components/panel.js';
import { TopFive } from '../../terminal/components/top-five.js';
import type { Dispersal } from '../rules/game.js';
import { ceilingOf } from '../rules/levels.js';
import { tableOf } from '../rules/standing.js';
import { ENDINGS } from '../text/narration.js';
import { detailOf, TITLE } from './cockpit.js';

export interface Debriefing {
  readonly session: Session<Dispersal>;
  readonly initials: string;
  readonly sheet: ScoreSheet;
  readonly id: string;
}

function Result({ session: { result }, initials, sheet, id }: Debriefing): ReactElement {
  return (
    <Centre>
      <Panel title="Result" width={62}>
        <Figure label={initials}>{grouped(result.score)}</Figure>
        <Figure label="Of the ceiling">{percent(result.score / ceilingOf(result.level), 1)}</Figure>
      </Panel>
      <Panel title="Top 5" width={62}>
        <TopFive table={sheet.table(tableOf())} id={id} />
      </Panel>
      <Panel title={`Top 5 at level ${result.level}`} width={62}>
        <TopFive table={sheet.table(tableOf(result.level))} id={id} />
      </Panel>
    </Centre>
  );
}

export function resultPage(debriefing: Debriefing): Omit<PageProps, 'keys'> {
  const { session, sheet } = debriefing;
  const notice = {
    text: sheet.warning ?? `${ENDINGS[session.state.outcome]} Play again?`,
    tone: sheet.warning ? 'warn' : 'good',
  } as const;
  return { title: TITLE, detail: detailOf(session.setup), notice, children: <Result {...debriefing} /> };
}
