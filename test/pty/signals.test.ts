import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { binOf, hasBash, pathWithBins, SMALL, write } from '../support/cli.js';
import { Pty } from '../support/pty.js';

beforeEach(() => write({ 'b.txt': SMALL }));

async function bash(options) {
  const pty = await new Pty('bash', ['--norc', '--noprofile', '-i'], {
    ...options,
    env: { PS1: 'ready> ', PATH: pathWithBins(), ...options?.env },
  }).sees('ready>');
  return pty.type('seq 100 160; stty -g > before\r', '160');
}

/** The game writes its process id to the file `pid`. */
async function inBash(options) {
  const pty = await bash(options);
  await pty.type(`sh -c 'echo $$ > pid; exec node $PRELOAD "${binOf('lunar')}" play b.txt'\r`, 'Worth');
  return [pty, Number(readFileSync('pid', 'utf8'))];
}

async function expectWhole(pty) {
  await pty.sees(/ready>\s*$/);
  await pty.type('stty -g | cmp - before && echo modes-$((6*7))\r', 'modes-42');
  expect(pty.screen.buffer.active.type).toBe('normal');
  expect(pty.screen.modes).toMatchObject({ mouseTrackingMode: 'none', wraparoundMode: true });
  expect(pty.raw.lastIndexOf('\x1b[?25h')).toBeGreaterThan(pty.raw.lastIndexOf('\x1b[?25l'));
  expect(pty.text).toMatch(/^100\n101\n[\s\S]*^160$/m);
}

/** A process that has ended but not been waited for counts as gone. */
function isGone(pid) {
  return !/^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' }).stdout.trim());
}

describe.skipIf(!hasBash)('the terminal is whole', () => {
  it.each([
    ['quit', 'qy'],
    ['Ctrl-C', '\x03'],
    ['Ctrl-C in a burst', 'dd\x03dd\x15'],
  ])('after %s', async (_, keys) => {
    const [pty] = await inBash();
    await expectWhole(await pty.type(keys));
  });

  it.each(['SIGTERM', 'SIGHUP', 'SIGINT'])('after %s', async (signal) => {
    const [pty, pid] = await inBash();
    process.kill(pid, signal);
    await expectWhole(pty);
  });

  it('after a thrown error, which is told without a stack trace', async () => {
    write({ 'bomb.cjs': 'process.on("SIGUSR2", () => { throw new Error("boom"); });' });
    const [pty, pid] = await inBash({ env: { PRELOAD: '--require ./bomb.cjs' } });
    process.kill(pid, 'SIGUSR2');
    await expectWhole(await pty.sees('boom'));
    expect(pty.text).not.toMatch(/^\s+at /m);
  });

  it('after Ctrl-Z, and the game goes on after fg', async () => {
    const [pty] = await inBash();
    await expectWhole(await pty.type('\x1a', 'Stopped'));
    await pty.type('fg\r', 'Worth');
    await pty.type('0 0\rd', /Moves +1/);
    await expectWhole(await pty.type('qy'));
  });

  it('after shrinking to 20x5 and back', async () => {
    const [pty] = await inBash();
    pty.resize(20, 5);
    await pty.sees('Too small');
    pty.resize(80, 24);
    await pty.sees('Worth');
    await pty.type('0 0\rd', /Moves +1/);
    await expectWhole(await pty.type('qy'));
  });

  it('and no process stays behind when it closes', async () => {
    const [pty, pid] = await inBash();
    expect(isGone(pid)).toBe(false);
    pty.child.destroy();
    await vi.waitUntil(() => isGone(pid), { timeout: 30_000 });
  });
});

describe.skipIf(!hasBash)('closing the terminal', () => {
  it.each([
    ['lunar play b.txt', 'Landing site'],
    ['dispersal daily', 'Steps'],
    ['lunar play b.txt --plain', 'The target'],
  ])('ends %s with status 129', async (command, shown) => {
    // The shell outlives the terminal to tell how the game ended. The game learns of it from its input alone.
    const line = `trap '' HUP; ${command} 2> errors; echo $? > ended; mv ended status`;
    const pty = new Pty('bash', ['-c', line], { env: { PATH: pathWithBins() } });
    await pty.sees(shown);
    pty.child.destroy();
    await vi.waitUntil(() => existsSync('status'), { timeout: 30_000 });
    expect(Number(readFileSync('status', 'utf8'))).toBe(129);
  });
});
