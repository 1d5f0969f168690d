// Tunes V8 for a game on a screen: for a quick first frame, and then for a small heap.

import { setFlagsFromString } from 'node:v8';

/** While a flag is changed V8 rejects all saved bytecode, Node's own included. So what Ink needs is loaded first. */
const NEEDED_BY_INK = ['assert', 'child_process', 'module', 'os', 'perf_hooks'];
const OPTIMISERS = ['opt', 'wasm-tier-up', 'wasm-dynamic-tiering'];
/** The heap flag stays changed for good, so it is set only once the game has loaded its modules. */
const FRAMES_BEFORE_HEAP_FLAG = 150;

let frames = 0;

/**
 * V8's optimising compilers would compete with the first frame, and finish too late to help it.
 * Pausing them saves about 25 ms of processor time, and 4 to 8 ms by the clock when a second core is free.
 */
export function pauseOptimisers(): void {
  for (const name of NEEDED_BY_INK) process.getBuiltinModule(name);
  for (const flag of OPTIMISERS) setFlagsFromString(`--no-${flag}`);
}

/** Resumes the optimisers after the first frame, and later limits the growth of the heap. */
export function countFrame(): void {
  frames++;
  if (frames === 1) for (const flag of OPTIMISERS) setFlagsFromString(`--${flag}`);
  // Frames make much garbage. Letting the heap grow less takes the peak of a long game at 200x50 from 143 MB to 119.
  if (frames === FRAMES_BEFORE_HEAP_FLAG) setFlagsFromString('--heap-growing-percent=40');
}
