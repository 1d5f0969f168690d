import type { JudgedRun } from './program-faults.js';
import type { ProgramInput, RuleCase } from './rule-case.js';
import { type GameMark, markOfFault } from './test-result.js';

const UNREAD = 'no case passed, so its wording or its order of input may differ. The keys read and input adapt to that';

/** Output counts however the program ended, since many that keep every rule hang or print for ever once their input ends. */
function markCase(ruleCase: RuleCase, { run, fault }: JudgedRun, earlier: readonly GameMark[]): GameMark {
  const broken = ruleCase.faultIn(run.output);
  if (broken === undefined) return { share: 1, feedback: '' };
  if (fault && run.output.trim() === '') return markOfFault(fault);
  const isNew = fault && !earlier.some((mark) => mark.fault?.text === fault.text);
  return { share: 0, feedback: isNew ? `${broken}\n${fault.text}` : broken, fault, doubt: fault?.doubt };
}

/** Runs a student's own version of the game on each of the test's cases. */
export async function markCases(
  cases: readonly RuleCase[],
  run: (input: ProgramInput) => Promise<JudgedRun>,
): Promise<GameMark[]> {
  const marks: GameMark[] = [];
  for (const ruleCase of cases) marks.push(markCase(ruleCase, await run(ruleCase.input), marks));
  // A program that wants its input in another order may crash or loop, so a fault does not settle it.
  const isUnread =
    marks.every(({ share }) => share === 0) && marks.some(({ feedback, fault }) => feedback !== fault?.text);
  return isUnread ? marks.map((mark) => ({ ...mark, doubt: mark.doubt ?? UNREAD })) : marks;
}
