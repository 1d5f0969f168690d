import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../src/node/files.js';
import { CONFINED_IF_POSSIBLE, hasCommand } from '../grading/support.js';
import { run } from '../support/cli.js';

const PAGE = readFileSync(join(PACKAGE_ROOT, 'docs/own-tests.md'), 'utf8');

it.runIf(hasCommand('g++')).each([
  ['canvas', 'gradebook.csv', 1],
  ['moodle', 'worksheet.csv', 0],
])(
  'marks the example class from %s, as docs/own-tests.md shows',
  async (service, roster, lateDays) => {
    cpSync(join(PACKAGE_ROOT, 'examples/lunar-rover'), '.', { recursive: true });
    const flags = `--roster ${service}/${roster} --out out --json${CONFINED_IF_POSSIBLE}`;
    const { students } = (await run(`perilune grade project.yaml ${service}/submissions ${flags}`)).json;
    expect(students.map(({ tests }) => tests[1].points)).toEqual([30, 26, 30, 0]);
    expect(students.map(({ tests }) => tests[2].status)).toEqual(Array(4).fill('missing'));
    expect(students.map(({ tests }) => tests[0].points)).toEqual([50, 43.33, 50, 0]);
    expect(students[1].tests[0].checks).toMatchObject({ 'invalid-file': 'failed', 'fuel-cap': 'failed' });
    expect(students[2].points).toBe(80 - 8 * lateDays);
    expect(students[3].tests[0].status).toBe('error');
    expect(students[2].late).toBe(lateDays > 0);
    expect(PAGE).toContain(readFileSync('project.yaml', 'utf8'));
    expect(PAGE).toContain(students[1].tests[1].feedback.replace(/^/gm, '  '));
  },
  180_000,
);
