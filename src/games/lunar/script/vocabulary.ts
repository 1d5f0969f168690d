import { NAME_DOUBT } from '../../../script/tidy/doubts.js';
import { kindOf, type Vocabulary } from '../../../script/tidy/vocabulary.js';
import { DIRECTIONS, HEADINGS } from '../rules/geometry.js';

export const DIRECTION_NAMES = DIRECTIONS.map((direction) => HEADINGS[direction].name).join('|');

const ONE_MOVE = `${DIRECTION_NAMES}|[wasd]`;
const GAP = '[\\s,;]*';
/** As in `d x3` and `d*3`. The x of `d3 x2` or `dd x2` is left alone, since it is not plain what it repeats. */
const TIMES_AFTER = new RegExp(`(?<![a-z\\d])(${ONE_MOVE})["'”’]?\\s*[x×*]\\s*(\\d+)(?![a-z\\d])`, 'gi');
const TIMES_BEFORE = new RegExp(`(?<![a-z\\d])(\\d+)\\s*[x×*]\\s*(${ONE_MOVE})(?![a-z\\d])`, 'gi');
const ENDS_IN_COUNT = new RegExp(`(?:${ONE_MOVE})[\\s,;]{0,9}\\d{1,9}[\\s,;]{0,9}$`, 'i');
/** A move comes first, or straight after a landing site or a choice of rover. */
const STARTS_WITH_MOVE = new RegExp(
  `^((?:(?:land${GAP})?\\d+[\\s,;]+\\d+[\\s,;]+|rover${GAP}\\d+[\\s,;]+){0,9})(?!land|rover)([a-z].*)$`,
  'is',
);
/** A number that stands apart counts only a single move, so the 4 of `dddd 4` is no count. The 2 of `s 2d` is d's. */
const COUNT_AFTER = new RegExp(
  `(?:(?<![a-z])(${ONE_MOVE})(?:[\\s,;]{1,9}(?!\\d+[a-z]))?|(?<!lan)([wasd]))(\\d+)`,
  'gi',
);
/** As in `right 2, down`, where the comma seems to tie the number to the move before it. */
const COUNT_THEN_COMMA = new RegExp(`(?<![a-z])(${ONE_MOVE}) ?(\\d{1,9})[,;] ?(${ONE_MOVE})(?![a-z])`, 'i');

function respell(text: string): string {
  return text
    .replace(/\bland(?=[([])/gi, 'land ')
    .replace(TIMES_AFTER, '$2$1')
    .replace(TIMES_BEFORE, '$1$2');
}

/** Where a line starts with a move and ends with a number, each count follows its move. This puts it before. */
function reorder(commands: string): string {
  const [, opening, moves] = (ENDS_IN_COUNT.test(commands) && STARTS_WITH_MOVE.exec(commands)) || [];
  if (moves === undefined || /\b(?:y|yes|n|no|q|quit|land)\b/i.test(moves)) return commands;
  return opening + moves.replace(COUNT_AFTER, ' $3$1$2 ');
}

/** Routes are written in capitals too, but one that sounds like a name seldom steps straight back, as ADA and SAAD do. */
function isNameInCapitals(line: string): boolean {
  return line
    .trim()
    .split(/[\s,]+/)
    .every((word) => /^[A-Z]+$/.test(word) && /AD|DA/.test(word) && kindOf(word, LUNAR_VOCABULARY) === 'name');
}

function doubt(line: string): string | undefined {
  if (isNameInCapitals(line)) return NAME_DOUBT;
  const [, before, count, after] = COUNT_THEN_COMMA.exec(line) ?? [];
  if (count === undefined || /\d\W*$/.test(line)) return undefined;
  return `The ${count} was read as the count of ${after}. If it counts ${before}, write ${count} ${before}.`;
}

export const LUNAR_VOCABULARY: Vocabulary = {
  arrows: 'wasd',
  move: new RegExp(`^(?:[\\dwasd]+|\\d+(?:${DIRECTION_NAMES})|(?:(?:${DIRECTION_NAMES})\\d+)+)$`, 'i'),
  direction: new RegExp(`^(?:${DIRECTION_NAMES})$`, 'i'),
  keyword: /^(?:land|rover)[+-]?\d*$/i,
  english: /^(?:a|ad|as|aw|ads|adds|dads|saws|wads|wasd)$/i,
  hasCounts: true,
  respell,
  reorder,
  doubt,
};
