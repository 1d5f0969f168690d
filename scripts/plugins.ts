// What the bundles of the commands do differently from a plain bundle.

import { isBuiltin } from 'node:module';
import type { Plugin } from 'esbuild';

/** Commander loads this for subcommands that are programs, which Perilune has none of. It takes milliseconds. */
const ON_FIRST_USE = ['child_process'];

/** Node's own modules come through `require`, when the code that needs them first runs. */
export const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path }) =>
      isBuiltin(path) ? { path: path.replace('node:', ''), namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => {
      const load = `loadBuiltin('node:${path}')`;
      return {
        contents: `module.exports = ${ON_FIRST_USE.includes(path) ? `new Proxy({}, { get: (_, name) => ${load}[name] })` : load};`,
      };
    });
  },
};

export function leaveOut(filter: RegExp): Plugin {
  return { name: 'leave-out', setup: (build) => build.onResolve({ filter }, ({ path }) => ({ path, external: true })) };
}
