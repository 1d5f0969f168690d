// Whole games from their first key to the records, through play/ alone.

import { expect, it, vi } from 'vitest';
import { LUNAR } from '../../src/games/lunar/game.js';
import { LunarControls } from '../../src/games/lunar/play/controls.js';
import { lunarEnding } from '../../src/games/lunar/play/ending.js';
import { ParFinder } from '../../src/games/lunar/play/par-finder.js';
import { LunarAdvisor } from '../../src/games/lunar/solver/advisor.js';
import { LUNAR_JOBS } from '../../src/games/lunar/solver/jobs.js';
import { PlayState } from '../../src/play/play-state.js';
import { Sitting } from '../../src/play/sitting.js';
import { Store } from '../../src/storage/store.js';
import { inThread, LUNAR_SAVE_SCHEMA } from '../support/games.js';
import { testMachine } from '../support/machine.js';
import { MemoryFiles } from '../support/memory-files.js';

function newPlayer() {
  const machine = testMachine(new MemoryFiles());
  const background = { run: inThread(LUNAR_JOBS) };
  return {
    game: LUNAR,
    frontEnd: { clock: machine.clock, refresh() {}, warn() {} },
    store: new Store(machine, 'data', LUNAR_SAVE_SCHEMA),
    files: machine.files,
    background,
    newAdvisor: () => new LunarAdvisor(background.run),
  };
}

/** Drives the best route by keys, asking for a hint before each of the first `hints` moves, and settles the game. */
async function win(player, session, hints) {
  const sitting = new Sitting(player, player.store.newGame(session), 'a game');
  await sitting.begin();
  const pars = new ParFinder(session, player.frontEnd, player.background.run);
  const best = await pars.bestFrom(session.view);
  let exit = {};
  const parts = { ...sitting.liveParts, backTo: 'title screen', finished: (left) => (exit = left) };
  const state = new PlayState(new LunarControls(session.view, pars), parts, () => undefined);
  for (const [index, name] of [...best.route].entries()) {
    if (index < hints) {
      state.press({ name: 'h' });
      // The fourth hint asks first.
      if (index === 3) state.press({ name: 'y' });
      await vi.waitUntil(() => state.nextFrame().notice.text.startsWith('Hint'));
    }
    state.press({ name });
  }
  expect(exit.reason).toBe('over');
  state.close();
  await sitting.stopAt(exit.session);
  const ending = lunarEnding(sitting.session, best, player.initials);
  const standing = await sitting.settle(ending, async () => 'ABC');
  return { sitting, ending, standing };
}

it("wins the day's puzzle with two hints, for three stars and a streak", async () => {
  const player = newPlayer();
  const { today } = player.store.stats;
  const { sitting, ending, standing } = await win(player, LUNAR.daily.start(today), 2);
  expect(standing.stars).toBe(3);
  expect((await player.store.stats.read()).streaks).toEqual({ current: 1, best: 1 });
  expect(sitting.storyOf(ending, standing).lines.slice(2)).toEqual([
    '[##########] not a move lost',
    'Try 1, 2 hints, streak 1',
  ]);
});

it('remembers the hints of a day, so that a later try after four is practice', async () => {
  const player = newPlayer();
  const start = LUNAR.daily.start(player.store.stats.today);
  await win(player, start, 4);
  const { sitting, standing } = await win(player, start, 0);
  expect([sitting.session.isPractice, standing.stars, standing.stats.streaks.current]).toEqual([true, 1, 0]);
});

it("keeps a mission's stars, and goes back into the game when its ending is taken back", async () => {
  const player = newPlayer();
  const [mission] = LUNAR.campaign.read(player.files);
  const { sitting, ending, standing } = await win(player, mission.start(), 1);
  expect((await player.store.scores.read()).starsOf(1)).toBe(3);
  expect(sitting.choicesOn(ending, standing)[0]).toMatchObject({ does: 'next mission', answer: 'back' });
  await sitting.takeBack();
  expect(sitting.session).toMatchObject({ isOver: false, isPractice: true });
});
