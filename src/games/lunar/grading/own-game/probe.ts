// Learns a program's dialogue and gauges. One probe game is typed in one way after another, until numbers appear that
// behave like fuel and damage.

import type { OwnProgram } from '../../../../grading/game-grading.js';
import type { JudgedRun } from '../../../../grading/programs.js';
import { neighbour, type Position } from '../../rules/geometry.js';
import { FULL_TANK, ROCK, ROUGH, SAFE, TARGET } from '../../rules/terrain.js';
import { type Dialogue, inputOf, runTyped, USUAL_DIALOGUE } from './dialogue.js';
import { type Amounts, boardWith, cellsUnder, type Drive, over, type Placed, RIGHT_AMOUNTS } from './drives.js';
import { findGauges, type Gauges, type Patterns, slotsIn } from './gauges.js';
import { showsBoard } from './pictures.js';

/** One way to understand the two numbers of a site, and the ground that lies to the right of that place. */
interface Lane {
  readonly site: Position;
  /** What to type in place of the row and of the column, for a program that lands here. */
  readonly typed: { readonly '{row}': string; readonly '{col}': string };
  readonly rough: number;
  readonly safe: number;
}

const TYPED_SITE: Position = { row: 4, col: 10 };
const LANES: readonly Lane[] = [
  { site: TYPED_SITE, typed: { '{row}': '{row}', '{col}': '{col}' }, rough: 2, safe: 4 },
  { site: { row: 3, col: 9 }, typed: { '{row}': '{row+1}', '{col}': '{col+1}' }, rough: 3, safe: 6 },
  { site: { row: 10, col: 4 }, typed: { '{row}': '{col}', '{col}': '{row}' }, rough: 4, safe: 8 },
  { site: { row: 9, col: 3 }, typed: { '{row}': '{col+1}', '{col}': '{row+1}' }, rough: 5, safe: 10 },
];

/** The rock behind the site keeps out a rover that has landed elsewhere in the row. */
function cellsOfLane({ site, rough, safe }: Lane): Placed[] {
  const end = over(site === TYPED_SITE ? TARGET : ROCK, 'd');
  const moves = [...over(ROUGH, 'd'.repeat(rough)), ...over(SAFE, 'd'.repeat(safe)), ...end];
  return [...cellsUnder(site, moves), [neighbour(site, 'a'), ROCK]];
}

/** It has moves enough for the longest lane, even if a pause swallows every other one. */
export const PROBE: Drive = {
  cells: boardWith(LANES.flatMap(cellsOfLane)),
  site: TYPED_SITE,
  moves: over(SAFE, 'd'.repeat(34)),
  further: [],
};

/** What may come before the file's name. "1" also does for a name, or for "press Enter". */
const OPENINGS = ['1\n', '\n', '1\n1\n1\n', 'Y\n', 'N\n', '1\n1\n', '\n1\n', '2\n', 'P\n', 'Ann\n1\n'];
const SITE_FORMS = ['{row}\n{col}', '{row} {col}', '{row},{col}'];
/** What may follow the file's name, the commonest first. A program may pause there, or ask for the player's name. */
const SEQUELS = ['', '\n', 'Y\n'].flatMap((pause) =>
  SITE_FORMS.flatMap((site) => [`${pause}${site}\n{moves}`, `${pause}${site}\n{moves-lower}`]),
);
/** For a program that shows no board: how many sequels are tried after each of the first openings. */
const BLIND_TRIES = [8, 4, 4];
const QUOTED_FILE_NAME = /["'`](?:\.\/)?((?:\w[\w-]*\/)*\w[\w-]*\.(?:txt|dat|map|in|board|brd|csv))["'`]/gi;
const MAX_FIXED_NAMES = 20;

/** In Java, each new reader of standard input takes all that has been typed. One that is made only once is harmless. */
const JAVA_READER = /\bSystem\.in\b/g;
const LASTING_JAVA_READER = /(?:\bstatic [^(\n]*=|\bmain\s*\([^{]*\{[^{}]*?)[^;{}]*\bSystem\.in\b/;
/** In Node, these may drop the lines that come before a question is asked. */
const NODE_READER = /\.question\(|\breadSync\(/;

function remakesReader(source: string): boolean {
  const readers = source.match(JAVA_READER)?.length ?? 0;
  return readers > 1 || (readers === 1 && !LASTING_JAVA_READER.test(source));
}

/** A dialogue as far as the file's name. */
type Opening = Pick<Dialogue, 'template' | 'fixedNames'>;

function* openingsOf(source: string): Generator<Opening> {
  const [first, ...others] = OPENINGS.map((lines) => ({ template: `${lines}{file}\n` }));
  yield* [{ template: '{file}\n' }, first as Opening];
  const quoted = [...source.matchAll(QUOTED_FILE_NAME)];
  const fixedNames = [...new Set(quoted.map(([, name = '']) => name))].slice(0, MAX_FIXED_NAMES);
  yield* [{ template: '', fixedNames }, ...others, { template: '1\n', fixedNames }];
}

function dialogueOf(opening: Opening, sequel: string | undefined): Dialogue {
  return { ...USUAL_DIALOGUE, ...opening, template: opening.template + sequel };
}

/** One run of the probe game. */
export interface Probe extends JudgedRun {
  readonly dialogue: Dialogue;
  readonly typed: string;
  readonly gauges: Gauges | undefined;
  readonly isBoardShown: boolean;
}

/** What the probe game has shown of a program. */
export interface Manner {
  readonly dialogue: Dialogue;
  readonly gauges: Gauges;
  readonly amounts: Amounts;
}

function showsLanding({ fuel, damage }: Gauges): boolean {
  return damage ? damage.values[0] === 0 : Number(fuel.values[0]) % 10 === 0;
}

function laneByJolts({ damage }: Gauges): Lane | undefined {
  return damage && LANES.find(({ rough }) => rough * damage.step === damage.values.at(-1));
}

/** The move that ends a lane may use fuel too. */
function laneByLength(gauges: Gauges): Lane | undefined {
  const moves = gauges.fuel.values.length - Number(showsLanding(gauges));
  return LANES.find(({ rough, safe }) => [0, 1].includes(moves - rough - safe));
}

function laneOf(gauges: Gauges): Lane | undefined {
  return laneByJolts(gauges) ?? laneByLength(gauges);
}

const CERTAIN = 3;

/** How sure it is that a probe was driven along a lane. A program that plays a board of its own may match one sign by luck. */
function certaintyOf({ gauges, isBoardShown }: Probe): number {
  const lane = gauges && laneOf(gauges);
  if (!gauges || !lane) return 0;
  return 2 * Number(laneByJolts(gauges) === lane) + Number(laneByLength(gauges) === lane) + Number(isBoardShown);
}

function amountsOf(gauges: Gauges): Amounts {
  const { fuel, damage } = gauges;
  const [first = FULL_TANK, second = first] = fuel.values;
  const start = showsLanding(gauges) || first === FULL_TANK ? first : 2 * first - second;
  return {
    ...RIGHT_AMOUNTS,
    start,
    safeCost: -fuel.step,
    roughCost: -fuel.step,
    jolt: damage?.step ?? RIGHT_AMOUNTS.jolt,
  };
}

export class Prober {
  readonly probes: Probe[] = [];
  private readonly source: string;
  private isPaced: boolean;

  constructor(
    private readonly program: OwnProgram,
    private readonly patterns: Patterns,
  ) {
    this.source = program.sources().join('\n');
    this.isPaced = remakesReader(this.source);
  }

  /** `given` is the instructor's own dialogue, which is then the only one tried. */
  async learn(given: Dialogue | undefined): Promise<Manner | undefined> {
    // Pacing is slow, so a Node program first gets the chance to do without it.
    const mayNeedPace = !this.isPaced && NODE_READER.test(this.source);
    if (!mayNeedPace || !(await this.settles(given ?? USUAL_DIALOGUE))) {
      this.isPaced ||= mayNeedPace;
      await (given ? this.settles(given) : this.search());
    }
    const [{ dialogue, gauges }] = this.probes.toSorted((a, b) => certaintyOf(b) - certaintyOf(a)) as [Probe];
    const lane = gauges && laneOf(gauges);
    if (!gauges || !lane || (given && lane !== LANES[0])) return undefined;
    const template = dialogue.template.replace(/\{(?:row|col)\}/g, (name) => lane.typed[name as '{row}' | '{col}']);
    return { dialogue: { ...dialogue, template }, gauges, amounts: amountsOf(gauges) };
  }

  /** An opening is right once the board shows, and then only what follows it is varied. */
  private async search(): Promise<void> {
    const tried: Opening[] = [];
    for (const opening of openingsOf(this.source)) {
      if (await this.settles(dialogueOf(opening, SEQUELS[0]))) return;
      if (this.probes.at(-1)?.isBoardShown) return this.searchSequels(opening);
      tried.push(opening);
    }
    for (const [index, opening] of tried.entries())
      for (const sequel of SEQUELS.slice(1, BLIND_TRIES[index] ?? 0))
        if (await this.settles(dialogueOf(opening, sequel))) return;
  }

  private async searchSequels(opening: Opening): Promise<void> {
    for (const sequel of SEQUELS.slice(1)) {
      if (await this.settles(dialogueOf(opening, sequel))) return;
      // Fuel that falls along a whole lane shows the dialogue to be right, though no damage was seen.
      if (this.probes.some((probe) => probe.isBoardShown && certaintyOf(probe) > 0)) return;
    }
    // Last, the program may have left and right the wrong way round.
    for (const sequel of SEQUELS.slice(0, 4))
      if (await this.settles({ ...dialogueOf(opening, sequel), keys: 'WDSA' })) return;
  }

  /** Tries a dialogue. The search is over if both gauges show, or if the program cannot be run to any purpose. */
  private async settles(tried: Dialogue): Promise<boolean> {
    const dialogue = { ...tried, isPaced: this.isPaced };
    const typed = runTyped(dialogue, PROBE);
    const { run, fault } = await this.program.run(inputOf(dialogue, PROBE, typed));
    const gauges = findGauges(slotsIn(run.output, this.patterns), this.patterns);
    const probe = { dialogue, typed, run, fault, gauges, isBoardShown: showsBoard(run.output, PROBE) };
    this.probes.push(probe);
    const isHopeless = !['exited', 'loop', 'output'].includes(run.end);
    return isHopeless || certaintyOf(probe) >= CERTAIN;
  }
}
