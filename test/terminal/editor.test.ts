import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BRUSHES } from '../../src/games/lunar/play/editor/palette.js';
import { FILE_CHARACTERS } from '../../src/games/lunar/rules/board-lines.js';
import { fixture } from '../support/cli.js';
import { KEY } from '../support/emulator.js';
import { play } from '../support/screen.js';

const ESCAPE = '\x1b';
const BACKSPACE = '\x7f';
const SHIFT_RIGHT = '\x1b[1;2C';
const OPEN = '@    \n     \n    $\n';
const DRAFTS = 'data/drafts';

/** The cursor starts in the middle of the board: on `OPEN`, at (1, 2). */
async function edit(text = OPEN, options = {}) {
  return (await play('lunar edit b.txt', { files: { 'b.txt': text }, ...options })).wait(1);
}

async function saved(editor) {
  await editor.type('k', 'Saved as');
  return editor.files.read('b.txt');
}

/** A mouse report on a cell of a small board, whose cells are 3 columns wide and 2 lines tall. */
function mouse(editor, button, row, col) {
  const y = editor.lines.findIndex((line) => /^ *0[│►]/.test(line));
  const x = editor.lines[y].search(/[│►]/) + 1;
  return `\x1b[<${button};${x + 3 * col + 2};${y + 2 * row + 1}M`;
}

function drag(editor, [first, ...rest], button = 0) {
  return editor.type(
    mouse(editor, button, ...first) + rest.map((cell) => mouse(editor, 32 + button, ...cell)).join(''),
  );
}

const draftsOf = ({ files }) => {
  try {
    return files.list(DRAFTS);
  } catch {
    return [];
  }
};

describe('the editor', () => {
  it('opens from the title screen on a blank board that can be won, and goes back there', async () => {
    const editor = await (await play('lunar')).type('e', 'EDITOR');
    await (await editor.wait(1, /Par +12/)).matches('editor-blank');
    await (await editor.type('?')).matches('editor-help');
    await (await editor.type(' n')).matches('editor-menu');
    await (await editor.type(ESCAPE)).type('t', "Today's puzzle");
    expect(draftsOf(editor)).toEqual([]);
  });

  it('starts from a puzzle, with its par and what makes it hard', async () => {
    const editor = await (await play('lunar edit --puzzle mixed --seed 3')).sees('Brush');
    const { par } = (await editor.run('lunar generate --puzzle mixed --seed 3 --json')).json;
    await editor.wait(1, new RegExp(`Par +${par} .*Fuel +adds.*Armour +adds.*Aliens +adds`, 's'));
    await editor.type('k\r', 'Saved as');
    expect(editor.files.read('board.txt')).toBe((await editor.run('lunar generate --puzzle mixed --seed 3')).out);
  });

  it('starts from a blank board that is smaller than a random one may be', async () => {
    const editor = await (await play('lunar edit --size 5x7')).sees('5x7');
    expect((await editor.run('lunar edit --size 5x7 --random')).err).toContain('each from 10 to 1000');
  });

  it('refuses a seed that would pick nothing', async () => {
    const editor = await play('lunar edit --seed 7');
    expect([editor.status, editor.machine.text.err]).toEqual([2, expect.stringContaining('Add --random')]);
  });

  it('says why it cannot open: in a pipe, or on a faulty file', async () => {
    const editor = await play('lunar edit bad.txt', { files: { 'bad.txt': '@@$\n' } });
    expect([editor.status, editor.machine.text.err]).toEqual([2, expect.stringContaining('a second @')]);
    expect(await editor.run('lunar edit')).toMatchObject({
      status: 2,
      err: expect.stringContaining('needs a terminal'),
    });
  });
});

describe('painting', () => {
  it('has a brush for all that a board file can hold', () => {
    expect(BRUSHES.map(({ brush }) => brush).sort()).toEqual(FILE_CHARACTERS.toSorted());
  });

  it.each([
    ['every brush', 'w1 d2 d3 s4 a5 a6 a7 ', '  X-F\n @$AR\n    $\n'],
    ['a stroke with Shift', `${SHIFT_RIGHT.repeat(5)}`, '@    \n  XXX\n    $\n'],
    ['a line', 'l ddw a', '@  XX\n  XX \n    $\n'],
    ['a box, round the landing', '2x aaw ', '@--  \n---  \n    $\n'],
    ['a fill', 'w s s 2fa ', '@-X  \n--X  \n--X $\n'],
    ['a move', 'ddsm wwa ', '@  $ \n     \n     \n'],
    ['a stroke that is cancelled', `x dd${ESCAPE}`, OPEN],
    ['the landing, erased', `waa${BACKSPACE}`, '     \n     \n    $\n'],
    ['undo and redo, a stroke at a time', `w s${SHIFT_RIGHT.repeat(2)}uur`, '@ X  \n     \n    $\n'],
    ['the gauges', `\t24${KEY.left}${KEY.down}500`, `fuel: 23\ndamage: 99\n${OPEN}`],
    ['a size that shrinks and grows again', `dd \t\t\t\t1${KEY.right.repeat(5)}`, '@     \n    X \n    $ \n'],
    ['a size that would cut off the target', '\t\t\t2\t3', '@  \n  $\n'],
  ])('by keys: %s', async (_name, keys, expected) => {
    expect(await saved(await (await edit()).type(keys))).toBe(expected);
  });

  it('by mouse: a drag leaves no gaps and is undone at once, and a right drag erases', async () => {
    const editor = await edit();
    await drag(editor, [
      [1, 0],
      [1, 9],
    ]);
    await (await editor.click('rough')).click('Box');
    await drag(editor, [
      [0, 2],
      [2, 0],
      [0, 3],
    ]);
    await drag(
      editor,
      [
        [1, 1],
        [1, 2],
      ],
      2,
    );
    await editor.click('◄');
    expect(await saved(editor)).toBe('fuel: 99\n@ -- \nX  XX\n    $\n');
    expect(await saved(await editor.type('uuuu'))).toBe(OPEN);
  });

  it('takes no drag that began off the map', async () => {
    const editor = await drag(await edit(), [[1, 0]]);
    await editor.type(`\x1b[<0;1;1M${mouse(editor, 32, 1, 3)}`);
    expect(await saved(editor)).toBe('@    \nX    \n    $\n');
  });

  it('keeps a board that scrolls still under the mouse', async () => {
    const editor = await (await play('lunar edit --size 60x60')).sees('Brush');
    const rulers = () => editor.lines.slice(4, 21).map((line) => line.slice(0, 2));
    const before = rulers();
    await editor.type('\x1b[<0;5;5M\x1b[<32;5;6M\x1b[<32;7;6M');
    expect([
      rulers(),
      editor.lines
        .slice(4, 21)
        .map((line) => line.slice(0, 48))
        .join()
        .match(/XX/g).length,
    ]).toEqual([before, 3]);
  });

  it('refuses more aliens than a game can have', async () => {
    await (await (await play('lunar edit --size 40x40')).sees('Brush')).type('5f ', 'at most 1,000 aliens');
  });
});

describe('the solver', () => {
  it('shows each way out of a cell where the route doubles back', async () => {
    await (await edit('fuel: 6\n@    $\nXFXXXX\n')).sees(/\[@\]↓→ +→/);
  });

  it('shows no par of an earlier board, and then the new one', async () => {
    const editor = await (await edit('@   $\n     \n     \n')).sees(/Par +4/);
    await editor.type('w ', /Par +…/);
    await editor.wait(1, /Par +6/);
  });

  it.each([
    ['@X$\n', 'rock walls off', /Par +no win/],
    ['fuel: 2\n@  $\n', 'the fuel runs out', /Fuel +bars the way/],
    ['damage: 95\n@-$\n', 'the armour gives out', /Armour +bars the way/],
    ['@ A $\n', 'the aliens cut off', /Aliens +bars the way/],
    ['damage: 95\n@-$\n   \n', 'Pick a brush', /Fuel +no effect.*Armour +adds 2 moves.*Aliens +none/s],
    ['  X$\n    \n', 'The hardest site is (0, 0)', /Top par +5/],
  ])('says how %j stands', async (text, notice, panel) => {
    await (await (await edit(text)).sees(notice)).sees(panel);
  });
});

describe('a test game', () => {
  const codeOn = async (editor) => {
    await editor.type('c', 'perilune open');
    const { json } = await editor.run(['perilune', 'open', editor.text, '--json']);
    await editor.type(ESCAPE, 'Brush');
    return json.rival;
  };

  it('lets Escape put the pencil away before it goes back', async () => {
    const editor = await (await (await edit()).type('p', 'Testing')).type('xd', 'Pencil');
    await (await editor.type(ESCAPE, 'Ahead')).type(ESCAPE, 'Brush');
  });

  it('has help of its own', async () => {
    const editor = await (await (await edit()).type('p', 'Testing')).type('?', 'back to editor');
    expect(editor.text).not.toMatch(/…|ranked|land far/);
  });

  it('comes back, leaves no record, and puts its win in the code of that very board', async () => {
    const editor = await edit(`fuel: 30\n${OPEN}`);
    await (await (await editor.type('p', 'Testing b.txt')).type('d')).type(ESCAPE, 'Brush');
    await (await editor.type('p', 'Testing')).type('w', 'off the edge');
    await (await editor.type('p', 'Testing')).type('ssdddd', 'You won in 6 moves, which is par');
    expect(await codeOn(editor)).toMatchObject({ outcome: 'won', moves: 6 });
    expect(await codeOn(await editor.type(' ', /Your win +not yet/))).toMatchObject({ moves: 0 });
    expect(await codeOn(await editor.type('u', /Your win +6 moves/))).toMatchObject({ moves: 6 });
    expect((await editor.run('lunar stats --json')).json.games).toEqual([]);
    expect((await editor.run('lunar resume')).err).toContain('no autosave');
  });
});

describe('saving', () => {
  it('says that a puzzle is not saved until its file is written', async () => {
    const editor = await (await play('lunar edit new.txt --puzzle fuel --seed 1')).sees('new.txt · 9x15 · not saved');
    expect((await editor.type('k', 'Saved as')).text).not.toContain('not saved');
  });

  it('keeps the title of its own file, and a copy where the file had more', async () => {
    const titled = await (await edit(`My first board\r\nfuel: 9\r\n@ $\r\n`)).type(' ');
    expect([await saved(titled), titled.files.info('b.txt.old-1')]).toEqual([
      'My first board\nfuel: 9\n@X$\n',
      undefined,
    ]);
    const noted = await (await edit('fuel: 9 # low\n@ $\n')).type(' k', 'kept as b.txt.old-1');
    expect(noted.files.read('b.txt.old-1')).toBe('fuel: 9 # low\n@ $\n');
  });

  it('asks before it replaces another file, or one that has changed, and keeps a copy', async () => {
    const editor = await edit();
    editor.files.write('notes.txt', 'mine');
    await (await (await editor.type('v')).type('notes.txt\r', 'Replace it?')).type('\r', 'Replace it?');
    await editor.type(ESCAPE, 'Brush');
    editor.files.write('b.txt', 'changed elsewhere');
    await (await (await editor.type('k', 'other than what was opened')).type('\r', 'Replace it?')).type('y', 'Saved');
    expect(['notes.txt', 'b.txt', 'b.txt.old-1'].map((path) => editor.files.read(path))).toEqual([
      'mine',
      OPEN,
      'changed elsewhere',
    ]);
  });

  it('refuses a board that would not read back as it is', async () => {
    await (await edit('@$\n')).type(' k', 'needs a target');
    await (await edit(`@$${' '.repeat(38)}\n${`${' '.repeat(40)}\n`.repeat(14)}`)).type('\t\t\t\t45k', 'read as 15x40');
  });

  it('warns before changes that could not be kept are lost', async () => {
    const editor = await edit();
    editor.files.isReadOnly = true;
    await (await editor.type(' ', 'cannot be kept')).type('q', 'would lose your changes');
    await editor.type('k', 'the disk is read-only');
  });
});

describe('a board that is not saved', () => {
  it('comes back with its file, which undo returns to, and is gone once saved', async () => {
    const { files } = await (await edit()).type(' ', 'not saved');
    const editor = await (await play('lunar edit b.txt', { files })).sees('as you left it');
    await (await editor.type('u')).type('r');
    expect([draftsOf(editor).length, await saved(editor), draftsOf(editor)]).toEqual([1, '@    \n  X  \n    $\n', []]);
  });

  it('stays in the menu when another is begun, until it is thrown away', async () => {
    const editor = await (await (await edit()).type(' n', 'Start from')).type('\r', '9x15');
    await (await editor.type('n', /Not saved.*b\.txt/s)).type(KEY.up + BACKSPACE, 'for good?');
    expect(draftsOf(await editor.type('y'))).toEqual([]);
  });

  it('opens from the sample of version 1, whose last line was cut short, and leaves a newer file alone', async () => {
    const sample = readFileSync(fixture('lunar-draft-v1.jsonl'), 'utf8');
    const newer = sample.replaceAll('"version":1', '"version":2');
    const files = { [`${DRAFTS}/lunar-7-a.jsonl`]: `${sample}{"format":"per`, [`${DRAFTS}/lunar-8-b.jsonl`]: newer };
    const editor = await (await play('lunar edit', { files })).sees(/from a\s+newer\s+Perilune/);
    await (await editor.type('d', /Your win +5 moves/)).type('k', 'Saved as');
    expect(editor.files.read('board.txt')).toBe('fuel: 24\n@ X  \n  - $\n');
    expect(editor.files.read(`${DRAFTS}/lunar-8-b.jsonl`)).toBe(newer);
  });

  it('is named on the title screen and in the menu, with its seed', async () => {
    const editor = await (await play('lunar edit --puzzle fuel --seed 123456')).sees('Brush');
    await (await editor.type('\t50\rn', 'Start from')).type('\r', 'new board');
    await (await editor.type('n', /Not saved.*fuel puzzle, seed 123456/s)).type(ESCAPE);
    await (await editor.type('t', /Go on with your board +not saved/)).type('e', 'seed 123456');
  });
});

describe("the author's win", () => {
  const win = async (editor) => (await editor.type('p', 'Testing')).type('ssdddd', 'You won');

  it('comes back with an unsaved board, and goes into its code', async () => {
    const { files } = await win(await (await edit()).type(' '));
    const editor = await (await play('lunar edit', { files })).sees(/Your win +6 moves/);
    await editor.type('c', 'perilune open');
    const { json } = await editor.run(['perilune', 'open', editor.text, '--json']);
    expect(json.rival).toMatchObject({ outcome: 'won', moves: 6 });
  });

  it('comes back with a saved board, and never brings back what the file held before', async () => {
    const { files } = await win(await edit());
    expect((await play('lunar', { files })).text).not.toContain('not saved');
    await (await play('lunar edit b.txt', { files })).sees(/Your win +6 moves/);
    files.write('b.txt', '@  $\n');
    const editor = await (await play('lunar edit b.txt', { files })).sees(/1x4\n.*Your win +not yet/s);
    expect(draftsOf(editor)).toEqual([]);
  });

  it.each(['["s"]', '["w","d"]', '["fly"]', '7'])(
    'is dropped if its commands are %s, and the board stays',
    async (bad) => {
      const draft = readFileSync(fixture('lunar-draft-v1.jsonl'), 'utf8').replace('["s","d","d","d","d"]', bad);
      const editor = await play('lunar edit', { files: { [`${DRAFTS}/lunar-7-a.jsonl`]: draft } });
      await editor.sees(/Your win +not yet.*as you left it/s);
    },
  );
});
