import { resolve } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { copyFromProject } from './support.js';

// pnpm shows a project only the packages that it declares. The test's folder sees none at all.
const withoutOurSource = {
  name: 'without-our-source',
  setup: (build) => build.onResolve({ filter: /\/src\// }, ({ path }) => ({ path, external: true })),
};

it("finds the packages that the shims wrap among Ink's own", async () => {
  copyFromProject('scripts/ink-shims');
  const { inkShims } = await import('../../scripts/plugins.js');
  const { metafile } = await build({
    stdin: { contents: "export * from '@alcalzone/ansi-tokenize'; export { default } from 'string-width';" },
    absWorkingDir: resolve('.'),
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
    plugins: [inkShims, withoutOurSource],
  });
  const bundled = Object.keys(metafile.inputs).join('\n');
  expect(bundled).toMatch(/^scripts\/ink-shims\/ansi-tokenize\.js$/m);
  expect(bundled).toContain('node_modules/@alcalzone/ansi-tokenize/');
});
