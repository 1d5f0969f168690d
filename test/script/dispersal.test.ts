import { describe, expect, it } from 'vitest';
import { run } from '../support/cli.js';

const play = (script, flags = '') => run(`dispersal --start=10,20;-30,100 --json ${flags}`.trim(), script);

describe('a dispersal script', () => {
  it.each(['1N 2E 2E', 'n 2 east, E', '1n2ee', '1\nNORTH\n2\ne;e', 'ABC\nN 2e 2 e'])(
    'may be written as %j',
    async (script) => {
      expect((await play(script)).json).toMatchObject({
        moves: 3,
        satellites: [
          [30, 20],
          [-30, 140],
        ],
        rejected: [],
      });
    },
  );

  it.each(['3N', '3 n', '1N3E', '2Z', '0', 'timeout'])('rejects %s whole, and keeps the selection', async (word) => {
    expect((await play(`${word}\nE`)).json).toMatchObject({
      moves: 1,
      satellites: [
        [10, 40],
        [-30, 100],
      ],
      rejected: [{ text: word }],
    });
  });

  it.each(['utf8', 'latin1'])('may show that it is in %s only after some lines, cut anywhere', async (encoding) => {
    const script = Buffer.from('1N\n# caf\xe9\n2\xa0E\n', encoding);
    for (let cut = 1; cut < script.length; cut++) {
      const chunks = [script.subarray(0, cut), script.subarray(cut)];
      expect((await play(chunks)).json).toMatchObject({ moves: 2, rejected: [] });
    }
  });

  it('takes a first line of directions as moves, not initials', async () => {
    expect((await play('NE')).json.moves).toBe(2);
  });

  it('answers the prompts, and needs a level', async () => {
    expect((await run('dispersal --json --seed 7', 'NE\n99\n4\n1N')).json).toMatchObject({ level: 4, moves: 1 });
    expect((await run('dispersal --json', 'abc\n')).status).toBe(2);
  });

  it('reports the seed that repeats a random game, and a later one', async () => {
    const { lines, err } = await run('dispersal --level 3 --json', `${'N'.repeat(50)} y`);
    expect(err).toContain(`--seed ${lines[0].seed}`);
    expect((await run(`dispersal --level 3 --json --seed ${lines[1].seed}`)).json).toEqual(lines[1]);
  });

  it('shows the score beside the initials after every move', async () => {
    expect((await run('dispersal --start=0,0;0,160 --initials ab', '2E')).out).toMatch(/ 1 {2}AB score 25,133/);
  });

  it('judges --min-score', async () => {
    expect([(await play('', '--min-score 12000')).status, (await play('', '--min-score 13000')).status]).toEqual([
      0, 1,
    ]);
  });
});
