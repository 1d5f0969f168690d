import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { packTar } from 'modern-tar';
import { readSubmissions } from '../../src/node/grading/submissions.js';
import { write } from '../support/cli.js';

/** A course whose assignment has these tests, each as `{ script: 'route.txt' }`. */
export function asking(tests, build = undefined, roster = undefined) {
  const read = [tests].flat().flatMap(Object.entries);
  return { assignment: { build, tests: read.map(([kind, target]) => ({ kind, target })) }, roster };
}

export const ROUTE = asking({ script: 'route.txt' });

export const numbered = (count, entryOf) => Object.fromEntries(Array.from({ length: count }, (_, at) => entryOf(at)));

export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([path, data]) => [path, typeof data === 'string' ? strToU8(data) : data]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: '2020-01-02', ...options }));
}

/** A .tar.gz. An entry that is an object is a header, such as a link's. */
export async function tarOf(files) {
  const entries = Object.entries(files).map(([name, body]) =>
    typeof body === 'string' ? { header: { name, size: body.length }, body } : { header: { name, size: 0, ...body } },
  );
  return gzipSync(await packTar(entries));
}

export function fromZip(zip, course = ROUTE) {
  write({ 'class.zip': zip });
  return readSubmissions('class.zip', course);
}

export function fromFolder(files, course = ROUTE) {
  write(Object.fromEntries(Object.entries(files).map(([path, content]) => [`class/${path}`, content])));
  return readSubmissions('class', course);
}

export const SOURCES = [
  ['a folder', fromFolder],
  ['a zip', (files, course) => fromZip(zipOf(files), course)],
];

const textsOf = (files) => Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]));

/** Its work with each file as text, or the reason why it cannot be read. */
export async function workOf(handIn) {
  const opened = await handIn.open();
  if (!opened.ok) return opened.reason;
  const { files, otherReadings, doubts } = opened.value;
  return { files: textsOf(files), otherReadings: otherReadings.map((one) => [textsOf(one.files), one.doubt]), doubts };
}

/** Its files by path, or the reason why they cannot be read. */
export async function contentOf(handIn) {
  const work = await workOf(handIn);
  return work.files ?? work;
}

export async function contentsOf(handIns) {
  return Object.fromEntries(await Promise.all(handIns.map(async (one) => [one.student, await contentOf(one)])));
}
