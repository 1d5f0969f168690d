import { chmodSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { boardFileAt, saveBoard } from '../../../src/games/lunar/play/editor/board-file.js';
import { DraftKeeper, Drafts } from '../../../src/games/lunar/play/editor/drafts.js';
import { diskFiles } from '../../../src/node/files.js';
import { isStillRunning } from '../../../src/node/processes.js';
import { testMachine } from '../../support/machine.js';

const board = { name: 'mine', cells: ['  $'] };

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'perilune-editor-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

describe("the editor's files on a real disk", () => {
  it('leaves a read-only file as it is', () => {
    const path = join(newFolder(), 'mine.txt');
    writeFileSync(path, '@-$\n');
    chmodSync(path, 0o444);
    expect(saveBoard(diskFiles, boardFileAt(diskFiles, path), board).reason).toContain('is read-only');
    expect(readFileSync(path, 'utf8')).toBe('@-$\n');
  });

  it("offers another editor's draft only once it is older than the machine's start", () => {
    const system = { ...testMachine(diskFiles), processId: process.ppid, isRunning: isStillRunning };
    const drafts = new Drafts(system, newFolder());
    const keeper = new DraftKeeper(drafts, undefined);
    keeper.keep({ board });
    expect(drafts.list().drafts).toEqual([]);
    utimesSync(keeper.path, 1, 1);
    expect(drafts.list().drafts).toMatchObject([{ board }]);
  });
});
