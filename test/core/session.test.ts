import { describe, expect, it } from 'vitest';
import { parseSeed, seedOfRound } from '../../src/core/random.js';
import { parseInitials, ScoreTable } from '../../src/core/score-table.js';
import { jsonLine, printable } from '../../src/core/text.js';
import { drive, playAll } from '../support/games.js';

describe('Session', () => {
  it('leaves an earlier session as it was, and refuses commands after the end', () => {
    const start = drive([' F$'], [0, 0]);
    const won = playAll(start, 'dd');
    expect([start.result.moves, start.view.toRows(), won.view.toRows()]).toEqual([0, [' F$'], ['  $']]);
    expect(won.play({ kind: 'drive', direction: 'a' }).ok).toBe(false);
  });

  it('keeps the clock and the hints through undo and redo, which make the game practice', () => {
    const played = drive(['    $'], [0, 0], 'dd').withTally({ elapsedMs: 5000, hints: 2 });
    const undone = played.undo().value;
    expect([played.isPractice, undone.isPractice, undone.result.moves]).toEqual([false, true, 1]);
    expect(undone.tally).toMatchObject({ elapsedMs: 5000, hints: 2 });
    expect(undone.redo().value.result).toEqual(played.result);
    expect(playAll(undone, 'a').redo().ok).toBe(false);
    expect(drive([' $'], [0, 0]).undo().ok).toBe(false);
  });

  it('is practice from the fourth hint', () => {
    expect([3, 4].map((hints) => drive([' $'], [0, 0]).withTally({ hints }).isPractice)).toEqual([false, true]);
  });
});

describe('ScoreTable', () => {
  const tableOf = (scores) => scores.reduce((table, score, id) => table.with({ id: `${id}`, score }), new ScoreTable());

  it('keeps the best five, with a tie going to the earlier game', () => {
    const table = tableOf([10, 30, 10, 20, 30, 10, 5]);
    expect(table.entries.map(({ id }) => id)).toEqual(['1', '4', '3', '0', '2']);
    expect([table.admits(10), table.admits(11)]).toEqual([false, true]);
  });

  it('holds a game once', () => {
    expect(tableOf([10]).with({ id: '0', score: 99 }).entries).toEqual([{ id: '0', score: 10 }]);
  });
});

describe('text from users', () => {
  it.each([
    ['ab', 'AB'],
    ['e\u0301va', 'ÉVA'],
    ['李明', '李明'],
    ['किम', 'किम'],
    ['ßßß', 'ßßß'],
  ])('takes the initials %s', (text, kept) => {
    expect(parseInitials(text).value).toBe(kept);
  });

  it.each(['', 'ABCD', 'A1', '=A', 'A B'])('refuses the initials "%s"', (text) => {
    expect(parseInitials(text).reason).toMatch(/1 to 3 letters/);
  });

  it('derives seeds that are seeds themselves', () => {
    expect([seedOfRound('7', 1), seedOfRound('7', 3), seedOfRound('7+1', 2)]).toEqual(['7', '7+2', '7+2']);
    expect(parseSeed(seedOfRound('x'.repeat(64), 12)).ok).toBe(true);
  });

  it('spells out control characters', () => {
    expect(printable('a\x1b[2J\x9b\u202e')).toBe('a\\u001b[2J\\u009b\\u202e');
    expect(jsonLine('\x9b')).toBe('"\\u009b"');
  });
});
