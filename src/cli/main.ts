// The entry point of the three commands.

import { processContext } from './context.js';
import type { Bin } from './program.js';
import { runProgram } from './program.js';

/** Which of them was run. `bin/launch.js` hands it to the bundle. */
declare const BIN: Bin;

process.exitCode = await runProgram(BIN, process.argv.slice(2), processContext());
