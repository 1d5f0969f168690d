// The way between the editor's pages: the board, its test game, its code, its file, and the menu of other boards.

import type { Checked } from '../../../../core/checked.js';
import type { Call } from '../../../../core/definition.js';
import { displayPath, exists } from '../../../../core/files.js';
import { Session } from '../../../../core/session.js';
import { type MapKeys, type Notice, warningNotice } from '../../../../play/controls.js';
import type { Presenter } from '../../../../play/game-flow.js';
import type { Show } from '../../../../play/pages/page.js';
import type { Player } from '../../../../play/player.js';
import { type SharePages, showCode } from '../../../../play/sharing.js';
import { lunar } from '../../rules/rules.js';
import type { Lunar } from '../../rules/state.js';
import { hasTarget } from '../../rules/terrain.js';
import type { LunarFlags } from '../../start.js';
import { type BoardFile, baseName, holdsOtherWork, type SavedBoard, savingFault } from './board-file.js';
import { Drafts } from './drafts.js';
import { EditorState, type Errand } from './editor-state.js';
import { NO_TARGET } from './findings.js';
import { PathPrompt, type PathQuestion } from './path-prompt.js';
import { type SourceEntry, SourceMenu } from './source-menu.js';
import { Sources, type StartPuzzle } from './sources.js';
import { playTestGame, TEST_AIM, testNotice } from './test-game.js';
import { type Source, Workpiece } from './workpiece.js';

export interface EditorPages {
  readonly board: Show<EditorState>;
  readonly menu: Show<SourceMenu>;
  readonly prompt: Show<PathPrompt>;
  readonly sharing: SharePages;
  readonly map?: MapKeys;
}

/** What the editor borrows from the rest of the game. */
export interface EditorParts {
  readonly player: Player<Lunar>;
  readonly pages: EditorPages;
  readonly startPuzzle: StartPuzzle;
  /** `aim` is what the help says that the game is about. */
  present(session: Session<Lunar>, aim: string): Presenter<Lunar>;
}

function welcomeTo({ board, draft, notes = [] }: Source): Notice | undefined {
  if (!draft || draft.isSaved) return notes.length > 0 ? { text: notes.join(' ') } : undefined;
  const way = board ? 'Undo goes back to the file' : 'Press n for a new one';
  return { text: [`This is your board as you left it, not saved. ${way}.`, ...notes].join(' '), tone: 'gold' };
}

function savedNotice({ file, spare }: SavedBoard): Notice {
  const copy = spare ? ` What it held is kept as ${displayPath(baseName(spare))}.` : '';
  return { text: `Saved as ${displayPath(file.path)}.${copy}`, tone: 'good' };
}

class EditorFlow {
  readonly sources: Sources;
  private readonly drafts: Drafts;

  constructor(private readonly parts: EditorParts) {
    const { store } = parts.player;
    this.drafts = new Drafts(store.system, store.folder);
    this.sources = new Sources(parts.player, this.drafts, parts.startPuzzle);
  }

  /** Gives the next board that the author asks for, or nothing if they leave the editor. */
  async edit(source: Source): Promise<Source | undefined> {
    const { player, pages } = this.parts;
    const state = new EditorState(new Workpiece(player, this.drafts, source), pages.map);
    let notice = welcomeTo(source);
    try {
      for (;;) {
        const errand: Errand = await pages.board<Errand>((done) => state.opened(done, notice));
        if (errand === 'title') return undefined;
        const next = errand === 'new' ? await this.chooseSource(state.work) : undefined;
        if (next) return next;
        notice = errand === 'new' ? undefined : await this.run(errand, state);
      }
    } finally {
      state.work.appraiser.stop();
    }
  }

  private async run(errand: Errand, state: EditorState): Promise<Notice | undefined> {
    const { work } = state;
    if (!hasTarget(work.board.cells)) return NO_TARGET;
    if (errand === 'play') return this.test(state);
    if (errand === 'code') return this.showCode(work);
    return warningNotice(savingFault(work.board)) ?? this.save(work, errand === 'save' ? work.file : undefined);
  }

  private async showCode({ win, session }: Workpiece): Promise<undefined> {
    await showCode(this.parts.player, this.parts.pages.sharing, win ?? session);
  }

  private async test(state: EditorState): Promise<Notice | undefined> {
    const { work } = state;
    const { board, from } = work.session.setup;
    const start = Session.start(lunar, { board: { ...board, name: `Testing ${work.name}` }, from });
    const { pages, close } = this.parts.present(start, TEST_AIM);
    const session = await playTestGame(start, pages, this.parts.player.frontEnd).finally(() => close?.('back'));
    const best = from && work.appraiser.appraisal.win?.best;
    work.noteGame(session);
    state.ended = session.isOver ? session : undefined;
    return testNotice(session, best?.status === 'optimal' ? best.moves : undefined);
  }

  /** Writes to `file` at once if nothing else is there. Otherwise, or with no file, it asks where. */
  private async save(work: Workpiece, file: BoardFile | undefined): Promise<Notice | undefined> {
    const isInTheWay = file && holdsOtherWork(this.parts.player.files, file);
    const direct = file && !isInTheWay ? work.saveTo(file) : undefined;
    if (direct?.ok) return savedNotice(direct.value);
    const reason = isInTheWay ? `${work.name} holds something other than what was opened. Save where?` : direct?.reason;
    const saved = await this.askPath(this.whereToSave(work, file), warningNotice(reason));
    return saved && savedNotice(saved);
  }

  private whereToSave(work: Workpiece, own: BoardFile | undefined): PathQuestion<SavedBoard> {
    const { files } = this.parts.player;
    const fileAt = (path: string): BoardFile => (files.absolute(path) === work.file?.path ? work.file : { path });
    let offered = own?.path ?? 'board.txt';
    for (let number = 2; !own && exists(files, offered); number++) offered = `board-${number}.txt`;
    const doubt = (path: string): string | undefined =>
      holdsOtherWork(files, fileAt(path))
        ? `${displayPath(path)} is there already. Replace it? A copy of it is kept.`
        : undefined;
    return { title: 'Save the board as', does: 'save', offered, doubt, take: (path) => work.saveTo(fileAt(path)) };
  }

  private askPath<Answer>(question: PathQuestion<Answer>, notice?: Notice): Promise<Answer | undefined> {
    const { pages, player } = this.parts;
    return pages.prompt<Answer | undefined>(
      (done) => new PathPrompt(question, player.files, done, notice) as PathPrompt,
    );
  }

  private async chooseSource(work: Workpiece): Promise<Source | undefined> {
    const take = (path: string): Checked<Source> => this.sources.inExistingFile(path);
    const askForFile = (): Promise<Source | undefined> =>
      this.askPath({ title: 'Open a board file', does: 'open', take });
    const entries = this.sources.entries(askForFile, work.keeper.path);
    const entry = await this.parts.pages.menu<SourceEntry | undefined>((done) => new SourceMenu(entries, done));
    return entry?.open();
  }
}

/** Runs the editor until the author leaves it. `call` is the command `edit`, if that led here. */
export async function runEditor(parts: EditorParts, call?: Call<LunarFlags>): Promise<void> {
  const flow = new EditorFlow(parts);
  let source: Source | undefined = call
    ? await flow.sources.fromFlags(call.args[0], call.flags)
    : flow.sources.latest();
  while (source) source = await flow.edit(source);
}
