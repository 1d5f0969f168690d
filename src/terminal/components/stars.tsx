import type { ReactElement } from 'react';
import { MAX_STARS } from '../../core/campaign.js';
import { THEME } from '../../drawing/colour.js';
import { ThemedText } from './themed-text.js';

export function starsText(stars: number): string {
  return [...'★'.repeat(stars).padEnd(MAX_STARS, '☆')].join(' ');
}

export function Stars({ count }: { readonly count: number }): ReactElement {
  return <ThemedText fg={count > 0 ? THEME.gold : THEME.line}>{starsText(count)}</ThemedText>;
}
