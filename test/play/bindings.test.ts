import { expect, it } from 'vitest';
import { anyKey, bindingFor, helpLinesOf, keyHintsOf } from '../../src/play/bindings.js';

const run = () => undefined;

it('gives a key to the first binding that is on, and hints only at keys that can be reached', () => {
  const bindings = [
    { keys: ['a'], does: 'sleep', isOff: true, run },
    { keys: ['enter', 'a'], does: 'go', run },
    { keys: ['x'], help: [['x', 'only in the help']], run },
    { keys: anyKey, label: 'Any key', does: 'stop', run },
    { keys: ['q'], does: 'quit', run },
  ];
  expect(['a', 'q'].map((name) => bindingFor(bindings, { name }).does)).toEqual(['go', 'stop']);
  expect(keyHintsOf(bindings).join(' ')).toBe('Enter,go Any key,stop');
  expect(helpLinesOf(bindings).join(' ')).toBe('a,sleep Enter,go x,only in the help Any key,stop q,quit');
});
