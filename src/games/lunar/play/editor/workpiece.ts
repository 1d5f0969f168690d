// One board in the editor, with all that follows it: its history, its file, its draft, its appraisal and its best win.

import type { Checked } from '../../../../core/checked.js';
import { recordOf, restore } from '../../../../core/record.js';
import { Session } from '../../../../core/session.js';
import type { Player } from '../../../../play/player.js';
import { type Board, formatBoard } from '../../rules/board.js';
import { lunar } from '../../rules/rules.js';
import type { Lunar } from '../../rules/state.js';
import { Appraiser } from './appraiser.js';
import { type BoardFile, type SavedBoard, saveBoard } from './board-file.js';
import { type Draft, DraftKeeper, type Drafts, type DraftWin, draftName, type KeptDraft } from './drafts.js';
import { BoardHistory, isSameBoard } from './history.js';

/** What a board is opened from. With a draft, `board` is what undo goes back to, where there is such a thing. */
export type Source = { readonly file?: BoardFile | undefined; readonly notes?: readonly string[] } & (
  | { readonly board: Board; readonly draft?: KeptDraft | undefined }
  | { readonly board?: undefined; readonly draft: KeptDraft }
);

const KEPT = 'Your unsaved board is kept. To go on with it: lunar edit';

function draftWinOf(session: Session<Lunar>): DraftWin {
  return { commands: recordOf(session).commands, assisted: session.tally.assisted };
}

/** The draft's win, if its commands do win its board. */
function winIn({ board, win }: Draft): Session<Lunar> | undefined {
  if (!win) return undefined;
  const start = Session.start(lunar, { board, from: board.from }).withTally({ assisted: win.assisted });
  const played = restore(lunar, { ...recordOf(start), commands: win.commands });
  return played.ok && played.value.result.outcome === 'won' ? played.value : undefined;
}

export class Workpiece {
  readonly history: BoardHistory;
  readonly appraiser: Appraiser;
  readonly keeper: DraftKeeper;
  file: BoardFile | undefined;
  /** A new game on the board. */
  session: Session<Lunar>;
  /** The board that needs no draft, since it is in a file, or can be made again from a seed or from nothing. */
  private safe: Board | undefined;
  /** The author's best win, by the text of its board. */
  private readonly wins = new Map<string, Session<Lunar>>();

  constructor(
    private readonly player: Player<Lunar>,
    drafts: Drafts,
    { board, draft, file }: Source,
  ) {
    const first = board ?? draft.board;
    this.file = draft?.isSaved ? file : (draft?.file ?? file);
    this.safe = board;
    this.session = Session.start(lunar, { board: first, from: first.from });
    this.keeper = new DraftKeeper(drafts, draft?.path);
    this.appraiser = new Appraiser(first, player.frontEnd, player.background.run);
    this.history = new BoardHistory(first, (changed) => this.follow(changed));
    if (draft) this.takeUp(draft);
  }

  get board(): Board {
    return this.history.board;
  }

  get name(): string {
    return draftName(this);
  }

  get isUnsaved(): boolean {
    return !this.safe || !isSameBoard(this.safe, this.board);
  }

  /** The author's shortest win on this very board, if they have one. */
  get win(): Session<Lunar> | undefined {
    return this.wins.size > 0 ? this.wins.get(formatBoard(this.board)) : undefined;
  }

  /** Of two wins that are as short, the later is kept unless it is practice. */
  noteGame(session: Session<Lunar>): void {
    const saved = (this.win?.result.moves ?? Number.POSITIVE_INFINITY) - session.result.moves;
    const isBetter = saved > 0 || (saved === 0 && !session.isPractice);
    if (session.result.outcome !== 'won' || !isBetter) return;
    this.wins.set(formatBoard(this.board), session);
    this.keepDraft();
  }

  saveTo(file: BoardFile): Checked<SavedBoard> {
    const saved = saveBoard(this.player.files, file, this.board);
    if (!saved.ok) return saved;
    this.file = saved.value.file;
    this.safe = this.board;
    this.keepDraft();
    return saved;
  }

  private takeUp(draft: Draft): void {
    const win = winIn(draft);
    if (win) this.wins.set(formatBoard(draft.board), win);
    if (!draft.isSaved) this.history.beginStep()(draft.board);
    this.keepDraft();
  }

  private follow(board: Board): void {
    this.session = Session.start(lunar, { board, from: board.from });
    this.appraiser.appraise(board);
    this.keepDraft();
  }

  private keepDraft(): void {
    const { keeper, isUnsaved, board, file } = this;
    const win = this.win && draftWinOf(this.win);
    if (isUnsaved) keeper.keep({ board, file, win });
    else if (win && file?.fingerprint) keeper.keep({ board, file, win, isSaved: true });
    else keeper.clear();
    this.player.frontEnd.resumeHint = isUnsaved && !keeper.fault ? KEPT : '';
  }
}
