// Runs a command from the source, on Ink and its packages as they come.

import { processContext } from '../../src/cli/context.js';
import { runProgram } from '../../src/cli/program.js';

process.exitCode = await runProgram('perilune', process.argv.slice(2), processContext());
