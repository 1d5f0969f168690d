// Gives each hand-in to its student on the roster, and flags those that fit nobody or several.

import { counted, quote } from '../../core/text.js';
import { folded, groupedBy, type HandIn, inNameOrder, letters, type Student } from './hand-in.js';
import { soundsLikeGroup } from './names.js';
import { goesBy, type Member, nameForms, type Roster } from './roster.js';

const ADD_GROUPS = 'If it is group work, add a Group column to the roster.';

/** Whom a hand-in could belong to. */
interface Claim {
  readonly handIn: HandIn;
  readonly members: readonly Member[];
  /** A group's hand-in is each member's. Any other is at most one's. */
  readonly by: 'id' | 'name' | 'group';
  readonly doubts?: readonly string[];
  /** The hand-in may be the work of a group whose members the roster does not give. */
  readonly mayBeShared?: boolean;
}

type Lookup = (key: string | null) => Member[];

function lookup(members: readonly Member[], keysOf: (member: Member) => readonly (string | null)[]): Lookup {
  const pairs = members.flatMap((member) => [...new Set(keysOf(member))].map((key) => ({ key, member })));
  const groups = groupedBy(pairs, ({ key }) => key);
  return (key) => (key ? (groups.get(key)?.map(({ member }) => member) ?? []) : []);
}

/** Finds the members of a roster whom a hand-in names. */
class Matcher {
  private readonly withId: Lookup;
  private readonly withParticipant: Lookup;
  private readonly withAlias: Lookup;
  private readonly withName: Lookup;
  private readonly inGroup: Lookup;

  constructor(private readonly roster: Roster) {
    const { members } = roster;
    this.withId = lookup(members, ({ id }) => [id]);
    this.withParticipant = lookup(members, ({ participant }) => [participant?.number ?? null]);
    this.withAlias = lookup(members, ({ aliases }) => aliases.map(folded));
    this.withName = lookup(members, ({ student }) => nameForms(student));
    this.inGroup = lookup(members, ({ group }) => [letters(group)]);
  }

  claimOf(handIn: HandIn): Claim {
    const { student, service, id, aliases = [] } = handIn;
    const aliased = [student, ...aliases].flatMap((alias) => this.withAlias(folded(alias)));
    const namesakes = this.withName(letters(student));
    const named = [...new Set([...aliased, ...namesakes])];
    const owners = this.ownersOf(handIn);
    const [owner] = owners;
    // A service's group may be called 7, which is also someone's id.
    const group = (service ? namesakes : named).length === 0 ? this.groupOf(handIn, owner) : [];
    if (group.length > 0) return { handIn, members: group, by: 'group' };
    if (owner && owners.length === 1) return this.claimById(handIn, owner, named);
    const isStranger = service === 'canvas' && this.roster.isCanvas && id !== null;
    const mayBeShared = named.length === 0 && soundsLikeGroup(student);
    return { handIn, members: isStranger ? [] : named, by: 'name', mayBeShared };
  }

  /** Each service numbers people in its own way, and one's number may be someone else's in another. */
  private ownersOf({ service, id }: HandIn): Member[] {
    if (service === 'moodle' && this.roster.isWorksheet) return this.withParticipant(id);
    if (service === 'gradescope')
      return this.withAlias(id && folded(id)).filter((member) => !this.roster.isCanvas || member.id !== id);
    return service === 'moodle' && this.roster.isCanvas ? [] : this.withId(id);
  }

  /** Canvas drops a name's punctuation, so its id tells `Team 1.1` from `Team 11`. Moodle's id is the group's own. */
  private groupOf({ student, service }: HandIn, owner: Member | undefined): Member[] {
    const groups = groupedBy(this.inGroup(letters(student)), ({ group }) => group.toLowerCase());
    const own = service === 'canvas' && owner ? owner.group : student.replaceAll('_', ' ');
    return groups.get(own.toLowerCase()) ?? (groups.size === 1 ? [...groups.values()].flat() : []);
  }

  private claimById(handIn: HandIn, owner: Member, named: readonly Member[]): Claim {
    const { student, service } = handIn;
    const isIdSure = service === 'canvas' && this.roster.isCanvas;
    // Gradescope's id is the student's own, whatever name they gave there.
    const fitsName = (named.length === 0 || isIdSure) && (service === 'gradescope' || goesBy(owner, student));
    if (named.includes(owner) || fitsName) return { handIn, members: [owner], by: 'id' };
    if (named.length > 0 && !isIdSure) return { handIn, members: [owner, ...named], by: 'name' };
    // Moodle numbers groups apart from people, so the number alone says nothing.
    if (service === 'moodle') return { handIn, members: [], by: 'name', mayBeShared: true };
    const doubt = `The hand-in of ${quote(student)} has this student's id, but not their name. Check that it is theirs. ${ADD_GROUPS}`;
    return { handIn, members: [owner], by: 'id', doubts: [doubt], mayBeShared: true };
  }
}

/** Hand-ins with different ids are by different people, so a name alone gives none of them the place. */
function isNamesake({ handIn, by }: Claim, rivals: readonly Claim[]): boolean {
  return by === 'name' && handIn.id !== null && rivals.some(({ handIn: { id } }) => id !== null && id !== handIn.id);
}

function aliasesOf(
  { student, id }: Pick<Student, 'student' | 'id'>,
  others: readonly (string | null | undefined)[],
): string[] {
  return [...new Set([student, ...others])].filter((alias): alias is string => !!alias && alias !== (id ?? student));
}

function studentOf(handIn: HandIn, doubts: readonly string[]): Student {
  const { student, id, late, aliases = [] } = handIn;
  return { student, id, late, aliases: aliasesOf(handIn, aliases), doubts: [...handIn.doubts, ...doubts], handIn };
}

function repeats(count: number): string[] {
  return count > 1 ? [`This student has ${counted(count, 'hand-in')}. Remove all but the one that counts.`] : [];
}

function unmatched({ handIn, members, mayBeShared }: Claim): Student {
  const who = `${quote(handIn.student)}${handIn.id === null ? '' : ` with the id ${quote(handIn.id)}`}`;
  const advice = mayBeShared ? ` ${ADD_GROUPS}` : '';
  if (members.length === 0) return studentOf(handIn, [`${who} is not on the roster.${advice}`]);
  const names = members
    .slice(0, 3)
    .map(({ student, id }) => `${quote(student)} (${id === null ? 'no id' : quote(id)})`);
  return studentOf(handIn, [`${who} may be ${names.join(' or ')}. Rename the hand-in to the id of its student.`]);
}

/** A group's script may be for the puzzle of any of its members, so their ids are among the aliases. */
function rowOf(member: Member, { handIn, members, doubts = [] }: Claim, handInCount: number): Student {
  const { student, id, gradebookCells } = member;
  const fromFile = [handIn.student, handIn.id, ...(handIn.aliases ?? [])];
  const aliases = aliasesOf(member, [...member.aliases, ...fromFile, ...members.map((fellow) => fellow.id)]);
  return { ...studentOf(handIn, [...doubts, ...repeats(handInCount)]), student, id, aliases, gradebookCells };
}

function missingRow({ student, id, gradebookCells }: Member, shared: HandIn | undefined): Student {
  const doubts = shared
    ? [`Nothing has this student's name, but they may share in ${quote(shared.student)} or the like. ${ADD_GROUPS}`]
    : [];
  return { student, id, late: false, doubts, gradebookCells };
}

function enrolled(handIns: readonly HandIn[], roster: Roster): Student[] {
  const matcher = new Matcher(roster);
  const claims = handIns.map((handIn) => matcher.claimOf(handIn));
  const clear = claims.filter(({ members, by }) => members.length === 1 || by === 'group');
  const pairs = clear.flatMap((claim) => claim.members.map((member) => ({ member, claim })));
  const byMember = groupedBy(pairs, ({ member }) => member);
  const shared = claims.find(({ mayBeShared }) => mayBeShared)?.handIn;
  const settled = new Set<Claim>();
  const students = roster.members.flatMap((member) => {
    const rivals = byMember.get(member)?.map(({ claim }) => claim) ?? [];
    const own = rivals.filter((claim) => !isNamesake(claim, rivals));
    for (const claim of own) settled.add(claim);
    return own.length === 0 ? [missingRow(member, shared)] : own.map((claim) => rowOf(member, claim, own.length));
  });
  return [...students, ...claims.filter((claim) => !settled.has(claim)).map(unmatched)];
}

function groupDoubts({ service, student }: HandIn): string[] {
  if ((service !== 'canvas' && service !== 'moodle') || !soundsLikeGroup(student)) return [];
  return [`${quote(student)} may be a group. To mark its members, give a roster with a Group column.`];
}

function unlisted(handIns: readonly HandIn[]): Student[] {
  const groups = groupedBy(handIns, ({ student, id }) => `${id} ${student.toLowerCase()}`);
  return [...groups.values()].flatMap((own) =>
    own.map((handIn) => studentOf(handIn, [...groupDoubts(handIn), ...repeats(own.length)])),
  );
}

/** Everyone on the roster and every hand-in, in name order. A student with two hand-ins is there twice. */
export function classOf(handIns: readonly HandIn[], roster: Roster | undefined): Student[] {
  return inNameOrder(roster ? enrolled(handIns, roster) : unlisted(handIns));
}
