import { convert, type SelectorDefinition } from 'html-to-text';
import { counted, quote } from '../../core/text.js';
import { MAX_SCRIPT_BYTES } from '../../script/script-lines.js';
import type { HandInFile, Work } from '../hand-in.js';
import type { Wanted, WantedScript } from './wanted.js';

/** Canvas's own pages get names that no upload can have, since Canvas takes colons out of those. */
export const CANVAS_TEXT_PAGE = 'Canvas: text.html';
export const CANVAS_LINK_PAGE = 'Canvas: link.html';
const MOODLE_TEXT_PAGE = 'onlinetext.html';
const MAX_HTML_DEPTH = 200;

/** Each starts a line, and gets no bullet, number or capitals that the student did not type. */
const LINE_TAGS = 'p div h1 h2 h3 h4 h5 h6 ul ol li blockquote table tr td th hr'.split(' ');
const ONE_BREAK = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const AS_TYPED: readonly SelectorDefinition[] = [
  ...LINE_TAGS.map((selector) => ({ selector, format: 'block', options: ONE_BREAK })),
  { selector: 'pre', options: ONE_BREAK },
  { selector: 'a', format: 'inline' },
  { selector: 'img', format: 'skip' },
];
/** Canvas heads its page with the assignment's title and the student's name. */
const CANVAS_HEADING: SelectorDefinition = { selector: 'body > h1', format: 'skip' };

/** A page that a service made of what the student typed, in place of a file. */
export function isPage(name: string): boolean {
  return [CANVAS_TEXT_PAGE, CANVAS_LINK_PAGE, MOODLE_TEXT_PAGE].includes(name);
}

function typedIn({ path, bytes }: HandInFile): Uint8Array {
  // Marking refuses it for its size.
  if (bytes.length > MAX_SCRIPT_BYTES) return bytes;
  const selectors = path === CANVAS_TEXT_PAGE ? [...AS_TYPED, CANVAS_HEADING] : [...AS_TYPED];
  const limits = { maxDepth: MAX_HTML_DEPTH };
  const text = convert(new TextDecoder().decode(bytes), { wordwrap: false, selectors, limits });
  return new TextEncoder().encode(text.replaceAll('\u00a0', ' ').trim());
}

function withScripts(files: readonly HandInFile[], bytes: Uint8Array, scripts: readonly WantedScript[]): HandInFile[] {
  const paths = new Set(scripts.map(({ samplePath }) => samplePath));
  const kept = files.filter(({ path }) => !scripts.some(({ matches }) => matches(path)));
  return [...kept, ...[...paths].map((path) => ({ path, bytes }))];
}

/** A file comes before typed text, which beside a file is more often a remark. */
function withTyped(files: readonly HandInFile[], typed: Uint8Array, { scripts, takesAnyName }: Wanted): Work {
  const [first] = files;
  const isLoneScript = takesAnyName && files.length === 1 && first?.path.toLowerCase().endsWith('.txt');
  const unmet = isLoneScript ? [] : scripts.filter(({ matches }) => !files.some(({ path }) => matches(path)));
  const textAlone = withScripts(isLoneScript ? [] : files, typed, scripts);
  const otherReadings = [
    ...(unmet.length < scripts.length
      ? [{ files: textAlone, doubt: 'A file was marked, and not the typed text.' }]
      : []),
    ...(first && unmet.length > 0
      ? [{ files, doubt: `The typed text was marked, and not ${quote(first.path)}.` }]
      : []),
  ];
  const doubts = unmet.length > 1 ? [`One typed text was marked in place of ${counted(unmet.length, 'file')}.`] : [];
  return { files: withScripts(files, typed, unmet), otherReadings, doubts };
}

/** Typed text stands in for each script that no file gives. */
export function withPage(files: readonly HandInFile[], page: HandInFile | undefined, wanted: Wanted): Work {
  const unchanged = (...doubts: string[]): Work => ({ files, otherReadings: [], doubts });
  if (!page) return unchanged();
  if (page.path === CANVAS_LINK_PAGE) return unchanged('A web address was handed in, and is not fetched.');
  const typed = typedIn(page);
  if (typed.length > 0 && wanted.scripts.length > 0) return withTyped(files, typed, wanted);
  if (files.length > 0) return unchanged();
  return unchanged(
    typed.length > 0 ? 'Text was typed in, but the assignment needs files.' : 'The typed answer holds no text.',
  );
}
