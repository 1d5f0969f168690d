const STAND_INS: readonly (readonly [string, string])[] = [
  ['─━', '-'],
  ['│', '|'],
  ['╭╮╰╯┬┴├┤', '+'],
  ['█■▇▆▅', '#'],
  ['▁▂▃', '_'],
  ['┄', '-'],
  ['▀', '"'],
  ['▄', 'o'],
  ['·…', '.'],
  ['•●', 'o'],
  ['★', '*'],
  ['☆', '.'],

  ['×', 'x'],
  ['↑▲', '^'],
  ['↓▼', 'v'],
  ['←◄', '<'],
  ['→►', '>'],
  ['↗↙', '/'],
  ['↖↘', '\\'],
];

const TABLE = new Map(STAND_INS.flatMap(([chars, standIn]) => [...chars].map((char) => [char, standIn] as const)));

/** The 7-bit character for a cell. An accented letter loses its accent. */
export function asciiOf(char: string): string {
  if (char.length === 1 && char < '\x7f') return char;
  return TABLE.get(char) ?? /^[ -~]/.exec(char.normalize('NFD'))?.[0] ?? '?';
}
