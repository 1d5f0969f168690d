import { spawnSync } from 'node:child_process';
import { run, write } from '../support/cli.js';

const TRIAL = ['--unshare-pid', '--unshare-net', '--ro-bind', '/', '/', '--proc', '/proc', 'true'];
export const bubblewrapWorksFor = (options) => spawnSync('bwrap', TRIAL, { cwd: '/', ...options }).status === 0;
export const hasBubblewrap = bubblewrapWorksFor({});
export const isRoot = process.getuid?.() === 0;
/** The tests' own programs are harmless, so they run on a machine that cannot confine them too. */
export const CONFINED_IF_POSSIBLE = hasBubblewrap ? '' : ' --unconfined';
export const hasCommand = (name) => spawnSync(name, ['--version']).status === 0;

export const BOARD = '      \n    $ \n      \n';
export const ROUTE = 'game: lunar, board: b.txt, from: "1,0"';

/** Writes an assignment of these tests, each given as the keys of a YAML mapping. */
export function assign(tests, top = '') {
  const list = [tests].flat().map((keys, index) => `  - { name: Test ${index + 1}, ${keys} }\n`);
  write({ 'b.txt': BOARD, 'a.yaml': `title: Project 3\n${top}tests:\n${list.join('')}` });
}

/** Marks `work`, whose keys are paths in the folder of hand-ins, and gives the students by name. */
export async function mark(tests, work, top = '', flags = CONFINED_IF_POSSIBLE) {
  assign(tests, top);
  write(Object.fromEntries(Object.entries(work).map(([path, text]) => [`in/${path}`, text])));
  const { json, err } = await run(`perilune grade a.yaml in --json${flags}`).then((ran) =>
    ran.status ? { err: ran.err } : ran,
  );
  if (!json) throw new Error(err);
  return Object.fromEntries(json.students.map((one) => [one.student, { ...one, ...one.tests[0], total: one.points }]));
}
