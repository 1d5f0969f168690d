import { wrap } from '../../core/numbers.js';
import type { Binding } from '../bindings.js';
import { pickBinding, rowBinding } from '../choices.js';
import { type CodeRequest, codeBindings } from './code-prompt.js';
import type { PageState } from './page.js';

/** The choice among `count` games. `done` is given the index of one. */
export class PickerState implements PageState {
  chosen = 0;

  constructor(
    private readonly count: number,
    private readonly done: (answer: number | CodeRequest) => void,
  ) {}

  bindings(): Binding[] {
    const { chosen, count, done } = this;
    return [
      rowBinding((step) => (this.chosen = wrap(chosen + step, count))),
      pickBinding(done),
      { keys: ['enter'], does: 'play', run: () => done(chosen) },
      ...codeBindings(done),
      { keys: Array.from({ length: count }, (_, index) => `${index + 1}`), run: ({ name }) => done(Number(name) - 1) },
    ];
  }
}
