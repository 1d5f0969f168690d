import { percent, printable } from '../../core/text.js';
import type { Assignment } from '../assignment.js';
import type { StudentResult } from '../mark-class.js';
import { FULL_MARK } from '../marks.js';
import { type ClassMarks, nameAndId, percentOf } from './class-marks.js';

const BANDS = 10;
const BAR_WIDTH = 40;
const COLUMN_WIDTH = 9;
const LISTED_TESTS = 3;

function cells(texts: readonly string[]): string {
  return texts.map((text) => text.padStart(COLUMN_WIDTH)).join('');
}

/** The name comes last, where its width cannot bend the columns. */
function studentLines({ student, points, tests, reviewReasons }: StudentResult): string[] {
  const marks = tests.map((test) =>
    ['missing', 'timeout', 'error'].includes(test.status) ? test.status : test.points.toFixed(2),
  );
  return [
    `${cells([...marks, points.toFixed(2)])}  ${nameAndId(student)}${student.late ? ', late' : ''}`,
    ...reviewReasons.map((reason) => `${cells([''])}${printable(reason)}`),
  ];
}

function histogram(marks: readonly number[]): string[] {
  const size = FULL_MARK / BANDS;
  const counts = Array.from(
    { length: BANDS },
    (_, band) => marks.filter((mark) => Math.min(BANDS - 1, Math.floor(mark / size)) === band).length,
  );
  const scale = Math.min(1, BAR_WIDTH / Math.max(...counts));
  const line = (count: number, band: number): string =>
    `${`${band * size}-${band === BANDS - 1 ? FULL_MARK : (band + 1) * size - 1}%`.padStart(COLUMN_WIDTH)} ${String(count).padStart(4)} ${'#'.repeat(Math.ceil(count * scale))}`.trimEnd();
  return counts.map(line).reverse();
}

function spreadLines(handedIn: readonly StudentResult[], assignment: Assignment): string[] {
  const marks = handedIn.map((result) => percentOf(result, assignment)).sort((a, b) => a - b);
  const at = (place: number): number => marks[place] ?? 0;
  const figures = {
    lowest: at(0),
    median: (at((marks.length - 1) >> 1) + at(marks.length >> 1)) / 2,
    mean: marks.reduce((sum, mark) => sum + mark, 0) / marks.length,
    highest: at(marks.length - 1),
  };
  const words = Object.entries(figures).map(([name, mark]) => `${name} ${percent(mark / FULL_MARK)}`);
  return [`Marks of the ${marks.length} who handed in: ${words.join(', ')}.`, ...histogram(marks)];
}

function hardestLines(handedIn: readonly StudentResult[], { tests }: Assignment): string[] {
  const counts = tests.map(({ name }, index) => {
    const statuses = handedIn.map((result) => result.tests[index]?.status);
    const short = statuses.filter((status) => status !== 'passed').length;
    return { name, short, none: short - statuses.filter((status) => status === 'partial').length };
  });
  const hardest = counts
    .filter(({ short }) => short > 0)
    .sort((a, b) => b.none - a.none || b.short - a.short)
    .slice(0, LISTED_TESTS);
  const lines = hardest.map(
    ({ name, short, none }) => `  ${printable(name)}: ${none} earned nothing, and ${short - none} a part`,
  );
  return lines.length > 0
    ? ['The tests that most students failed:', ...lines]
    : ['Everyone who handed in passed every test.'];
}

/** Every student's points, with those who need a look last. It ends with how the class did. */
export function classTable({ assignment, results }: ClassMarks): string {
  const { title, tests, maxPoints } = assignment;
  const doubtful = results.filter(({ reviewReasons }) => reviewReasons.length > 0);
  const handedIn = results.filter(({ student }) => student.handIn);
  const sections = [
    [
      `${printable(title)}, out of ${maxPoints}`,
      ...tests.map(({ name, points }, index) => `  ${index + 1}. ${printable(name)} (${points})`),
    ],
    [
      `${cells([...tests.map((_, index) => `${index + 1}.`), 'total'])}  student`,
      ...results.filter(({ reviewReasons }) => reviewReasons.length === 0).flatMap(studentLines),
    ],
    doubtful.length > 0
      ? [
          `Please look at ${doubtful.length === 1 ? 'this one' : `these ${doubtful.length}`}:`,
          ...doubtful.flatMap(studentLines),
        ]
      : [],
    ...(handedIn.length > 0 ? [spreadLines(handedIn, assignment), hardestLines(handedIn, assignment)] : []),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
