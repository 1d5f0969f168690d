// The examples that docs/design.md points to must work as they stand.

import { describe, expect, it, onTestFinished } from 'vitest';
import { showCounter } from '../../examples/screen.js';
import { DOUBLING } from '../../examples/template/game.js';
import { DOUBLING_GRADING } from '../../examples/template/grading.js';
import { DOUBLING_SCREENS } from '../../examples/template/screens.js';
import { GRADINGS } from '../../src/games/grading.js';
import { SCREENS } from '../../src/games/screens.js';
import { diskFiles } from '../../src/node/files.js';
import { BUNDLE, run, write } from '../support/cli.js';
import { play } from '../support/screen.js';

const games = [...BUNDLE.games, DOUBLING];
const screens = { ...SCREENS, doubling: async () => DOUBLING_SCREENS };
const runWithIt = (command, stdin) => run(`perilune ${command}`, stdin, diskFiles, { ...BUNDLE, games });

const goalOf = (seed) => DOUBLING.rules.start({ seed }).goal;
const bestMoves = (goal) =>
  goal === 1 ? [] : goal % 2 ? [...bestMoves(goal - 1), 'add'] : [...bestMoves(goal / 2), 'double'];
const keysOf = (moves) => moves.map((move) => move[0]).join('');
const BEST = bestMoves(goalOf('7'));

describe('the template game', () => {
  it('has the commands of the parts that it has, and no others', async () => {
    const { out } = await runWithIt('doubling --help');
    const commands = [...out.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
    expect(commands).toEqual(['play', 'daily', 'resume', 'share', 'replay', 'stats', 'scores', 'help']);
  });

  it('plays an untidy script, is ranked, and goes on from a save', async () => {
    const [first, ...rest] = BEST;
    const begun = await runWithIt('doubling --seed 7 --json --save s.json', `1. ${first.toUpperCase()}\njump`);
    expect(begun.json).toMatchObject({ outcome: 'unfinished', moves: 1, rejected: [{ text: 'jump' }] });
    const ended = await runWithIt('doubling resume s.json --json --initials ABC', rest.join(', '));
    expect(ended.json).toMatchObject({ game: 'doubling', outcome: 'won', score: 10 * (16 - BEST.length) });
    expect((await runWithIt('doubling scores --json')).json.top).toMatchObject([{ initials: 'ABC' }]);
  });

  it('is picked, played by keys and ranked', async () => {
    const game = await play('perilune', { games, screens });
    await (await game.type('3')).matches('template-title');
    await (await game.type('\r?')).sees('reach the goal exactly');
    await (await game.type(' d')).matches('template-play');
    await game.type(keysOf(bestMoves(goalOf('123456')).slice(1)));
    await game.wait(1000, 'Your initials');
    await (await game.type('abc\r')).matches('template-result');
  });

  it("has codes, and shows a rival's game under the player's own", async () => {
    await runWithIt('doubling --seed 7 --save s.json', BEST.join(' '));
    const code = (await runWithIt('doubling share s.json --initials ann')).out.trim();
    const game = await play(`perilune open ${code}`, { games, screens });
    await (await game.type('d'.repeat(7), `ANN won in ${BEST.length} moves`)).type('vo', 'ANN:');
    await game.wait(5000, `Number: ${goalOf('7')}`);
  });

  it("counts its day's game for a streak", async () => {
    const game = await play('perilune doubling daily --initials ABC', { games, screens, today: new Date(2027, 0, 4) });
    await game.type(keysOf(bestMoves(goalOf('daily-2027-01-04'))));
    await (await game.type('c')).sees('streak 1');
  });

  it('is graded by its own command and by an assignment', async () => {
    GRADINGS.push(DOUBLING_GRADING);
    onTestFinished(() => void GRADINGS.pop());
    write({
      'in/student-01.txt': BEST.join(' '),
      'in/student-02.txt': 'add',
      'a.yaml': 'tests: [{ name: A, game: doubling, seed: 7, script: moves.txt }]',
    });
    expect((await runWithIt('doubling grade in --seed 7 --json')).json).toMatchObject([{ mark: 100 }, { mark: 0 }]);
    expect((await runWithIt('grade a.yaml in --json')).json.students).toMatchObject([{ points: 100 }, { points: 0 }]);
  });
});

it('the example screen counts, and gives its count', async () => {
  let count = 0;
  const open = (app, call) => ({
    async run(entry) {
      count = await showCounter(app.host);
      await DOUBLING_SCREENS.open(app, call).run(entry);
    },
  });
  const game = await play('perilune doubling', { games, screens: { doubling: async () => ({ open }) } });
  await (await game.type('   ')).sees('3 so far');
  await (await game.type('\x1b')).sees('A new game');
  expect(count).toBe(3);
});
