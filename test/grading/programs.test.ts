import { readdirSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { run } from '../support/cli.js';
import { BOARD, hasCommand, mark, ROUTE } from './support.js';

const SOLVER = `${ROUTE}, solver: node p.js`;
const BOT = `${ROUTE}, bot: node p.js`;
/** Shows what a program was given, through its feedback. */
const telling = (expression) => `console.error(${expression}); process.exit(1)`;
const STDIN = "require('fs').readFileSync(0, 'utf8')";

it('marks each solver by itself, whether it works, hangs, crashes or floods', async () => {
  const { right, crash, flood } = await mark(SOLVER, {
    'right/p.js': "console.log('dddd')",
    'crash/p.js': "for (let i = 1; i <= 30; i++) console.error('\\x1b[31mline ' + i); process.exit(3)",
    'flood/p.js': "for (;;) try { require('fs').writeSync(1, 'z'.repeat(9999)) } catch {}",
  });
  expect([right, crash, flood].map(({ status }) => status)).toEqual(['passed', 'error', 'error']);
  expect(crash.feedback).toMatch(/exit status 3. Its standard error ends:\n {2}line 11\n.*line 30$/s);
  expect(flood.feedback).toContain('printed 1 MB');
  expect((await mark(`${SOLVER}, timeout: 0.1`, { 'hang/p.js': 'for (;;);' })).hang.status).toBe('timeout');
});

it('gives a solver the board on its input and as a file, and none of our environment', async () => {
  vi.stubEnv('INSTRUCTOR_TOKEN', 'secret');
  onTestFinished(() => void vi.unstubAllEnvs());
  const seen = `JSON.stringify([${STDIN}, require('fs').readFileSync(process.env.PERILUNE_BOARD, 'utf8'), process.env.INSTRUCTOR_TOKEN])`;
  const { a } = await mark([SOLVER, 'game: dispersal, start: "0,0;10,-20", solver: node q.js'], {
    'a/p.js': telling(seen),
    'a/q.js': telling(`JSON.stringify(${STDIN})`),
  });
  expect(a.tests[0].feedback).toContain(JSON.stringify([`3 6\n1 0\n${BOARD}`, BOARD, null]));
  expect(a.tests[1].feedback).toContain(JSON.stringify('2\n0 0\n10 -20\n'));
});

it('answers each line of a bot with one, and never names the seed or the board', async () => {
  const bot = `const says = ['nonsense', '', 'dd', 'd', 'd'], moves = [];
    require('readline').createInterface(process.stdin).on('line', (line) => {
      const state = JSON.parse(line);
      moves.push(state.moves);
      if (/secret|b\\.txt/.test(line) || !'0,0,0,2,3,4'.startsWith(moves.join())) process.exit(1);
      console.log(says.shift());
    });`;
  expect((await mark(`${BOT}, fog: true, dynamic: true, seed: secret`, { 'a/p.js': bot })).a.points).toBe(100);
});

it('says why a program made no move', async () => {
  const { silent, crash, chatty, module } = await mark(BOT, {
    'silent/p.js': '',
    'crash/p.js': telling("'oops'"),
    'chatty/p.js': `console.log('hello'); ${telling("'oops'")}`,
    'module/p.js': telling('"No module named numpy"'),
  });
  expect(silent.feedback).toBe('The program ended without printing a move.');
  expect(crash.feedback).toMatch(/^"node p.js" failed/);
  expect(chatty.feedback).toMatch(/"hello" is rejected.*oops.*Print anything else to standard error/s);
  expect([crash.needsReview, module.needsReview]).toEqual([false, true]);
});

it('tells a crash once, and asks for a look, when a game of their own cannot be played', async () => {
  const { a } = await mark('game: lunar, implementation: node p.js', {
    'a/p.js': `console.log('Row?'); ${telling("'oops'")}`,
  });
  expect(a.feedback.match(/oops/g)).toHaveLength(1);
  expect(a.feedback).toMatch(/^No rule could be marked/);
  expect(a.needsReview).toBe(true);
});

it('averages games over seeds that it does not name', async () => {
  const { route } = (await run('lunar solve --puzzle easy --seed secret+1 --json')).json;
  const { a } = await mark('game: lunar, puzzle: easy, seed: secret, games: 2, solver: node p.js', {
    'a/p.js': `console.log('${route}')`,
  });
  expect(a).toMatchObject({ points: 50, needsReview: false });
  expect(a.feedback).toMatch(/^1 of 2 games earned full marks. They earned 0%, 100%.\nGame 1: /);
  expect(a.feedback).not.toContain('secret');
});

it('builds in a copy, and a failed build costs only the tests that need it', async () => {
  const { a, b } = await mark(
    [`${ROUTE}, solver: node made.js`, `${ROUTE}, solver: node own.cjs`],
    {
      'a/make.js': `require('fs').writeFileSync('made.js', 'console.log("dddd")')`,
      'b/make.js': telling("'expected ;'"),
      'b/own.cjs': "console.log('dddd')",
    },
    'build: node make.js\n',
  );
  expect(a.status).toBe('passed');
  expect(b.tests).toMatchObject([
    { status: 'error', feedback: expect.stringContaining('expected ;') },
    { status: 'passed' },
  ]);
  expect(readdirSync('in/a')).toEqual(['make.js']);
});

it('reads moves that are printed in colour', async () => {
  const { a } = await mark([SOLVER, `${ROUTE}, bot: node q.js`], {
    'a/p.js': "console.log('\\x1b[1;32mdd\\x1b[0mdd')",
    'a/q.js':
      "process.stdout.write('\\x1b[3'); process.stdin.on('data', () => process.stdout.write('2md\\x1b[0m\\n\\x1b[3'))",
  });
  expect(a).toMatchObject({ total: 200, needsReview: false });
});

it("plays a bot's last line, though it has no line end", async () => {
  expect((await mark(BOT, { 'a/p.js': "process.stdout.write('dd\\ndd')" })).a.points).toBe(100);
});

it.skipIf(process.platform === 'win32')('lets a solver open its input by name', async () => {
  const solver = "if (require('fs').readFileSync('/dev/stdin', 'utf8').startsWith('3 6')) console.log('dddd')";
  expect((await mark(SOLVER, { 'a/p.js': solver })).a.points).toBe(100);
});

it('starts each game from the folder as the build left it', async () => {
  const program = `const fs = require('fs'), places = ['note', require('os').tmpdir() + '/note'];
    const isFresh = fs.existsSync('built') && !places.some(fs.existsSync);
    const hasBoard = fs.existsSync('perilune-board.txt');
    for (const place of places) fs.writeFileSync(place, '');
    fs.rmSync('built');
    if (isFresh && hasBoard === (process.argv[2] === 'solver')) console.log('dddd');`;
  const { a } = await mark(
    [`${SOLVER} solver, games: 2`, `${BOT} bot, fog: true`],
    { 'a/p.js': program, 'a/make.js': "require('fs').writeFileSync('built', '')" },
    'build: node make.js\n',
  );
  expect(a.total).toBe(200);
});

it('says what finishing early cost, and blames none of the moves that finish made', async () => {
  const { a, b } = await mark('game: dispersal, start: "0,0;0,90", solver: node p.js', {
    'a/p.js': "console.log('finish')",
    'b/p.js': "console.log('2W finish')",
  });
  expect(a.feedback).toMatch(
    /finishes before its first move, so 50 of the 50 moves gain nothing, and it ends 12,567 short/,
  );
  expect(a.feedback).not.toContain('Move ');
  expect(b.feedback).toContain('finishes after 1 move, so 49 of');
  expect(b.feedback.match(/Move \d+/g)).toEqual(['Move 1']);
});

describe.skipIf(!hasCommand('gcc') || !hasCommand('make'))('programs in C', () => {
  const PROGRAM = `${ROUTE}, solver: ./p`;
  const printing = (text) => `#include <stdio.h>\nint main() { printf("${text}"); }\n`;

  it('builds the sources, and never takes old objects or an old program for them', async () => {
    const { a } = await mark(
      PROGRAM,
      {
        'a/Makefile': 'p: p.o\n\tcc -o p p.o\n',
        'a/p.c': printing('dddd'),
        'a/p.o': 'old',
        'a/p': '#!/bin/sh\necho a\n',
      },
      'build: make\n',
    );
    expect(a.points).toBe(100);
  });

  it.skipIf(!hasCommand('stdbuf'))('counts what was printed before a crash', async () => {
    const source = '#include <stdio.h>\n#include <stdlib.h>\nint main() { printf("dddd"); abort(); }';
    expect((await mark(PROGRAM, { 'a/p.c': source }, 'build: gcc -o p p.c\n')).a.points).toBe(100);
  });

  it('flags what builds only on Windows or macOS, with the cause, and not a plain slip', async () => {
    const { letters, conio, slip } = await mark(
      PROGRAM,
      {
        'letters/p.c': `#include "Rules.h"\n${printing('dddd')}`,
        'letters/rules.h': '',
        'conio/p.c': `#include <conio.h>\n${printing('dddd')}`,
        'slip/p.c': 'int main() { return }',
      },
      'build: gcc -o p p.c\n',
    );
    expect(letters.reviewReasons).toEqual([
      expect.stringMatching(/"Rules.h" was not found, .* "rules.h". Letter case/),
    ]);
    expect(conio.reviewReasons).toEqual(['Test 1: it includes "conio.h", which only Windows has']);
    expect(slip).toMatchObject({ status: 'error', needsReview: false });
  });
});

it.each([
  [
    'Error: Could not find or load main class Main\nCaused by: java.lang.NoClassDefFoundError: p3/Main (wrong name: Main)',
    'package line',
  ],
  [
    "ModuleNotFoundError: No module named 'Rules'",
    '"Rules" was not found, but the hand-in has "rules.py". Letter case',
  ],
  ["ModuleNotFoundError: No module named 'numpy'", '"numpy" was not found'],
  ['main.cpp:4:3: error: ‘scanf_s’ was not declared in this scope', 'only Windows has'],
  ['Main.java:3: error: unmappable character (0xE9) for encoding UTF-8', 'UTF-8'],
  ["OSError: [Errno 30] Read-only file system: '/log.txt'", 'outside its own folder'],
])('flags the errors %j with their cause', async (errors, cause) => {
  const { a } = await mark(SOLVER, { 'a/p.js': telling(JSON.stringify(errors)), 'a/rules.py': '' });
  expect(a.reviewReasons).toEqual([expect.stringContaining(cause)]);
});
