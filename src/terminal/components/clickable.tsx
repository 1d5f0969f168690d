import type { BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Binding } from '../../play/bindings.js';
import type { Paint } from '../screen-context.js';
import { Picture } from './picture.js';

interface ClickableProps extends BoxProps {
  /** What a click on it picks. Without this it takes none. */
  readonly picked: string | number;
  readonly children?: ReactNode;
}

/** A box in which a click is the key `pick`. */
export function Clickable({ picked, ...box }: ClickableProps): ReactElement {
  const paint: Paint = (canvas, frame) => frame.onClick(canvas, () => ({ name: 'pick', picked: String(picked) }));
  return <Picture paint={paint} flexShrink={0} {...box} />;
}

/** For a screen whose clickable boxes are numbered. */
export function pickBinding(pick: (index: number) => void): Binding {
  return { keys: ['pick'], run: ({ picked }) => pick(Number(picked)) };
}
