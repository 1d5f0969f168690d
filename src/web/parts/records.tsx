// Figures and records as they are shown: readings, stars, the top five, and the calendar of the streak.

import type { ReactElement, ReactNode } from 'react';
import { MAX_STARS } from '../../core/campaign.js';
import { dayInWords, monthOf, WEEKDAYS, weeksUpTo } from '../../core/days.js';
import { entryDetail, type ScoreTable } from '../../core/score-table.js';
import { counted, grouped } from '../../core/text.js';
import type { Reading } from '../../play/reading.js';
import type { LoadedStats } from '../../storage/stats-file.js';

/** A reading with a `share` has a bar. */
export type Shown = Reading & {
  readonly share?: number;
  readonly warning?: string;
  readonly note?: string | undefined;
};

export function Readings({
  of,
  layout = 'tiles',
}: {
  readonly of: readonly Shown[];
  readonly layout?: string;
}): ReactElement {
  return (
    <dl className={layout}>
      {of.map(({ label, value, tone, share, warning, note }) => (
        <div key={label} className={tone}>
          <dt>{warning ? `${label}: ${warning}` : label}</dt>
          <dd>
            {value}
            <small>{note}</small>
            {share !== undefined && <progress value={share} aria-hidden="true" />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Card({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <section className="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Stars({ count }: { readonly count: number }): ReactElement {
  return (
    <span className="stars" role="img" aria-label={counted(count, 'star')}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <i key={index} className={index < count ? 'lit' : undefined} />
      ))}
    </span>
  );
}

interface TopFiveProps {
  readonly title: string;
  readonly table: ScoreTable;
  /** The game to point out. */
  readonly id?: string;
}

export function TopFive({ title, table, id }: TopFiveProps): ReactElement {
  return (
    <Card title={title}>
      {table.entries.length === 0 && <p className="faint">No scores yet.</p>}
      <ol className="top">
        {table.entries.map((entry) => (
          <li key={entry.id} aria-current={entry.id === id}>
            <b>{entry.initials}</b> <span className="faint">{[entryDetail(entry), ...entry.marks].join(', ')}</span>{' '}
            <b>{grouped(entry.score)}</b>
          </li>
        ))}
      </ol>
    </Card>
  );
}

export function streakReadings({ streaks: { current, best } }: LoadedStats): Reading[] {
  return [
    { label: 'Streak', value: counted(current, 'day'), tone: current > 0 ? 'gold' : undefined },
    { label: 'Best streak', value: counted(best, 'day') },
  ];
}

/** The latest weeks. A day that counts for the streak is lit, and one that was only played has a ring. */
export function Calendar({ stats, weeks }: { readonly stats: LoadedStats; readonly weeks: number }): ReactElement {
  const days = weeksUpTo(stats.today, weeks).flat();
  const counting = days.filter((day) => stats.statusOf(day) === 'counts').map(dayInWords);
  return (
    <div className="calendar" role="img" aria-label={`Days that count: ${counting.join('; ') || 'none lately'}`}>
      {WEEKDAYS.map((name) => (
        <b key={name}>{name.slice(0, 2)}</b>
      ))}
      {days.map((day) => (
        <span key={day} className={`${stats.statusOf(day)} ${day === stats.today ? 'today' : ''}`}>
          {day <= stats.today && (day.endsWith('-01') ? monthOf(day).slice(0, 3) : Number(day.slice(8)))}
        </span>
      ))}
    </div>
  );
}
