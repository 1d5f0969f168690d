import type { ReactElement } from 'react';
import { THEME } from '../../../drawing/colour.js';
import { paintDigits } from '../../../terminal/art.js';
import { paintBorder } from '../../../terminal/components/page.js';
import { Picture } from '../../../terminal/components/picture.js';
import type { Paint } from '../../../terminal/screen.js';

const WARNING_SECONDS = 30;
const ALARM_SECONDS = 10;

function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The title repeats the time as text, for a screen reader, and says in words what the colour does. */
export function ClockPanel({ seconds }: { readonly seconds: number }): ReactElement {
  const text = formatClock(seconds);
  const isLate = seconds <= WARNING_SECONDS;
  const alarm = seconds <= ALARM_SECONDS ? THEME.bad : THEME.warn;
  const fg = isLate ? alarm : THEME.accent;
  const paint: Paint = (canvas, frame) => {
    paintBorder(canvas, isLate ? `HURRY! ${text}` : `Time ${text}`);
    paintDigits(canvas, text, fg, frame);
  };
  return <Picture paint={paint} height={5} flexShrink={0} />;
}
