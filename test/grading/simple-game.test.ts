import { expect, it } from 'vitest';
import { Session } from '../../src/core/session.js';
import { dispersal } from '../../src/games/dispersal/rules/rules.js';
import { dispersalProtocol } from '../../src/games/dispersal/script/protocol.js';
import { TaskBook } from '../../src/grading/assignment.js';
import { readAssignment } from '../../src/grading/assignment-file.js';
import { attemptByScript } from '../../src/grading/attempt.js';
import { defineGrading } from '../../src/grading/game-grading.js';
import { ScriptBatch } from '../../src/grading/mark-scripts.js';
import { markAttempt } from '../../src/grading/marks.js';
import { MemoryFiles } from '../support/memory-files.js';

const SIMPLE = defineGrading({
  name: 'simple',
  prepareTask: () => ({
    protocol: dispersalProtocol,
    session: Session.start(dispersal, {
      start: [
        [0, 0],
        [0, 90],
      ],
    }),
    passingOutcome: 'finished',
    assess: () => ({ share: 0.5 }),
  }),
});
const files = new MemoryFiles({ a: 'finish', 'a.yaml': 'tests: [{ name: A, game: simple, script: a }]' });

it('marks the scripts of a game that gives only its name and its task', () => {
  expect([...new ScriptBatch(SIMPLE, ['a'], {}, files).results()]).toMatchObject([{ name: 'a', points: 50 }]);
});

it('sets such a game in an assignment, with the outcome as its feedback', () => {
  const [test] = readAssignment(files, 'a.yaml', [SIMPLE]).tests;
  const [task] = new TaskBook(files).tasksOf(test, 'student');
  expect(markAttempt(attemptByScript(task, 'finish'), test)).toMatchObject({
    share: 0.5,
    feedback: 'Result: finished, after 50 moves.',
  });
});
