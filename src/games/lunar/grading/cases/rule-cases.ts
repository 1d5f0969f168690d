import { accept, type Checked } from '../../../../core/checked.js';
import type { CaseKeys, RuleCase } from '../../../../grading/game-grading.js';
import { mismatchIn } from './compare.js';
import { type Drive, driveOf } from './drive.js';
import { inputOf, parseTemplate } from './input.js';
import { PLANS } from './plans.js';
import { gaugePatterns, readingsIn } from './readings.js';
import { faultInWords } from './words.js';

function caseOf(drive: Drive, template: string, pattern: RegExp): RuleCase {
  return {
    name: drive.rule,
    input: inputOf(drive, template),
    faultIn(output: string): string | undefined {
      const mismatch = mismatchIn(drive, readingsIn(output, pattern));
      return mismatch && faultInWords(drive, mismatch);
    },
  };
}

/** The cases that test a student's own Lunar Rover. `input` and `read` adapt them to another hand-out. */
export function ruleCases(keys: CaseKeys): Checked<RuleCase[]> {
  const template = parseTemplate(keys.input);
  if (!template.ok) return template;
  const patterns = gaugePatterns(keys.read);
  if (!patterns.ok) return patterns;
  return accept(PLANS.map(driveOf).map((drive) => caseOf(drive, template.value, patterns.value[drive.gauge])));
}
