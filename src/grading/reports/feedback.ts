import { printable } from '../../core/text.js';
import type { Assignment, Visibility } from '../assignment.js';
import type { Student } from '../hand-in.js';
import type { StudentResult } from '../mark-class.js';
import type { TestResult } from '../test-result.js';
import { nameAndId, outOf } from './class-marks.js';

const NAME_LENGTH = 80;

function testLines({ name, points, maxPoints, status, feedback }: TestResult, isHidden: boolean): string {
  const lines = isHidden ? ['The details of this test are hidden.'] : feedback.split('\n');
  return [
    `${printable(name)}: ${outOf(points, maxPoints)}, ${status}`,
    ...lines.map((line) => `  ${printable(line)}`.trimEnd()),
  ].join('\n');
}

/** What one student is told. Only the tests of the `shown` visibilities have their details. */
export function feedbackText(result: StudentResult, assignment: Assignment, shown: readonly Visibility[]): string {
  const { student, points, tests } = result;
  const total = `${nameAndId(student)}: ${outOf(points, assignment.maxPoints)}${student.late ? ', handed in late' : ''}`;
  const parts = tests.map((test, index) =>
    testLines(test, !shown.some((visibility) => visibility === assignment.tests[index]?.visibility)),
  );
  return `${[`${printable(assignment.title)}\n${total}`, ...parts].join('\n\n')}\n`;
}

/** A name for each student's file that any system takes, that stays in its folder, and that no other has in any letter case. */
export function feedbackNames(students: readonly Student[]): string[] {
  const taken = new Set<string>();
  return students.map(({ student, id }) => {
    const written = id === null || id === student ? student : `${student}-${id}`;
    const plain = [...written.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '')].slice(-NAME_LENGTH).join('');
    const base = /^(?:con|prn|aux|nul|com\d|lpt\d|)$/i.test(plain) ? `student-${plain}` : plain;
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base}-${copy}`;
    taken.add(name.toLowerCase());
    return `${name}.txt`;
  });
}
