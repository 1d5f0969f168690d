// What Node's documentation says of Windows, tried with stand-ins.

import { expect, it, onTestFinished, vi } from 'vitest';
import { renameWhenFree } from '../../src/node/safe-writes.js';
import { standardOutput } from '../../src/node/streams.js';
import { hasMouse } from '../../src/node/terminal/tty.js';

it('retries a rename while another process holds the file, on Windows alone', () => {
  const busyTwice = () => {
    const fail = () => {
      throw Object.assign(new Error('busy'), { code: 'EPERM' });
    };
    return vi.fn().mockImplementationOnce(fail).mockImplementationOnce(fail);
  };
  const rename = busyTwice();
  renameWhenFree('a', 'b', 'win32', rename);
  expect(rename.mock.calls).toEqual(Array(3).fill(['a', 'b']));
  expect(() => renameWhenFree('a', 'b', 'linux', busyTwice())).toThrow('busy');
});

it('writes to a console through the stream, which keeps what is not ASCII', () => {
  const written = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => written.mockRestore());
  standardOutput(() => true).out('ÉVA');
  expect(written).toHaveBeenCalledWith('ÉVA');
});

it('asks for the mouse only where Node passes it on', () => {
  const versions = ['20.19.0', '22.16.0', '22.17.0', '23.11.0', '24.1.0', '24.2.0', '25.0.0'];
  expect(versions.filter((version) => hasMouse('win32', version))).toEqual(['22.17.0', '24.2.0', '25.0.0']);
  expect(hasMouse('linux', '20.19.0')).toBe(true);
});
