// What a hand-out must not give away: the seeds that programs are marked on, and the files of hidden tests.

import picomatch from 'picomatch';
import { type Assignment, STUDENT_PLACEHOLDER, type Test } from '../assignment.js';
import type { GivenFile } from '../given-files.js';
import { lastPart } from '../hand-ins/wanted.js';

/** A shorter seed, such as 4, stands in many a text by chance. */
const LEAST_TELLING = 4;
/** A seed this long is no part of another word by chance. */
const LEAST_UNIQUE = 8;
/** Files that other files name without their endings, or that go with a source of the same name. */
const KNOWN_BY_STEM = /\.(?:py|java|[cm]?js|h|hh|hpp)$/;

export function isHidden({ visibility }: Test): boolean {
  return visibility === 'hidden';
}

export function playsByProgram({ kind }: Test): boolean {
  return kind === 'solver' || kind === 'bot';
}

/** `S` and `S+1` are games of one series, so each gives the other away. */
function seriesOf(seed: string): string {
  return seed.replace(/\+\d+$/, '');
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** The parts of a seed that are the same for every student, and long enough to be known again. */
function tellingParts(seed: string): string[] {
  const parts = seriesOf(seed).split(STUDENT_PLACEHOLDER);
  return parts.map((part) => part.replace(/^[-_ .:]+|[-_ .:]+$/g, '')).filter(({ length }) => length >= LEAST_TELLING);
}

/** A word is not found within a longer word, nor a number within a longer number. */
function patternOf(part: string): string {
  const alike = /^\d+$/.test(part) ? '\\d' : '\\p{L}';
  const isUnique = part.length >= LEAST_UNIQUE || !/^(?:\d+|\p{L}+)$/u.test(part);
  return isUnique ? escaped(part) : `(?<!${alike})${part}(?!${alike})`;
}

function patternsOf(seed: string): string[] {
  const parts = tellingParts(seed);
  return parts.length > 0 ? parts.map(patternOf) : [`(?<=seed\\W{1,3})${escaped(seriesOf(seed))}(?!\\w)`];
}

/** The seeds of solvers, bots and hidden tests. */
export class SecretSeeds {
  private readonly seeds: readonly string[];
  private readonly pattern: RegExp;

  constructor({ tests }: Assignment) {
    this.seeds = tests.flatMap((test) => (playsByProgram(test) || isHidden(test) ? (test.seed ?? []) : []));
    const patterns = this.seeds.flatMap(patternsOf).sort((a, b) => b.length - a.length);
    this.pattern = new RegExp(patterns.join('|') || '(?!)', 'giu');
  }

  get areEasyToGuess(): boolean {
    return this.seeds.some((seed) => tellingParts(seed).length === 0);
  }

  standIn(text: string): boolean {
    return text.search(this.pattern) >= 0;
  }

  /** Whether students who are told this seed would learn one of these. */
  followFrom(seed: string): boolean {
    return this.standIn(seed) || this.seeds.some((secret) => seriesOf(secret) === seriesOf(seed));
  }

  replacedIn(text: string, by: string): string {
    return text.replace(this.pattern, () => by);
  }
}

function wordsIn(text: string): string[] {
  return [...new Set(text.split(/[^\p{L}\p{N}_./*-]+/u))].map((word) => word.replace(/^\.\/|[/.]+$/g, ''));
}

function stemOf(path: string): string {
  return lastPart(path).replace(/\.\w+$/, '');
}

type Use = (word: string, path: string) => boolean;

function byName(word: string, path: string): boolean {
  if (lastPart(word) === lastPart(path)) return true;
  return KNOWN_BY_STEM.test(path) && lastPart(word).split('.').includes(stemOf(path));
}

function byNameOrPattern(word: string, path: string): boolean {
  const isPattern = word.includes('*') && /[^*/.]/.test(word);
  return (
    byName(word, path) ||
    path.startsWith(`${word}/`) ||
    (isPattern && picomatch.isMatch(path, word, { basename: !word.includes('/') }))
  );
}

/** The files that these commands use, and those that the files use in turn. */
function reachedFrom(commands: readonly string[], files: readonly GivenFile[], uses: Use): Set<GivenFile> {
  const reached = new Set<GivenFile>();
  const texts = [...commands];
  for (const text of texts) {
    const words = wordsIn(text);
    for (const file of files.filter((one) => !reached.has(one) && words.some((word) => uses(word, one.path)))) {
      reached.add(file);
      texts.push(new TextDecoder().decode(file.bytes));
    }
  }
  return reached;
}

/** A file that only a hidden test names is that test's, even if an open test's `*.cpp` would take it in too. */
export function hiddenFilesOf({ build = '', tests, files }: Assignment): GivenFile[] {
  const usesOf = ({ target, board }: Test): string[] => [target, lastPart(board ?? '')];
  const hidden = tests.filter(isHidden).flatMap(usesOf);
  const open = [build, ...tests.filter((test) => !isHidden(test)).flatMap(usesOf)];
  const namedOpenly = reachedFrom(open, files, byName);
  const named = [...reachedFrom(hidden, files, byName)].filter((file) => !namedOpenly.has(file));
  const rest = files.filter((file) => !named.includes(file));
  const needed = reachedFrom(open, rest, byNameOrPattern);
  const matched = [...reachedFrom(hidden, files, byNameOrPattern)].filter((file) => !needed.has(file));
  return [...new Set([...named, ...matched])];
}
