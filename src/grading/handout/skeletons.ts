// The sources that students start from, under the names that an assignment's commands use.

import type { Assignment, Test } from '../assignment.js';
import type { ProgramGuide } from '../game-grading.js';
import { lastPart } from '../hand-ins/wanted.js';
import { commandsIn, pathsNamedIn } from '../shell-words.js';

const CPP_SOURCE = /\.(?:cpp|cc|cxx)$/;
const CPP_COMPILER = /\+\+(?:-\d+)?$/;
/** Holds the skeletons that the assignment's commands would trip over. */
const SPARE_FOLDER = 'skeletons';
const EMPTY_SOURCE = '// Your code goes here.\n';
const EMPTY_PROGRAM = `${EMPTY_SOURCE}int main() {}\n`;

/** One call of a C++ compiler. */
interface Compiling {
  readonly product: string;
  readonly sources: readonly string[];
}

function withoutDot(word: string): string {
  return word.replace(/^\.\//, '');
}

function stemOf(path: string): string {
  return path.replace(/\.\w+$/, '');
}

function compilingsIn(line: string): Compiling[] {
  return commandsIn(line)
    .filter(([name = '', ...rest]) => CPP_COMPILER.test(name) && !rest.includes('-c'))
    .map((words) => {
      const product = withoutDot(words.includes('-o') ? (words[words.indexOf('-o') + 1] ?? '') : 'a.out');
      const sources = words.filter((word) => CPP_SOURCE.test(word)).map(withoutDot);
      return { product, sources: sources.map((path) => path.replace(/\*+/, stemOf(lastPart(product)))) };
    });
}

function mainOf({ product, sources }: Compiling): string | undefined {
  const named = (stem: string): string | undefined => sources.find((path) => stemOf(lastPart(path)) === stem);
  return named('main') ?? named(stemOf(lastPart(product))) ?? sources[0];
}

/** The programs of the hand-in that a command starts, such as `./solve`. */
function programsIn(command: string): string[] {
  const names = commandsIn(command).map(([name = '']) => name);
  return names.filter((name) => /^[\w.].*\//.test(name) && !/\.(?:py|sh)$/.test(name)).map(withoutDot);
}

export function guideOf({ game, kind, flags }: Test): ProgramGuide | undefined {
  return kind === 'solver' || kind === 'bot' ? game?.guideFor?.(kind, flags) : undefined;
}

export class Skeletons {
  readonly texts = new Map<string, string>();
  /** The paths of each test's skeletons. */
  readonly ofTest = new Map<Test, string[]>();
  /** The tests whose commands run none of their skeletons. */
  readonly unserved: Test[] = [];
  private readonly build: string;

  constructor(private readonly assignment: Assignment) {
    this.build = assignment.build ?? '';
    for (const test of assignment.tests) this.addFor(test);
    for (const compiling of compilingsIn(this.build)) this.addOtherSources(compiling);
    this.addMakefile();
  }

  private isGiven(path: string): boolean {
    return this.assignment.files.some((file) => file.path.toLowerCase() === path.toLowerCase());
  }

  private addFor(test: Test): void {
    const guide = guideOf(test);
    if (!guide) return;
    const module = /\bpython\S* (?:-\w )*-m (\w+)/.exec(test.target)?.[1];
    const python = module ? `${module}.py` : pathsNamedIn(test.target).findLast((path) => path.endsWith('.py'));
    const cpp = this.cppSourceOf(test);
    const stem = stemOf(python ?? cpp ?? `${test.game?.name}-${test.kind}`);
    const buildsEverySource = /\*\.c/.test(this.build + test.target);
    const paths = [
      this.add(python ?? `${stem}.py`, guide.python, test),
      this.add(cpp ?? (buildsEverySource ? `${SPARE_FOLDER}/${lastPart(stem)}.cpp` : `${stem}.cpp`), guide.cpp, test),
    ];
    this.ofTest.set(test, paths);
    if (!paths.some((path) => path === python || path === cpp)) this.unserved.push(test);
  }

  private cppSourceOf({ target }: Test): string | undefined {
    const programs = programsIn(target);
    const compiling = compilingsIn(`${this.build}\n${target}`).find(({ product }) => programs.includes(product));
    if (!compiling) return programs[0] && `${stemOf(programs[0])}.cpp`;
    const own = { ...compiling, sources: compiling.sources.filter((path) => !this.isGiven(path)) };
    return mainOf(own);
  }

  /** Gives the path that the text got. A name may be taken, or lead out of the folder. */
  private add(wanted: string, text: string, { game, kind }: Test): string {
    const isFree = (path: string): boolean => !this.isGiven(path) && (this.texts.get(path) ?? text) === text;
    const spare = `${SPARE_FOLDER}/${game?.name}-${kind}${wanted.slice(stemOf(wanted).length)}`;
    const path = isPlain(wanted) && isFree(wanted) ? wanted : spare;
    this.texts.set(path, text);
    return path;
  }

  /** One missing source would fail the whole build, and so every skeleton in C++. */
  private addOtherSources(compiling: Compiling): void {
    const main = mainOf(compiling);
    const hasMain = compiling.sources.some((path) => this.textOf(path)?.includes('main('));
    for (const path of compiling.sources.filter((one) => isPlain(one) && this.textOf(one) === undefined))
      this.texts.set(path, path === main && !hasMain ? EMPTY_PROGRAM : EMPTY_SOURCE);
  }

  private textOf(path: string): string | undefined {
    const given = this.assignment.files.find((file) => file.path === path);
    return given ? new TextDecoder().decode(given.bytes) : this.texts.get(path);
  }

  /** `make` knows by itself how to make `solve` from `solve.cpp`. */
  private addMakefile(): void {
    const programs = this.assignment.tests.flatMap(({ target }) => programsIn(target));
    const made = new Set(programs.filter((name) => this.texts.has(`${name}.cpp`)));
    const usesMake = commandsIn(this.build).some(([name]) => name === 'make');
    if (usesMake && made.size > 0 && !this.isGiven('Makefile'))
      this.texts.set('Makefile', `all: ${[...made].join(' ')}\n`);
  }
}

function isPlain(path: string): boolean {
  return path.split('/').every((part) => /^[\p{L}\p{N}_][\p{L}\p{N}_ .+-]*$/u.test(part));
}
