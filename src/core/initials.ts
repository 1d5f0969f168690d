import { accept, type Checked, refuse } from './checked.js';
import { quote } from './text.js';

/** A letter whose capital is two letters, such as ß, stays as it is. */
function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

export function parseInitials(text: string): Checked<string> {
  const letters = text.trim().normalize('NFC');
  if (/^(?:\p{L}\p{M}{0,3}){1,3}$/u.test(letters)) return accept([...letters].map(capital).join(''));
  return refuse(`Initials are 1 to 3 letters, such as ABC, not ${quote(text)}.`);
}
