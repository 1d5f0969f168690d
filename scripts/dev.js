// node --import ./scripts/dev.js src/cli/bundles/grading.ts [ARGUMENTS], which is `npm run dev`, runs `perilune` from its source.
// Node loads this file in every thread. `--import tsx` would not do: under Node 20 it leaves out worker threads.

import { fileURLToPath } from 'node:url';
import { register } from 'tsx/esm/api';

register({ tsconfig: fileURLToPath(new URL('../tsconfig.json', import.meta.url)) });

// A bundle gets the command's name from bin/launch.js.
globalThis.BIN = 'perilune';
