import { describe, expect, it } from 'vitest';
import { DESKTOP, playable } from './chromium.js';
import { button, json, keep, press, reading, says, visitor } from './support.js';

const PUZZLE = '#lunar/play?puzzle=fuel&seed=7';
const routeOf = (seed) => json(`lunar solve --puzzle fuel --seed ${seed}`).route;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function begin(open, address, keys) {
  const page = await open(address);
  await playable(page);
  await press(page, keys);
  await reading(page, 'Moves', keys.length);
  return page;
}

it('loses nothing to a reload or a closed tab, and counts a win once', async () => {
  const route = routeOf(7);
  const { open } = await visitor();
  const first = await begin(open, PUZZLE, route.slice(0, 4));
  await first.reload();
  await reading(first, 'Moves', 4);
  await press(first, route[4]);
  await first.close();
  const page = await open('#lunar');
  await button(page, 'Continue').click();
  await says(page, /after 5 moves/);
  await press(page, route.slice(5));
  await button(page, 'Review').waitFor();
  await page.reload();
  await button(page, 'Title').click();
  await button(page, 'Stats').click();
  await reading(page, 'Games played', 1);
});

it("goes on with today's try after the back button and another game", async () => {
  const page = await (await visitor()).open('#lunar');
  await button(page, "Today's puzzle").click();
  await playable(page);
  await page.locator('.pad button:not(:has(.bad))').first().click();
  await page.goBack();
  await button(page, 'The campaign').click();
  await press(page, ['Enter', ...'dttt']);
  await button(page, "Today's puzzle").click();
  await says(page, /after 1 move/);
});

it('comes back to a puzzle in which no move was made', async () => {
  const page = await (await visitor()).open('#dispersal');
  await button(page, /A new puzzle/).click();
  await button(page, /easy puzzle/).click();
  await playable(page);
  const name = await page.locator('.bar p').innerText();
  await page.reload();
  await playable(page);
  expect(await page.locator('.bar p').innerText()).toBe(name);
});

it('keeps the games of two tabs apart, and records both', async () => {
  const routes = [routeOf(7), routeOf(8)];
  const { open } = await visitor();
  const one = await begin(open, PUZZLE, routes[0].slice(0, 2));
  const two = await begin(open, PUZZLE.replace('7', '8'), routes[1].slice(0, 3));
  const autosaves = Object.keys(await stored(two)).filter((name) => name.includes('autosaves'));
  const third = await open('#lunar');
  await button(third, 'Continue').click();
  await playable(third);
  await press(third, 'uu');
  await reading(third, 'Moves', 2);
  expect(Object.keys(await stored(third))).toEqual(expect.arrayContaining(autosaves));
  await one.reload();
  await reading(one, 'Moves', 2);
  await press(one, routes[0].slice(2, -1));
  await press(two, routes[1].slice(3, -1));
  await Promise.all([one, two].map((page, index) => press(page, routes[index].at(-1))));
  await Promise.all([one, two].map((page) => button(page, 'Review').waitFor()));
  await reading(await open('#lunar/stats'), 'Games played', 2);
});

describe('storage that fails', () => {
  it('is said to be full, keeps what it had, and catches up when there is room', async () => {
    const route = routeOf(7);
    const page = await begin((await visitor()).open, PUZZLE, route.slice(0, 2));
    await page.evaluate(() => {
      for (let size = 2 ** 23, filling = ''; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filling', filling + 'x'.repeat(size));
          filling += 'x'.repeat(size);
        } catch {}
      }
    });
    await press(page, route[2]);
    await expect.poll(() => page.getByRole('alert').innerText()).toMatch(/storage is full/);
    await keep(page, 'kept.json');
    expect(json('lunar resume kept.json').moves).toBe(3);
    await page.reload();
    await reading(page, 'Moves', 2);
    await press(page, route.slice(2, 9));
    await page.getByRole('alert').waitFor();
    await page.evaluate(() => localStorage.removeItem('filling'));
    await press(page, route[9]);
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await page.reload();
    await reading(page, 'Moves', 10);
  });

  it('is said to be refused, while a whole game is played', async () => {
    const { context, open } = await visitor();
    await context.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
    });
    const page = await begin(open, PUZZLE, routeOf(7));
    expect(await page.getByRole('alert').innerText()).toMatch(/refuses storage/);
    await button(page, 'Title').click();
    await button(page, 'Stats').click();
    await reading(page, 'Games played', 1);
  });
});

it('takes an update while there is a host, and plays both games once there is none', async () => {
  const { open, files, stop, site } = await visitor(DESKTOP, { serviceWorkers: 'allow' });
  const page = await open(PUZZLE);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  files.set('index.html', `${files.get('index.html')}`.replace('lang="en"', 'lang="en-GB"'));
  await page.reload();
  expect(await page.locator('html').getAttribute('lang')).toBe('en-GB');
  await page.close();
  stop();
  const offline = await open('#dispersal/daily');
  await playable(offline);
  await offline.goto(`${site}index.html#lunar/daily`);
  await playable(offline);
});
