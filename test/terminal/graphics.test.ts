import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KeyDecoder } from '../../src/terminal/keys.js';
import { nameIn } from '../../src/terminal/terminal-names.js';
import { Emulator } from '../support/emulator.js';
import { Played, play } from '../support/screen.js';

const LUNAR = 'lunar play boards/grid.txt --from 8,1';
const DISPERSAL = 'dispersal --level 3 --seed 1 --no-timer';
const KITTY = 'kitty named kitty(0.26.5)';
const FOOT = 'sixel named foot(1.13.1)';
const WEZTERM = 'kitty named WezTerm 20240203-110809-5046fc22';
const IMAGE = /\x1b_Ga=T|\x1bP/;
const BRAILLE = /[\u2801-\u28ff]/;

async function showsImages(command, options) {
  return IMAGE.test((await play(command, options)).raw);
}

describe('with no flag and no choice', () => {
  it.each([
    [KITTY, true],
    ['kitty named kitty(0.23.1)', true],
    ['kitty named kitty(0.23.0)', false],
    ['kitty named kitty(0.100.0)', true],
    ['kitty named kitty(1)', true],
    ['kitty named kitty', false],
    ['kitty named Konsole 24.08.1', true],
    ['kitty named Konsole 22.04.0', false],
    [FOOT, true],
    ['sixel named foot(1.9.2)', false],
    ['sixel named XTerm(379)', true],
    ['sixel named xterm.js(500.0.0)', false],
    ['text named XTerm(379)', false],
    ['sixel of 16 colours named XTerm(379)', false],
    [WEZTERM, false],
    ['sixel named Zellij(4301)', false],
    ['sixel named tmux 3.5a', false],
    ['tmux with sixel named kitty(0.26.5)', false],
    ['sixel named constructor(1)', false],
    ['kitty', false],
  ])('%s has images: %s', async (kind, expected) => {
    const game = await play(LUNAR, { kind });
    expect(IMAGE.test(game.raw)).toBe(expected);
    expect(game.text).not.toContain('No images');
  });

  it.each([LUNAR, DISPERSAL])('%s goes from a map in text to one in images, with no empty frame', async (command) => {
    const game = new Played({ kind: KITTY });
    const { answer } = game;
    let owed = '';
    game.answer = (output) => void (owed += answer(output));
    await game.start(command);
    const framesIn = (raw) => raw.match(/\x1b\[\?2026h.*?\x1b\[\?2026l/gs);
    const { length } = framesIn(game.raw);
    const inText = game.text;
    game.answer = answer;
    const frames = framesIn((await game.type(owed)).raw);
    const first = frames.findIndex((frame) => IMAGE.test(frame));
    expect(first).toBeGreaterThanOrEqual(length);
    const before = new Emulator(80, 24);
    before.receive(frames.slice(0, first).join(''));
    await before.parsed();
    expect(before.text).toBe(inText);
  });

  it('plays the keys that come before the name and among the answers', async () => {
    const game = new Played({ kind: KITTY });
    const { answer } = game;
    game.answer = (output) => answer(output).replace(/\x1bP.*?\x1b\\/, 'd$&d');
    await (await game.start(LUNAR)).sees('(8, 3)');
    expect(game.raw).toMatch(IMAGE);
  });

  it('offers images in a terminal that is not known, where one key shows them', async () => {
    await (await play('lunar', { kind: WEZTERM })).sees('This terminal shows images: press g');
    for (const command of [LUNAR, DISPERSAL]) {
      const game = await (await play(command, { kind: WEZTERM })).sees('g images');
      expect((await game.type('g')).raw).toMatch(IMAGE);
      expect(game.text).not.toContain('g images');
    }
    expect((await play(LUNAR, { kind: 'text' })).text).not.toContain('g images');
  });
});

describe('a choice', () => {
  it('is remembered for its terminal alone, in both games and in later versions', async () => {
    const { files } = await (await play(LUNAR, { kind: KITTY })).type('g');
    await (await play(LUNAR, { kind: WEZTERM, files })).type('g');
    const later = (kind) => showsImages(DISPERSAL, { kind, files });
    expect(await later('kitty named kitty(0.40.0)')).toBe(false);
    expect(await later(FOOT)).toBe(true);
    expect(await later(WEZTERM)).toBe(true);
    expect(await later('sixel')).toBe(false);
  });

  it('of pixels is remembered for its game alone', async () => {
    const lunar = (await play(LUNAR)).text;
    const game = await (await play(DISPERSAL)).type('g', BRAILLE);
    const { files } = game;
    expect((await play(DISPERSAL, { files })).text).toMatch(BRAILLE);
    expect((await play(`${DISPERSAL} --graphics text`, { files })).text).not.toMatch(BRAILLE);
    expect((await play(LUNAR, { files })).text).toBe(lunar);
  });

  it.each([
    [' --graphics text', {}],
    [' --graphics pixel', {}],
    [' --ascii', {}],
    ['', { colourLevel: 0 }],
  ])('and the default both give way to "%s" with %j, for that run only', async (flag, options) => {
    expect(await showsImages(LUNAR + flag, { kind: KITTY, ...options })).toBe(false);
    const { files } = await (await play(LUNAR, { kind: WEZTERM })).type('g');
    expect(await showsImages(LUNAR + flag, { kind: WEZTERM, files, ...options })).toBe(false);
    expect(await showsImages(LUNAR, { kind: WEZTERM, files })).toBe(true);
  });

  it('against images gives way to --graphics image', async () => {
    const { files } = await (await play(LUNAR, { kind: KITTY })).type('g');
    expect(await showsImages(`${LUNAR} --graphics image`, { kind: KITTY, files, colourLevel: 0 })).toBe(true);
  });
});

describe("a terminal's name", () => {
  it('is a short word and a few small numbers, whatever it answers', () => {
    const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('kitty', '(', '.', '9'.repeat(400)));
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const { product, version } = nameIn(pieces.join('')) ?? { product: 'none', version: [] };
        expect(product).toMatch(/^[a-z\d]{1,32}$/);
        expect(version.length <= 4 && version.every(Number.isSafeInteger)).toBe(true);
      }),
    );
  });

  it('is not read as keys, wherever it is cut and however long the pause', () => {
    const answer = '\x1bP>|Konsole 22.12.3\x1b\\';
    for (let cut = 1; cut < answer.length; cut++) {
      const decoder = new KeyDecoder();
      const keys = [
        ...decoder.push(answer.slice(0, cut)),
        ...decoder.flush(),
        ...decoder.push(`${answer.slice(cut)}d`),
      ];
      expect(keys.map(({ name }) => name).filter((name) => name !== 'escape')).toEqual(['answer', 'd']);
    }
  });

  it('does not swallow the letter P after Escape', () => {
    const decoder = new KeyDecoder();
    const keys = [...decoder.push('\x1b'), ...decoder.flush(), ...decoder.push('P')];
    expect(keys.map(({ name }) => name)).toEqual(['escape', 'p']);
  });
});

it('keeps to text under --ascii when a code leads to the other game', async () => {
  const game = await play('lunar --ascii', { kind: KITTY });
  await game.run('dispersal --level 3 --seed 1 --save s.json', '1N');
  await game.type(`\x1b[200~${(await game.run('dispersal share s.json')).out}\x1b[201~`, 'Your rival');
  expect(game.raw).not.toMatch(IMAGE);
});
