import type { Vocabulary } from '../../../script/tidy/vocabulary.js';
import { BEARINGS, COMPASS } from '../rules/satellite.js';

export const COMPASS_NAMES = COMPASS.map((direction) => BEARINGS[direction].name).join('|');

export const DISPERSAL_VOCABULARY: Vocabulary = {
  arrows: 'NWSE',
  move: new RegExp(`^(?:[\\dnsew]+|\\d+(?:${COMPASS_NAMES}))$`, 'i'),
  direction: new RegExp(`^(?:${COMPASS_NAMES})$`, 'i'),
  keyword: /^finish$/i,
  english: /^(?:we|ewes|news|nsew|sews|sense|senses|sewn)$/i,
  hasCounts: false,
  respell: (text) => text.replace(/\bsat(?:ellite)?\.?\s*(?=\d)/gi, ''),
};
