// A program may work on its author's computer and fail on ours. These are the signs of that in a tool's errors.

import { quote } from '../core/text.js';
import type { HandInFile } from './hand-in.js';

/** How gcc, clang, make, the shell, Python and Node name what they did not find. */
const MISSING_NAME =
  /([^\s:'"]+): (?:No such file|(?:command )?not found)|'([^'\n]+)' file not found|(?:No rule to make target|No module named|Cannot find module|can't open file|No such file or directory:?(?:, open)?) ['"`‘]([^'"’\n]+)|file not found: (\S+)/gi;
const WINDOWS_HEADER = /^(?:conio|windows|direct|dos|io|process|tchar|stdafx|pch|graphics|crtdbg|targetver)\.h$/i;

/** A sign in the errors, and its cause. The first that matches counts. */
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/\(wrong name: /, 'the Java class has a package line, so it is not where the command looks for it'],
  [
    /Could not find or load main class/,
    'Java did not find the main class. It may have a package line, or another name',
  ],
  [/should be declared in a file named/, "a Java file's name is not that of its public class"],
  [/package \S+ does not exist/, 'a Java package was not found. Its folders may be missing from the hand-in'],
  [
    /unmappable character|illegal character: '\\ufeff'|Non-UTF-8 code|source code (?:string )?cannot contain null|null character\(s\) ignored/,
    'a source file is not saved as plain UTF-8',
  ],
  [
    /(?:[a-z]+_s|_?getche?|_?kbhit|Sleep|_?itoa|_?stricmp|strrev|strlwr|strupr)['’](?: was not declared|$)|undeclared identifier '(?:[a-z]+_s|_getch|Sleep)'/m,
    'it uses a function that only Windows has',
  ],
  [/Exec format error|cannot execute binary|file format not recognized/i, 'it holds a file built for another system'],
  [/\r['’]?: (?:not found|No such file)|\\r['’]: No such file|\^M: bad interpreter/, 'a script has Windows line ends'],
  [/Read-only file system|Permission denied|EROFS|EACCES/, 'it tried to use a file outside its own folder'],
  [/Network is unreachable|name resolution|ENETUNREACH|EAI_AGAIN|UnknownHost/, 'it tried to use the network'],
  [
    /No such device or address/i,
    'it opens /dev/stdin, /dev/stdout or /dev/tty, where it must use its standard streams',
  ],
  [/No space left on device/, "this machine's disk was full"],
];
const NOT_FOUND = /no such file|not found|no module named|no input files|cannot stat|no makefile|not recognized/i;

/** A name without its folders, its letter case and the extension that an import leaves out. */
function looseName(path: string): string {
  return path.replace(/^.*[/\\]|\.(?:py|[cm]?js)$/g, '').toLowerCase();
}

function causeOfMissing(name: string, files: readonly HandInFile[]): string | undefined {
  if (WINDOWS_HEADER.test(name)) return `it includes ${quote(name)}, which only Windows has`;
  const alike = files.find(({ path }) => looseName(path) === looseName(name));
  if (!alike) return undefined;
  if (alike.path === name.replace(/^\.\//, ''))
    return `${quote(alike.path)} is there, and was still not found. Its first line may name a missing interpreter or end as on Windows`;
  const isOtherCase = alike.path.toLowerCase().includes(name.toLowerCase()) && !alike.path.includes(name);
  const why = isOtherCase ? '. Letter case matters here, unlike on Windows and macOS' : '';
  return `${quote(name)} was not found, but the hand-in has ${quote(alike.path)}${why}`;
}

/** Why a person should look at a build or a program that failed with these errors, if there is a reason. */
export function foreignCauseIn(errors: string, status: number, files: readonly HandInFile[]): string | undefined {
  const names = [...errors.matchAll(MISSING_NAME)].flatMap((match) => match.slice(1).filter(Boolean));
  const known =
    SIGNS.find(([sign]) => sign.test(errors))?.[1] ?? names.map((name) => causeOfMissing(name, files)).find(Boolean);
  if (known) return known;
  if (names[0]) return `${quote(names[0])} was not found. It may be misnamed, left out, or not installed here`;
  const isNotFound = status === 126 || status === 127 || NOT_FOUND.test(errors);
  return isNotFound ? 'a command or a file was not found. It may be misnamed, or not installed here' : undefined;
}
