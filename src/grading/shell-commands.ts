import type { Assignment } from './assignment.js';

/** What ends one command of a shell line and begins the next. */
const SEPARATORS = /[;|\n`(){}]|(?<![<>])&/;
/** What may stand before the name of a command. */
const LEAD_IN = /^(?:if|then|elif|else|do|while|until|!|exec|env|time|nice|\w+=.*)$/;

export function runsPrograms({ tests }: Assignment): boolean {
  return tests.some(({ kind }) => kind !== 'script');
}

/** The commands that an assignment's build and tests call, by a bare name or by an absolute path. */
export function commandsNamedIn({ build = '', tests }: Assignment): string[] {
  const lines = [build, ...tests.filter(({ kind }) => kind !== 'script').map(({ target }) => target)];
  const names = lines
    .flatMap((line) => line.split(SEPARATORS))
    .flatMap((command) => command.split(/\s+/).find((word) => word !== '' && !LEAD_IN.test(word)) ?? []);
  return [...new Set(names.filter((name) => /^(?:\w[\w.+-]*|\/[\w./+-]+)$/.test(name)))];
}
