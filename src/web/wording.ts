// The shared sentences are written for a terminal. These phrases make them true of a page, and of a thumb.
// A test fails if one of them is no longer in any sentence.

type Phrases = readonly (readonly [RegExp, string])[];

export const ON_A_PAGE: Phrases = [
  [/Saved as (?:data\/saves\/)?/, 'Downloaded as '],
  [/\bboards\/(\w+)\.txt/, 'the $1 board'],
  [/\bdynamic(?=,|$| ·)/m, 'meteors'],
  [/ that --save or the k key wrote/, ' that Save wrote, here or in a terminal'],
  [/--pad fills/, 'the button below fills'],
  [/► is a deadly alien\. It/, 'An alien is deadly. It'],
  [/, with "lunar resume"/, ''],
];

export const BY_TOUCH: Phrases = [
  [/Enter again (drive|play)s it/, 'Tap again to $1 it anyway'],
  [/Enter drives it/, 'Tap Drive it'],
  [/Enter plays it/, 'Tap Play it'],
  [/until you press Enter/, 'until you tap Play it'],
  [/Backspace erases (it|the last|a move)/, 'Erase takes $1 back'],
  [/ Press r to redo it\./, ' Redo is under More.'],
  [/\bx tries moves/, 'The pencil tries moves'],
  [/with the keys or a click/, 'with a finger or the arrows'],
  [/with W, A, S (?:and|or) D/, 'with swipes or the arrows'],
  [/move the cursor, type a row and a column, or click/, 'tap one, and then tap Land'],
  [/\bTab switches/, 'Switch changes'],
];

export function isTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function reworded(text: string): string {
  const phrases = isTouch() ? [...ON_A_PAGE, ...BY_TOUCH] : ON_A_PAGE;
  return phrases.reduce((said, [phrase, other]) => said.replace(phrase, other), text);
}
