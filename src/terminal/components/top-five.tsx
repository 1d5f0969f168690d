import { Box } from 'ink';
import type { ReactElement } from 'react';
import { entryDetail, type ScoreEntry, type ScoreTable, TABLE_SIZE } from '../../core/score-table.js';
import { grouped } from '../../core/text.js';
import { THEME } from '../../drawing/colour.js';
import { Faint, ThemedText } from './themed-text.js';

interface RowProps {
  readonly place: number;
  readonly entry: ScoreEntry | undefined;
  readonly isNew: boolean;
}

function Row({ place, entry, isNew }: RowProps): ReactElement {
  if (!entry) return <Faint>{`  ${place} ---`}</Faint>;
  const fg = isNew ? THEME.gold : THEME.bright;

  return (
    <Box flexShrink={0}>
      <Box width={10} flexShrink={0}>
        <ThemedText fg={fg} bold={isNew}>{`${isNew ? '►' : ' '} ${place} ${entry.initials}`}</ThemedText>
      </Box>
      <ThemedText fg={fg} bold={isNew}>
        {grouped(entry.score).padStart(6)}
        <Faint>{` ${[entryDetail(entry), ...entry.marks].join(', ')}`}</Faint>
      </ThemedText>
    </Box>
  );
}

/** All five places, filled or not. The game named by `id` is pointed out. */
export function TopFive({ table, id }: { readonly table: ScoreTable; readonly id?: string }): ReactElement {
  return (
    <>
      {Array.from({ length: TABLE_SIZE }, (_, index) => (
        <Row
          key={index}
          place={index + 1}
          entry={table.entries[index]}
          isNew={id !== undefined && table.entries[index]?.id === id}
        />
      ))}
    </>
  );
}
