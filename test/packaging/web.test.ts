import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { writePage } from '../../src/node/web/page-files.js';
import { ROOT, runNode, writeFiles } from './support.js';

const WEB = [join(ROOT, 'bin/perilune.js'), 'web'];

async function serve(env = { BROWSER: 'none' }) {
  const child = spawn(process.execPath, [...WEB, '--port', '0'], { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill());
  const [words] = await once(child.stdout, 'data');
  return new URL(/http:\S+/.exec(words)[0]);
}

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf({ hostname, port }, path, method = 'GET') {
  const [response] = await once(request({ hostname, port, path, method }).end(), 'response');
  return response.resume().statusCode;
}

describe('perilune web', () => {
  it('serves the page and its scripts on 127.0.0.1, and nothing else', async () => {
    const address = await serve();
    expect(address.hostname).toBe('127.0.0.1');
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(/main-\w+\.js/.exec(page)[0], address));
    expect(script.headers.get('content-type')).toBe('text/javascript; charset=utf-8');
    for (const path of ['/../full.js', '/%2e%2e/full.js', '/../../package.json', '/%', '/constructor', '//'])
      expect(await statusOf(address, path), path).toBe(404);
    expect(await statusOf(address, '/', 'POST')).toBe(405);
  });

  it.skipIf(process.platform === 'win32')('opens its address', async () => {
    writeFiles({ 'browser.sh': '#!/bin/sh\necho "$1" > opened\n' });
    chmodSync('browser.sh', 0o755);
    const address = await serve({ BROWSER: resolve('browser.sh') });
    await expect.poll(() => readFileSync('opened', 'utf8'), { timeout: 20_000 }).toBe(`${address}\n`);
  });

  it('says that a port is in use', async () => {
    const { port } = await serve();
    const { status, stderr } = runNode([...WEB, '--port', port]);
    expect(status).toBe(2);
    expect(stderr).toMatch(`Port ${port} is in use.`);
  });

  it('writes a page that names no other host and no absolute path', () => {
    expect(runNode([...WEB, '--out', 'a/site']).status).toBe(0);
    const links = [...readFileSync('a/site/index.html', 'utf8').matchAll(/(?:src|href|data-worker)="(.*?)"/g)];
    expect(links.length).toBeGreaterThan(3);
    for (const [, link] of links) expect(readdirSync('a/site')).toContain(link);
  });
});

describe('writing the page', () => {
  const pageOf = (files) => new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  const OLD = pageOf({ 'index.html': 'old', 'main-1.js': '1' });
  const NEW = pageOf({ 'index.html': 'new', 'main-2.js': '2' });

  it('replaces its own earlier files, and keeps the others', () => {
    writeFiles({ 'site/CNAME': 'mine' });
    writePage('site', OLD);
    writePage('site', NEW);
    expect(readdirSync('site').sort()).toEqual(['CNAME', 'index.html', 'main-2.js', 'perilune-web.json']);
    expect(readFileSync('site/index.html', 'utf8')).toBe('new');
  });

  it('knows its own files by the sample of version 1', () => {
    const receipt = readFileSync(join(ROOT, 'test/fixtures/web-receipt-v1.json'), 'utf8');
    writeFiles({ 'site/index.html': 'old', 'site/main-1.js': '1', 'site/perilune-web.json': receipt });
    writePage('site', NEW);
    expect(readdirSync('site').sort()).toEqual(['index.html', 'main-2.js', 'perilune-web.json']);
  });

  it.each(['index.html', 'perilune-web.json'])("writes nothing over somebody's %s", (name) => {
    writeFiles({ [`site/${name}`]: 'mine' });
    expect(() => writePage('site', NEW)).toThrow(/is not a file that perilune web wrote/);
    expect(readdirSync('site')).toEqual([name]);
  });

  it('neither replaces nor removes a file of its own that has been edited', () => {
    writePage('site', OLD);
    writeFiles({ 'site/main-1.js': 'edited' });
    writePage('site', NEW);
    writeFiles({ 'site/index.html': 'edited' });
    expect(() => writePage('site', OLD)).toThrow(/has been changed since/);
    for (const name of ['main-1.js', 'index.html']) expect(readFileSync(`site/${name}`, 'utf8')).toBe('edited');
  });

  it.skipIf(process.platform === 'win32')('does not write through a link', () => {
    writeFiles({ 'site/CNAME': '' });
    symlinkSync(resolve('elsewhere'), 'site/index.html');
    expect(() => writePage('site', NEW)).toThrow(/nothing was written/);
    expect(existsSync('elsewhere')).toBe(false);
  });

  it('names the cause where the folder is a file', () => {
    writeFiles({ site: '' });
    expect(() => writePage('site', NEW)).toThrow(/part of the path is a file/);
  });
});
