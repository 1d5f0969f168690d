import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lunar } from '../../../src/games/lunar/rules/rules.js';
import { CellMap } from '../../../src/games/lunar/rules/surface.js';
import { drive } from '../../support/games.js';

const row = (...parts) => [parts.join('')];
const safe = (count) => ' '.repeat(count);

describe('driving', () => {
  it.each([
    ['safe ground costs 2 fuel', ['  $'], 'd', ['unfinished', 98, 0, 1]],
    ['rough ground also does 8 damage', [' -$'], 'd', ['unfinished', 98, 8, 1]],
    ['fuel gives 25 and costs nothing', row(safe(21), 'F$'), 'd'.repeat(21), ['unfinished', 85, 0, 21]],
    ['the tank holds 100', ['  F$'], 'dd', ['unfinished', 100, 0, 2]],
    ['fuel is used once', [' F $'], 'dda', ['unfinished', 96, 0, 1]],
    ['fuel under the landing site stays', ['F $'], 'da', ['unfinished', 100, 0, 0]],
    ['a repair stops at 0 and is used once', [' -R-$'], 'ddda', ['unfinished', 92, 8, 2]],
    ['the target costs nothing', row(safe(50), '$'), 'd'.repeat(50), ['won', 2, 0, 50]],
    ['rock is a crash that changes nothing else', [' X$'], 'd', ['crashed', 100, 0, 0]],
    ['so is the edge', [' $'], 'w', ['off-board', 100, 0, 0]],
    ['fifty moves empty the tank', row(safe(51), '$'), 'd'.repeat(50), ['out-of-fuel', 0, 0, 50]],
    ['damage is named before fuel', row(safe(38), '-'.repeat(13), '$'), 'd'.repeat(50), ['destroyed', 0, 104, 50]],
    ['landing on the target wins', ['$'], '', ['won', 100, 0, 0]],
  ])('%s', (_, cells, route, [outcome, fuel, damage, col]) => {
    expect(drive(cells, [0, 0], route).result).toMatchObject({
      outcome,
      fuel,
      damage,
      position: [0, col],
      moves: route.length,
    });
  });

  it('refuses to land on rock or off the board', () => {
    expect(() => drive(['X$'], [0, 0])).toThrow(/impassable/);
    expect(() => drive(['X$'], [1, 0])).toThrow(/off the board/);
  });

  it.each(['w', 'a', 's', 'd', 'land 9 0'])('writes the command %s as it reads it', (text) => {
    expect(lunar.format(lunar.parse(text))).toBe(text);
  });
});

it('keeps every version of an overlay, as a map that is copied would', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(999_999), fc.nat())), (changes) => {
      const versions = [new CellMap()];
      for (const [key, value] of changes) versions.push(versions.at(-1).with(key, value));
      for (const [count, overlay] of versions.entries()) {
        const expected = new Map(changes.slice(0, count));
        expect(new Map(overlay.entries())).toEqual(expected);
        for (const [key] of changes) expect(overlay.get(key)).toBe(expected.get(key));
      }
    }),
  );
});
