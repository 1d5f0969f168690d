import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../src/node/files.js';
import { hasBubblewrap } from '../grading/support.js';
import { hasBash, shell } from '../support/cli.js';

const hasTools =
  hasBubblewrap && hasBash && spawnSync('bash', ['-c', 'g++ --version && python3 --version']).status === 0;

it.skipIf(!hasTools)(
  'runs the examples of docs/grading.md, which print what the page shows',
  async () => {
    const page = readFileSync(join(PACKAGE_ROOT, 'docs/grading.md'), 'utf8');
    const blocks = (kind) =>
      [...page.matchAll(new RegExp(`\`\`\`${kind}\\n(.*?)\\n\`\`\``, 'gs'))].map(([, text]) => text);
    cpSync(join(PACKAGE_ROOT, 'examples/course'), '.', { recursive: true });
    const { status, out, err } = await shell(`set -e\n${blocks('sh').join('\n')}`);
    expect({ status, err }).toMatchObject({ status: 0 });
    expect(blocks('text')).toHaveLength(9);
    for (const shown of blocks('text')) expect(out).toContain(shown);
  },
  180_000,
);
