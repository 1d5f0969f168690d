import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BY_TOUCH, ON_A_PAGE } from '../../src/web/wording.js';
import { ROOT } from '../packaging/support.js';

const paths = ['src', 'boards'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
);
const shared = paths
  .filter((path) => /\.(ts|json)$/.test(path) && !/web|terminal|editor|grading/.test(path))
  .map((path) => readFileSync(join(ROOT, path), 'utf8'))
  .join('\n');

it('has in the shared sentences every phrase that the page rewords', () => {
  expect([...ON_A_PAGE, ...BY_TOUCH].map(([phrase]) => phrase).filter((phrase) => !phrase.test(shared))).toEqual([]);
});
