// A draft is a board that has changes or a win which are in no file. It is kept in the data folder, with a line of JSON
// for each change, so that a stroke costs one short write and a kill loses nothing. The last whole line is the board.

import * as v from 'valibot';
import { causeOf, displayPath } from '../../../../core/files.js';
import { MEGABYTE } from '../../../../core/numbers.js';
import type { System } from '../../../../core/platform.js';
import { jsonLine, printable } from '../../../../core/text.js';
import type { Board } from '../../rules/board.js';
import { DRAWN_BOARD } from '../../setup-schema.js';
import { type BoardFile, baseName } from './board-file.js';

const HEADING = { format: 'perilune-draft', version: 1 } as const;
/** A file that has grown past this is begun again with its latest line. */
const REWRITE_LENGTH = MEGABYTE;
const MAX_BYTES = 8 * MEGABYTE;

/** The author's win. It is believed only once its commands have been played through the rules. */
export interface DraftWin {
  readonly commands: readonly string[];
  readonly assisted: boolean;
}

export interface Draft {
  readonly board: Board;
  readonly file?: BoardFile | undefined;
  readonly win?: DraftWin | undefined;
  /** The board is in its file, and only the win needs keeping. */
  readonly isSaved?: boolean | undefined;
}

export interface KeptDraft extends Draft {
  readonly path: string;
  readonly modifiedMs: number;
}

/** What to call a board: by its file, if it has one. */
export function draftName({ board, file }: Pick<Draft, 'board' | 'file'>): string {
  return file ? baseName(file.path) : printable(board.name);
}

const LINE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(HEADING.format),
    version: v.literal(HEADING.version),
    board: DRAWN_BOARD,
    file: v.optional(v.object({ path: v.string(), fingerprint: v.optional(v.string()) })),
    win: v.fallback(v.optional(v.object({ commands: v.array(v.string()), assisted: v.boolean() })), undefined),
    isSaved: v.optional(v.boolean()),
  }),
);

interface DraftList {
  readonly drafts: KeptDraft[];
  readonly warning: string | undefined;
}

export class Drafts {
  private readonly folder: string;

  constructor(
    readonly system: System,
    dataFolder: string,
  ) {
    this.folder = system.files.join(dataFolder, 'drafts');
  }

  /** The unsaved boards that no other editor has open, the newest first, and a warning if any file cannot be read. */
  list(): DraftList {
    const { drafts, warning } = this.readAll();
    return { drafts: drafts.filter(({ isSaved }) => !isSaved), warning };
  }

  /** What is kept for a board file: its unsaved changes, or else the win on it. */
  forFile(path: string): KeptDraft | undefined {
    const drafts = this.readAll().drafts.filter(({ file }) => file?.path === path);
    return drafts.find(({ isSaved }) => !isSaved) ?? drafts[0];
  }

  private readAll(): DraftList {
    const paths = this.paths();
    const found = paths.map((path) => this.read(path));
    const unread = paths[found.indexOf(undefined)];
    const drafts = found.filter((draft) => draft !== undefined).sort((a, b) => b.modifiedMs - a.modifiedMs);
    return {
      drafts,
      warning: unread && `${displayPath(unread)} is damaged or from a newer Perilune, and is left alone.`,
    };
  }

  /** The name holds the process id, so two editors never share a file. */
  newPath(): string {
    const { files, processId, newId } = this.system;
    return files.join(this.folder, `lunar-${processId}-${newId().slice(0, 8)}.jsonl`);
  }

  discard(path: string): void {
    try {
      this.system.files.remove(path);
    } catch {
      // At worst the board is offered once more.
    }
  }

  private paths(): string[] {
    const { files, isRunning } = this.system;
    const isFree = (name: string): boolean => {
      const owner = /^lunar-([1-9]\d*)-\w+\.jsonl$/.exec(name)?.[1];
      const info = owner === undefined ? undefined : files.info(files.join(this.folder, name));
      return info !== undefined && !isRunning(Number(owner), info.modifiedMs);
    };
    try {
      return files
        .list(this.folder)
        .filter(isFree)
        .map((name) => files.join(this.folder, name));
    } catch {
      return [];
    }
  }

  /** A last line without its end was being written when the editor was killed, and is left out. */
  private read(path: string): KeptDraft | undefined {
    const { files } = this.system;
    try {
      const { format, version, ...draft } = v.parse(LINE, files.read(path, MAX_BYTES)?.split('\n').at(-2));
      return { ...draft, path, modifiedMs: files.info(path)?.modifiedMs ?? 0 };
    } catch {
      return undefined;
    }
  }
}

/** Keeps the draft of one board. Trouble with its file never stops the editor. */
export class DraftKeeper {
  /** Why the latest change could not be kept, if it could not. */
  fault: string | undefined;
  path: string | undefined;
  private length = Number.POSITIVE_INFINITY;

  /** `earlier` is the file that the board was read from, which is removed once this keeper has its own. */
  constructor(
    private readonly drafts: Drafts,
    private earlier: string | undefined,
  ) {}

  keep(draft: Draft): void {
    const { files } = this.drafts.system;
    const line = `${jsonLine({ ...HEADING, ...draft })}\n`;
    const isAppended = this.length + line.length <= REWRITE_LENGTH;
    this.path ??= this.drafts.newPath();
    try {
      if (isAppended) files.append(this.path, line);
      else files.write(this.path, line);
      this.length = line.length + (isAppended ? this.length : 0);
      this.fault = undefined;
      this.discardEarlier();
    } catch (error) {
      this.length = Number.POSITIVE_INFINITY;
      const fault = `Your changes cannot be kept for later: ${causeOf(error)}. Save them with k.`;
      this.fault = draft.isSaved ? undefined : fault;
    }
  }

  /** The board has no changes to keep. */
  clear(): void {
    if (this.path) this.drafts.discard(this.path);
    this.discardEarlier();
    this.path = undefined;
    this.length = Number.POSITIVE_INFINITY;
    this.fault = undefined;
  }

  private discardEarlier(): void {
    if (this.earlier) this.drafts.discard(this.earlier);
    this.earlier = undefined;
  }
}
