// Works out from an assignment's patterns and commands which files it asks for.

import picomatch from 'picomatch';
import { pathsNamedIn } from '../shell-words.js';

type PathTest = (path: string) => boolean;

/** What is needed of an assignment to tell which files it asks for. */
export interface Request {
  readonly build?: string | undefined;
  readonly files?: readonly { readonly path: string }[];
  readonly tests: readonly { readonly kind: string; readonly target: string }[];
}

export interface WantedScript {
  readonly matches: PathTest;
  /** A path that its pattern matches. */
  readonly samplePath: string;
}

const ENTERED_FOLDER = /(?:\bcd|\s-[CS])\s+(?:\.\/)?(\w[^\s;&|]*?)\/?(?=[\s;&|]|$)/g;
/** Folders of these names are parts of one project, and not students. */
const PROJECT_PART = /^(?:src|source|include|lib|bin|build|tests?|docs?|data|boards|v?env|node_modules)$/i;
const BUILD_FILES: readonly (readonly [RegExp, string])[] = [
  [/\bmake\b/, 'Makefile'],
  [/\bcmake\b/, 'CMakeLists.txt'],
  [/\bnpm\b/, 'package.json'],
  [/\bcargo\b/, 'Cargo.toml'],
  [/\bmvn\b/, 'pom.xml'],
];

export function lastPart(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The patterns of the paths that a shell command reads, from the folder where it starts. */
function pathsIn(command: string): string[] {
  const folders = [...command.matchAll(ENTERED_FOLDER)].map(([, folder]) => `${folder}/**`);
  const buildFiles = BUILD_FILES.filter(([tool]) => tool.test(command)).map(([, name]) => name);
  return [...pathsNamedIn(command), ...folders, ...buildFiles];
}

/** Takes the first of each choice in a pattern, and fills in its wildcards. */
function samplePathOf(pattern: string): string {
  return pattern
    .replace(/\{([^,}]*)[^}]*\}|\[(.)[^\]]*\]/g, '$1$2')
    .replace(/(?<=^|\/)(?:\*\*|\.*)\//g, '')
    .replace(/(?<=^|\/)\*+/g, 'typed')
    .replace(/\.\*$/, '.txt')
    .replaceAll('*', '')
    .replaceAll('?', '1');
}

/** A script's pattern matches in any letter case, and in any folder unless it names one. */
export function scriptMatcher(pattern: string): PathTest {
  const matches = picomatch(pattern, { nocase: true, basename: !pattern.includes('/') });
  return (path) => matches(path);
}

function scriptOf(pattern: string): WantedScript {
  return { matches: scriptMatcher(pattern), samplePath: samplePathOf(pattern) };
}

/** The files that an assignment asks for, which is what settles a doubt about a name or a folder. */
export class Wanted {
  /** One for each pattern. */
  readonly scripts: readonly WantedScript[];
  readonly hasPrograms: boolean;
  /** With one test, a lone file is its script under any name. */
  readonly takesAnyName: boolean;
  /** Each finds a file that must lie at a set place, counted from the top of the project. */
  readonly places: readonly PathTest[];
  private readonly patterns: readonly string[];
  private readonly names: ReadonlySet<string>;
  private readonly matchesName: PathTest;

  constructor({ build = '', files = [], tests }: Request) {
    const scripts = [...new Set(tests.filter(({ kind }) => kind === 'script').map(({ target }) => target))];
    const commands = tests.filter(({ kind }) => kind !== 'script' && kind !== 'manual').map(({ target }) => target);
    const paths = [...new Set([build, ...commands].flatMap(pathsIn))];
    // A student may keep a copy of one of the instructor's files anywhere, so it does not show where the top is.
    const own = paths.filter((path) => !files.some((given) => given.path === path));
    const placed = [...own, ...scripts.filter((pattern) => pattern.includes('/'))];
    // A script's `*.txt` fits a file that is named for its student too, so it settles nothing.
    const telling = [...paths, ...scripts.filter((pattern) => !pattern.startsWith('*'))].map(lastPart);
    this.scripts = scripts.map(scriptOf);
    this.hasPrograms = commands.length > 0;
    this.takesAnyName = tests.filter(({ kind }) => kind !== 'manual').length === 1 && !this.hasPrograms;
    this.places = placed.map((pattern) => picomatch(pattern, { nocase: true }));
    this.patterns = [...paths, ...scripts].map((pattern) => pattern.toLowerCase());
    this.names = new Set(this.patterns.map(lastPart));
    this.matchesName = picomatch(
      telling.filter((name) => /[^*]/.test(name)),
      { nocase: true },
    );
  }

  /** The assignment spells out this very name. */
  isNamed(name: string): boolean {
    return this.names.has(name.toLowerCase());
  }

  /** The assignment asks for a file of this name, perhaps by a pattern. */
  asksFor(path: string): boolean {
    return this.matchesName(lastPart(path));
  }

  /** Some test would use this file, if only by a pattern such as `*.txt`. */
  uses(path: string): boolean {
    return this.asksFor(path) || this.scripts.some(({ matches }) => matches(path));
  }

  /** The assignment asks for some file with the same ending. */
  asksForKindOf(name: string): boolean {
    const ending = /\.[^.]+$/.exec(name.toLowerCase())?.[0];
    return ending !== undefined && this.patterns.some((pattern) => pattern.endsWith(ending));
  }

  /** A folder of this name may be a student's, since it is no part of a project. */
  mayBeStudent(name: string): boolean {
    return !PROJECT_PART.test(name) && !this.needsFolder(name);
  }

  /** Paths start with this folder, so it is part of the work and no wrapping. A build tool may expect `src` unasked. */
  needsFolder(name: string): boolean {
    return name === 'src' || this.patterns.some((pattern) => pattern.startsWith(`${name.toLowerCase()}/`));
  }
}
