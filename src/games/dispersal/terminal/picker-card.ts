import { THEME } from '../../../drawing/colour.js';
import { drawing } from '../../../terminal/art.js';
import type { PickerCard } from '../../../terminal/screens/picker.js';
import { DISPERSAL_TITLE } from '../script/narration.js';

export const DISPERSAL_CARD: PickerCard = {
  title: DISPERSAL_TITLE,
  pitch: ['Spread your satellites as far', 'apart as the Earth allows.'],
  art: drawing(
    `
=[1]=    .-~~%%~-.
       .%%%~~~%%%%%.   =[2]=
      (~%%%~~~%%%%%~)
      (~~~%%~~%%%~~~)
      (~~~%%%~~%%~%~)
       '~~%%~~~~~~~'
   =[3]= '-~~~~~-'`,
    { '%': THEME.good, "~.-()'": 0x5f87ff, '=': THEME.accent, 1: THEME.bad, 2: THEME.gold, 3: 0xff5fff },
  ),
};
