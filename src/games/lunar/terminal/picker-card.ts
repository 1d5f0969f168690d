import { THEME } from '../../../drawing/colour.js';
import { drawing } from '../../../terminal/art.js';
import type { PickerCard } from '../../../terminal/screens/picker.js';
import { LUNAR_TITLE } from '../script/narration.js';

export const LUNAR_CARD: PickerCard = {
  title: LUNAR_TITLE,
  pitch: ['Land on the Moon, and reach', 'the target in one piece.'],
  art: drawing(
    `
      '            +
                     |$$>
     (-   [oo]       |
    __|____||_     .:|:.
   |__________|  .:XXXXX:.
   (O)-(O)--(O) .XXXXXXXXX
~~..~~~~.~~~~~..~~~~~.~~~~~~`,
    { oO: THEME.accent, '$>': THEME.gold, "~.:X'+": THEME.faint },
  ),
};
