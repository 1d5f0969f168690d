import type { HandIn } from '../hand-in.js';
import { goesBy, type Member } from '../roster.js';
import { ARCHIVE_ENDING, type Item } from './item.js';
import { CANVAS_LINK_PAGE, CANVAS_TEXT_PAGE } from './typed-text.js';
import type { Wanted } from './wanted.js';

/** Moodle's default group has no number. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/s;
/** Work that was typed into Canvas, or is a link, has no file id. */
const CANVAS_REST = String.raw`_(LATE_|late_)?(\d+)_(?:(\d+)_(.+)|(text|link)\.html)$`;
const CANVAS = new RegExp(`^(.+?)${CANVAS_REST}`, 's');
/** Canvas allows no number between underscores in an owner's name, but the name may end in one, as `team_2` does. */
const NUMBERED_CANVAS = new RegExp(String.raw`^(.+?_\d+)${CANVAS_REST}`, 's');
const ANONYMOUS_CANVAS = /^(LATE_)?(anon_[A-Za-z\d]{5})_(?:(\d+)_(.+)|(text|link)\.html)$/s;
const GROUP_WORD = '(?:team|group|groupe|gruppe|grupo|gruppo|groep|[eé]quipe|equipo)';
/** `Team Rocket`, `Default group`, and `teamb` or `labgroup3`, as Canvas runs them together. */
const GROUP_NAME = new RegExp(String.raw`(?:^|[\s_-])${GROUP_WORD}(?:[\s_-]|\p{L}?$)|${GROUP_WORD}\d+$`, 'iu');
const MAX_GROUP_NUMBER = 99;

/** What the name of an item at the top of a download says. */
export interface Label extends Pick<HandIn, 'service' | 'student' | 'id' | 'late'> {
  /** The name that the student gave it. */
  readonly ownName: string;
  /** Canvas numbers files in the order of their upload. */
  readonly fileId?: number;
}

export interface Upload {
  readonly item: Item;
  readonly label: Label;
}

/** What is known before the download is read, and helps to read its names. */
export interface Clues {
  readonly wanted: Wanted;
  /** The roster by id, or empty. */
  readonly members: ReadonlyMap<string | null, Member>;
}

/** Neither service says that work is a group's, so without a roster only the name can. */
export function soundsLikeGroup(name: string): boolean {
  return GROUP_NAME.test(name);
}

function moodleLabel(name: string): Label | undefined {
  const [, student, id = null, ownName] = MOODLE.exec(name) ?? [];
  return student ? { service: 'moodle', student, id, late: false, ownName: ownName || name } : undefined;
}

function canvasFile([fileId = '0', uploaded, page]: readonly (string | undefined)[]): Pick<
  Label,
  'ownName' | 'fileId'
> {
  return { ownName: uploaded ?? (page === 'text' ? CANVAS_TEXT_PAGE : CANVAS_LINK_PAGE), fileId: Number(fileId) };
}

function anonymousLabel(name: string): Label | undefined {
  const [, late, student, ...file] = ANONYMOUS_CANVAS.exec(name) ?? [];
  return student ? { service: 'canvas', student, id: null, late: Boolean(late), ...canvasFile(file) } : undefined;
}

function canvasLabelBy(form: RegExp, name: string): Label | undefined {
  const [, student, late, id = null, ...file] = form.exec(name) ?? [];
  return student ? { service: 'canvas', student, id, late: Boolean(late), ...canvasFile(file) } : undefined;
}

/** `team_2_101_5001_route.txt` is by user 101 of `team_2`, or by user 2 with a file called `5001_route.txt`. */
function isNumberInName(short: Label, long: Label, { members }: Clues): boolean {
  if (short.late || long.student !== `${short.student}_${short.id}`) return false;
  const member = members.get(short.id);
  if (member && goesBy(member, short.student)) return false;
  if (members.has(long.id) || soundsLikeGroup(short.student)) return true;
  return !member && Number(short.id) <= MAX_GROUP_NUMBER && !/\d/.test(short.student);
}

function canvasLabel(name: string, clues: Clues): Label | undefined {
  const short = canvasLabelBy(CANVAS, name);
  const long = short && canvasLabelBy(NUMBERED_CANVAS, name);
  return short && long && isNumberInName(short, long, clues) ? long : short;
}

function plainLabel({ kind, name }: Item): Label {
  const ending = ARCHIVE_ENDING.test(name) ? ARCHIVE_ENDING : /(?<=.)\.[a-z][a-z\d+]*$/i;
  return { student: kind === 'folder' ? name : name.replace(ending, ''), id: null, late: false, ownName: name };
}

export function uploadOf(item: Item, clues: Clues): Upload {
  const { name } = item;
  if (clues.wanted.isNamed(name)) return { item, label: plainLabel(item) };
  return { item, label: moodleLabel(name) ?? anonymousLabel(name) ?? canvasLabel(name, clues) ?? plainLabel(item) };
}
