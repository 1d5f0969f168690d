// The editor's page without its drawing: its keys, its buttons, and what it says. A front end sends it keys.

import type { Session } from '../../../../core/session.js';
import { counted } from '../../../../core/text.js';
import { anyKey, type Binding, helpLinesOf, type Key, type KeyHint } from '../../../../play/bindings.js';
import { graphicsBindings, type MapKeys, type Notice, warningNotice } from '../../../../play/controls.js';
import type { PageState } from '../../../../play/pages/page.js';
import type { Reading } from '../../../../play/reading.js';
import { type Arrow, type Direction, formatSize, type Position, routeArrows } from '../../rules/geometry.js';
import type { Lunar, LunarView } from '../../rules/state.js';
import { ROCK } from '../../rules/terrain.js';
import { Dials } from './dials.js';
import { adviceOn, findingsOf } from './findings.js';
import { PaintControls } from './paint-controls.js';
import { BRUSHES } from './palette.js';
import type { Workpiece } from './workpiece.js';

/** What the author asks for that takes another page. */
export type Errand = 'play' | 'code' | 'save' | 'save as' | 'new' | 'title';

/** A click on a button presses its key. */
export interface Button {
  readonly name: string;
  readonly key: string;
  readonly isOff?: boolean;
}

export const EDITOR_GUIDE: readonly string[] = [
  'Pick a brush, and paint. The solver follows each stroke with par and the best route. Arrows in one cell go in order.',
  'It also tells how many moves fuel, armour and aliens each add to par. A board is a puzzle when one of them adds a lot.',
  'Win your board with p. Then c shares it, to dare a friend.',
  'An unsaved board is kept for next time, and so is your win.',
];

/** Each fits one line of the smallest window. A second line would move the map under the mouse. */
const NEXT_STEPS = {
  paint: `Pick a brush with 1 to ${BRUSHES.length}, then click, drag, or press Space to paint.`,
  play: 'Press p to play your board. Tab sets its fuel, damage and size.',
  code: 'You have won this board. Press c to share it, and dare a friend to beat you.',
};

/** Each move of a route, on the cell that it leaves. */
function leavingArrows(from: Position, route: string): Arrow[] {
  return [{ ...from, direction: route[0] as Direction }, ...routeArrows(from, route)];
}

export class EditorState implements PageState {
  readonly painting: PaintControls;
  readonly dials: Dials;
  readonly ignoresHeldKey = true;
  showsHelp = false;
  showsRoute = true;
  /** A test game that has just ended stays on the map until the next key. */
  ended: Session<Lunar> | undefined;
  private told: Notice | undefined;
  private leave: (errand: Errand) => void = () => undefined;
  /** What a second press of this key will do, though it loses changes that could not be kept. */
  private warned: string | undefined;

  constructor(
    readonly work: Workpiece,
    private readonly map: MapKeys | undefined,
  ) {
    this.painting = new PaintControls(work.history, (notice) => (this.told = notice));
    this.dials = new Dials(work.history);
  }

  /** Readies the page to be shown, for the first time or after an errand. `notice` shows until the first key. */
  opened(leave: (errand: Errand) => void, notice: Notice | undefined): this {
    this.leave = leave;
    this.told = notice;
    return this;
  }

  get view(): LunarView {
    return (this.ended ?? this.work.session).view;
  }

  /** The right end of the title line. */
  get detail(): string {
    const { name, isUnsaved, file, session } = this.work;
    const isFileUnwritten = file !== undefined && !file.fingerprint;
    return [name, formatSize(session.view), ...(isUnsaved || isFileUnwritten ? ['not saved'] : [])].join(' · ');
  }

  /** The best route. While the solver catches up it is the last one found, as far as that is still open. */
  get arrows(): Arrow[] {
    const { view } = this;
    const { latestWin, appraisal } = this.work.appraiser;
    const win = appraisal.stage === 'done' ? appraisal.win : latestWin;
    const arrows = this.showsRoute && !this.ended && win?.best.route ? leavingArrows(win.from, win.best.route) : [];
    return arrows.filter((arrow) => (view.at(arrow) ?? ROCK) !== ROCK);
  }

  get findings(): Reading[] {
    const { appraiser, win } = this.work;
    const own = win ? ({ value: counted(win.result.moves, 'move'), tone: 'good' } as const) : { value: 'not yet' };
    return [...findingsOf(appraiser.appraisal), { label: 'Your win', ...own }];
  }

  get notice(): Notice {
    const { work, dials, painting } = this;
    if (painting.ending) return { text: `Move the cursor, and press Space to ${painting.ending}.`, tone: 'gold' };
    return (
      this.told ??
      warningNotice(work.keeper.fault) ??
      dials.notice ??
      adviceOn(work.appraiser.appraisal) ??
      this.nextStep()
    );
  }

  get buttons(): Button[] {
    const { canUndo, canRedo } = this.work.history;
    return [
      { name: 'Undo', key: 'u', isOff: !canUndo },
      { name: 'Redo', key: 'r', isOff: !canRedo },
      { name: 'Play', key: 'p' },
      { name: 'Share', key: 'c' },
      { name: 'Save', key: 'k' },
      { name: 'Save as', key: 'v' },
      { name: 'New', key: 'n' },
    ];
  }

  get helpLines(): KeyHint[] {
    return helpLinesOf(this.editingBindings());
  }

  beforeKey(key: Key): void {
    if (key.name !== 'drag') this.told = undefined;
    if (key.name !== this.warned) this.warned = undefined;
    this.ended = undefined;
    this.painting.beforeKey(key);
    this.dials.beforeKey(key);
  }

  bindings(): Binding[] {
    if (this.showsHelp)
      return [{ keys: anyKey, label: 'Any key', does: 'back to the board', run: () => (this.showsHelp = false) }];
    return this.dials.chosen ? this.dials.bindings() : this.editingBindings();
  }

  confirmQuit(quit: () => void): void {
    this.unlessLosing('q', quit);
  }

  private editingBindings(): Binding[] {
    const { history } = this.work;
    return [
      ...this.painting.bindings(),
      ...this.dials.bindings(),
      { keys: ['u'], help: [['u r', 'undo, redo']], run: () => history.undo() },
      { keys: ['r'], run: () => history.redo() },
      ...this.errandBindings(),
      {
        keys: ['h'],
        does: this.showsRoute ? 'hide route' : 'show route',
        run: () => (this.showsRoute = !this.showsRoute),
      },
      ...graphicsBindings(this.map, (notice) => (this.told = notice)),
      ...(this.map?.bindings() ?? []).map(({ does, ...binding }) => binding),
      { keys: ['?'], does: 'help', help: [], run: () => (this.showsHelp = true) },
    ];
  }

  private errandBindings(): Binding[] {
    const go = (errand: Errand) => (): void => this.leave(errand);
    return [
      { keys: ['p'], help: [['p', 'play the board']], run: go('play') },
      { keys: ['c'], help: [['c', 'share it, as a code']], run: go('code') },
      { keys: ['k', 'ctrl-s'], help: [['k v', 'save, save as']], run: go('save') },
      { keys: ['v'], run: go('save as') },
      {
        keys: ['n', 'o'],
        does: 'new',
        help: [['n', 'new board, or open one']],
        run: ({ name }) => this.unlessLosing(name, go('new')),
      },
      { keys: ['t'], help: [['t', 'title screen']], run: () => this.unlessLosing('t', go('title')) },
    ];
  }

  private unlessLosing(key: string, run: () => void): void {
    const isSafe = !this.work.keeper.fault || this.warned === key;
    this.warned = key;
    if (isSafe) run();
    else this.told = warningNotice(`That would lose your changes. Press k to save them, or ${key} again to go.`);
  }

  private nextStep(): Notice {
    const { win, history } = this.work;
    if (win) return { text: NEXT_STEPS.code, tone: 'good' };
    return { text: history.canUndo ? NEXT_STEPS.play : NEXT_STEPS.paint };
  }
}
