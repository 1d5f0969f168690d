import type { ReactElement } from 'react';
import type { ScoreTable } from '../../../core/score-table.js';
import { Centre, Panel } from '../../../terminal/components/page.js';
import { TopFive } from '../../../terminal/components/records.js';
import { Faint, Gap, Heading } from '../../../terminal/components/text.js';

/** The scores to beat, with the player beneath them. */
export function ScoresToBeat({
  table,
  initials,
}: {
  readonly table: ScoreTable;
  readonly initials: string;
}): ReactElement {
  return (
    <Centre>
      <Panel title="Top 5" width={62} paddingY={2}>
        <TopFive table={table} />
        <Gap />
        <Heading>
          {`►   ${initials}  `}
          <Faint>{table.entries.length === 0 ? 'The table is empty. Be the first.' : 'You are next.'}</Faint>
        </Heading>
      </Panel>
    </Centre>
  );
}
