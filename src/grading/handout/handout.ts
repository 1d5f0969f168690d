// `perilune handout`: what students get of an assignment. It is written afresh from the values that were read, so no
// comment or anchor of the instructor's file can reach it.

import { InputError } from '../../core/checked.js';
import { displayPath } from '../../core/files.js';
import { quote } from '../../core/text.js';
import { type Assignment, type TaskBook, type Test, toHundredths } from '../assignment.js';
import type { GivenFile } from '../given-files.js';
import type { HandInFile } from '../hand-ins/hand-in.js';
import { lastPart, scriptMatcher } from '../hand-ins/wanted.js';
import { yamlText } from '../yaml-file.js';
import { ASSIGNMENT_NAME, handoutPage } from './page.js';
import { hiddenFilesOf, isHidden, playsByProgram, SecretSeeds } from './secrets.js';
import { Skeletons } from './skeletons.js';

/** New seeds begin with the first of these that is not itself a secret. */
const NEW_WORDS = ['practice', 'trial', 'warm-up', 'rehearsal'];
const SEED_TRIES = 200;
const EASY_SEEDS = 'a seed of fewer than 4 characters is easy to guess. Give solvers and bots longer ones.';
const EXPOSE_STAYS = 'the folders of expose are not in the hand-out. Tell students what to install.';

export interface HandoutParts {
  readonly book: TaskBook;
  /** Whether that is the path of the instructor's own YAML file. */
  isAssignmentFile(path: string): boolean;
  readBoard(path: string): string;
}

function encoded(path: string, text: string): HandInFile {
  return { path, bytes: new TextEncoder().encode(text) };
}

function unservedWarning({ name }: Test): string {
  return `the command of ${quote(name)} does not run its skeleton. It names no Python or C++ file of its own.`;
}

export class Handout {
  readonly files: readonly HandInFile[];
  /** The instructor's files that students do not get. */
  readonly withheld: readonly GivenFile[];
  readonly warnings: string[] = [];
  private readonly secrets: SecretSeeds;
  private readonly newWord: string;
  private readonly reseeded = new Set<Test>();
  private readonly boards: HandInFile[] = [];
  private seedsTried = 0;

  constructor(
    private readonly original: Assignment,
    private readonly parts: HandoutParts,
  ) {
    this.secrets = new SecretSeeds(original);
    this.newWord = NEW_WORDS.find((word) => !this.secrets.followFrom(`${word}-1`)) ?? 'new';
    const hidden = hiddenFilesOf(original);
    this.withheld = original.files.filter((file) => hidden.includes(file) || parts.isAssignmentFile(file.source));
    this.files = this.filesOf(this.openAssignment());
    if (this.secrets.areEasyToGuess) this.warnings.push(EASY_SEEDS);
    if (original.exposed.length > 0) this.warnings.push(EXPOSE_STAYS);
  }

  private openAssignment(): Assignment {
    const { original } = this;
    const tests = original.tests.filter((test) => !isHidden(test)).map((test, at) => this.openTest(test, at));
    if (tests.length === 0)
      throw new InputError('Every test is hidden, so there is nothing to hand out. Add one that students may run.');
    const files = original.files.filter((file) => !this.withheld.includes(file));
    for (const file of files) this.checkFile(file);
    const build = original.build && this.openCommand(original.build, 'the build');
    return { ...original, title: this.scrubbed(original.title), build, files, tests };
  }

  private openTest(test: Test, at: number): Test {
    const name = this.secrets.standIn(test.name) ? `${this.scrubbed(test.name)} (${at + 1})` : test.name;
    const seed = this.openSeed(test);
    const target = this.openCommand(test.target, `the test ${quote(test.name)}`);
    const board = test.board && this.addBoard(test.board, at);
    const written = { ...test.written, name, seed, board, ...(test.kind !== 'manual' && { [test.kind]: target }) };
    const open = { ...test, name, seed, target, board, written };
    if (seed !== test.seed) this.reseeded.add(open);
    return open;
  }

  private openSeed(test: Test): string | undefined {
    if (test.seed === undefined || !this.secrets.followFrom(test.seed)) return test.seed;
    if (!playsByProgram(test))
      this.warnings.push(
        `the seed of ${quote(test.name)} would give away that of a solver, a bot or a hidden test, so the hand-out has another. Students cannot write that script without it: give it a seed of its own.`,
      );
    for (let tries = 0; tries < SEED_TRIES; tries++) {
      const seed = `${this.newWord}-${++this.seedsTried}`;
      const rounds = Array.from({ length: test.games }, (_, index) => index + 1);
      const canBeWon = (round: number): boolean => this.parts.book.otherTask({ ...test, seed }, '', round).ok;
      if (!this.secrets.followFrom(seed) && rounds.every(canBeWon)) return seed;
    }
    throw test.fault('seed', 'no other seed was found on which every game can be won. Use puzzle, or leave out from.');
  }

  private scrubbed(text: string): string {
    return this.secrets.replacedIn(text, this.newWord);
  }

  /** A seed that is an argument can be replaced. One within a file's name cannot, since students must use that name. */
  private openCommand(command: string, place: string): string {
    const open = command.replace(/(?<=[\s=])["']?[^\s"'./;&|]+["']?(?=[\s;&|]|$)/g, (word) => this.scrubbed(word));
    if (this.secrets.standIn(open)) throw this.leak(place);
    return open;
  }

  private checkFile({ path, source, bytes }: GivenFile): void {
    if (path.toLowerCase() === ASSIGNMENT_NAME)
      throw new InputError(`${displayPath(source)} has the name of the hand-out's own assignment. Rename it.`);
    if (this.secrets.standIn(`${path}\n${new TextDecoder().decode(bytes)}`)) throw this.leak(displayPath(source));
  }

  private leak(place: string): InputError {
    return new InputError(
      `The seed of a solver, a bot or a hidden test also stands in ${place}, which students would get. Take it out, or choose another seed.`,
    );
  }

  /** A board's name or its comments may hold a seed. It must not pass for a student's script, either. */
  private addBoard(source: string, at: number): string {
    const plain = `boards/${at + 1}/${this.scrubbed(lastPart(source.replaceAll('\\', '/')))}`;
    const isLikeScript = this.original.tests.some(
      ({ kind, target }) => kind === 'script' && scriptMatcher(target)(plain),
    );
    const path = isLikeScript ? `${plain}.board` : plain;
    this.boards.push(encoded(path, this.scrubbed(this.parts.readBoard(source))));
    return path;
  }

  private filesOf(assignment: Assignment): HandInFile[] {
    const { title, files, latePenalty, build, tests } = assignment;
    const skeletons = new Skeletons(assignment);
    this.warnings.push(...skeletons.unserved.map(unservedWarning));
    const otherPoints = toHundredths(this.original.tests.filter(isHidden).reduce((sum, { points }) => sum + points, 0));
    const paths = files.map(({ path }) => path);
    const keys = {
      title,
      files: paths.length > 0 ? paths : undefined,
      'late-penalty': latePenalty || undefined,
      build,
    };
    const pageName = paths.some((path) => /^readme\.md$/i.test(path)) ? 'README-tests.md' : 'README.md';
    return [
      encoded(ASSIGNMENT_NAME, yamlText({ ...keys, tests: tests.map(({ written }) => written) })),
      encoded(pageName, handoutPage({ assignment, skeletons, reseeded: this.reseeded, otherPoints })),
      ...this.boards,
      ...files,
      ...[...skeletons.texts].map(([path, text]) => encoded(path, text)),
    ];
  }
}
