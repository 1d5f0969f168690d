import { expect, it } from 'vitest';
import { orThrow } from '../../../src/core/checked.js';
import { Random } from '../../../src/core/random.js';
import { DIRECTIONS } from '../../../src/games/lunar/rules/geometry.js';
import { alienThreats, Sketch } from '../../../src/games/lunar/rules/previews.js';
import { lunar } from '../../../src/games/lunar/rules/rules.js';
import { noiseBoard } from '../../support/boards.js';

const step = (state, command) => orThrow(lunar.step(state, command)).state;
const drive = (state, direction) => step(state, { kind: 'drive', direction });
const cellOf = ({ row, col }) => `${row},${col}`;

/** Games a few moves in, with the generator that played them. */
function* games(options) {
  for (let seed = 0; seed < 120; seed++) {
    const random = new Random(`${seed}`, 'sketch');
    const cells = noiseBoard(`${seed}`, 12, 12, '      --FR');
    let state = lunar.start({ board: { name: 'noise', cells }, seed: `${seed}`, ...options });
    while (lunar.view(state).isLanding)
      state = step(state, { kind: 'land', site: { row: 2 + random.below(8), col: 2 + random.below(8) } });
    for (let move = 0; move < 3 && !lunar.isOver(state); move++) state = drive(state, random.pick(DIRECTIONS));
    if (!lunar.isOver(state)) yield { state, random };
  }
}

it.each([{}, { aliens: 5 }, { aliens: 5, rovers: 3 }, { dynamic: true }, { fog: true, aliens: 9, dynamic: true }])(
  'a sketch that has no doubt ends as the drive does, with %j',
  (options) => {
    let compared = 0;
    for (let { state, random } of games(options)) {
      const { active } = state;
      let sketch = Sketch.from(lunar.view(state));
      for (let move = 0; move < 30; move++) {
        const next = sketch.extended(random.pick(DIRECTIONS));
        if (!next.ok || next.value.doubt) break;
        sketch = next.value;
        state = drive(state, sketch.route.at(-1));
        const { fuel, damage, fate } = state.rovers[active];
        expect([sketch.rover.fuel, sketch.rover.damage, sketch.rover.fate]).toEqual([fuel, damage, fate]);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(30);
  },
);

it.each([{ aliens: 6 }, { aliens: 6, rovers: 2 }])(
  'aliens fly to marked cells, and to all of them, with %j',
  (options) => {
    for (const { state } of games(options)) {
      const threats = alienThreats(lunar.view(state));
      const flights = state.rovers
        .flatMap((rover, active) => (rover.fate ? [] : DIRECTIONS.map((way) => drive({ ...state, active }, way))))
        .filter(({ aliens }) => aliens !== state.aliens)
        .map(({ aliens }) => aliens.map(cellOf));
      expect(new Set(threats.map(cellOf))).toEqual(new Set(flights.flat()));
      const certain = threats.filter(({ isCertain }) => isCertain).map(cellOf);
      for (const cells of flights) expect(cells).toEqual(expect.arrayContaining(certain));
    }
  },
);
