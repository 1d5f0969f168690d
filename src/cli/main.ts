import { processContext } from './context.js';
import { type Bin, runProgram } from './program.js';

export async function main(bin: Bin): Promise<void> {
  process.exitCode = await runProgram(bin, process.argv.slice(2), processContext());
}
