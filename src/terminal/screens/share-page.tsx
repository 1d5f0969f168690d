import type { Day } from '../../core/days.js';
import { clamp } from '../../core/numbers.js';
import { counted, percent } from '../../core/text.js';
import { THEME } from '../../drawing/colour.js';
import type { LoadedStats } from '../../storage/stats-file.js';
import type { PageProps } from '../components/page.js';
import { Picture } from '../components/picture.js';
import { ThemedText } from '../components/text.js';

const SQUARES = 10;

export interface SharedResult {
  readonly title: string;
  readonly day: Day;
  /** The result in a few words, which say nothing of how it was reached. */
  readonly figures: string;
  /** Of the best possible. */
  readonly share: number;
  readonly isPractice: boolean;
  readonly isScripted: boolean;
}

/** A few lines to paste to a friend. They are 7-bit text, which every terminal and chat shows. */
export function shareLines(result: SharedResult, stats: LoadedStats): string[] {
  const { title, day, figures, share, isPractice, isScripted } = result;
  const { tries, hints } = stats.recordOf(day);
  const filled = Math.floor(SQUARES * clamp(share, 0, 1));
  const squares = `[${'#'.repeat(filled).padEnd(SQUARES, '.')}] ${percent(clamp(share, 0, 1), 1)}`;
  const notes = [
    `Try ${Math.max(1, tries)}`,
    counted(hints, 'hint'),
    ...(isPractice ? ['practice'] : []),
    ...(isScripted ? ['by script'] : []),
    `streak ${stats.streaks.current}`,
  ];
  return [`Perilune: ${title}, ${day}`, figures, squares, notes.join(', ')];
}

/** The lines have no frame and no stars beside them, so that a selection takes nothing else. */
export function sharePage(title: string, lines: readonly string[]): PageProps {
  const children = (
    <Picture paint={(canvas) => canvas.fill(THEME.sky)} flexGrow={1} flexDirection="column" justifyContent="center">
      {lines.map((line) => (
        <ThemedText key={line} fg={THEME.bright}>
          {line}
        </ThemedText>
      ))}
    </Picture>
  );
  return {
    title,
    detail: 'Share',
    notice: { text: 'Select these lines to copy them. They are also printed when you quit.' },
    children,
  };
}
