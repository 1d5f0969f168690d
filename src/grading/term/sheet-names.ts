// How the instructor's sheet names each student, and whom a name or an id that was typed there means.

import { accept, type Checked, refuse } from '../../core/checked.js';
import { printable, quote } from '../../core/text.js';
import { groupedBy, letters, type Student } from '../hand-ins/hand-in.js';
import { nameForms } from '../hand-ins/roster.js';

/** A spreadsheet would turn such a name into a date, or into a number that is written otherwise. */
const LIKE_A_NUMBER = /^(?![1-9]\d{0,10}$)\d[\d\s.,:/eE+-]*$/;
/** Excel's plain CSV may save such a letter as a question mark. */
const BEYOND_LATIN = /[^\0-\xff]/;
const LISTED_NAMESAKES = 3;

/** Tells people apart. A student with two hand-ins is one person. */
export function personOf({ student, id }: Student): string {
  return id === null || id === student ? student : `${student} (${id})`;
}

/** Text as it comes back from a cell, without the `'` that keeps it from being taken for a formula. */
export function asInCell(text: string): string {
  return printable(text).normalize().trim().replace(/^'+/, '');
}

function caseless(text: string): string {
  return asInCell(text).toLowerCase();
}

function withoutZeros(text: string): string {
  return text.replace(/^0+(?=\d+$)/, '');
}

/** A spreadsheet drops the zeros at the front of a number, so 7 may have been 007. */
function spellingsOf(names: readonly (string | null)[]): string[] {
  return names.flatMap((name) => (name === null ? [] : [caseless(name), withoutZeros(caseless(name))]));
}

type Lookup = (key: string) => Student[];

function lookup(people: readonly Student[], keysOf: (person: Student) => readonly string[]): Lookup {
  const pairs = people.flatMap((person) => [...new Set(keysOf(person))].map((key) => ({ key, person })));
  const groups = groupedBy(pairs, ({ key }) => key);
  return (key) => groups.get(key)?.map(({ person }) => person) ?? [];
}

/** The people of a class, by every name that they may be given on the sheet or after `--again`. */
export class ClassList {
  readonly people: readonly Student[];
  private readonly withNameOrId: Lookup;
  private readonly withLabel: Lookup;
  private readonly withAlias: Lookup;
  private readonly withLetters: Lookup;

  constructor(students: readonly Student[]) {
    const people = [...groupedBy(students, personOf).values()].map(([first]) => first);
    this.people = people;
    this.withNameOrId = lookup(people, ({ student, id }) => spellingsOf([student, id]));
    this.withLabel = lookup(people, (person) => [asInCell(personOf(person))]);
    this.withAlias = lookup(people, ({ aliases = [] }) => spellingsOf(aliases));
    this.withLetters = lookup(people, ({ student }) => nameForms(student));
  }

  /** The name, with the id where the name alone might not lead back to this student. */
  labelOf(person: Student): string {
    const { student } = person;
    const isEnough = this.withNameOrId(caseless(student)).length === 1 && !BEYOND_LATIN.test(student);
    const label = isEnough ? student : personOf(person);
    return LIKE_A_NUMBER.test(label) ? `'${label}` : label;
  }

  find(typed: string): Checked<Student> {
    const [person, ...others] = this.candidatesFor(typed);
    if (!person) return refuse(`nobody in this class has the name or id ${quote(typed)}. Correct it, or remove it.`);
    if (others.length === 0) return accept(person);
    const names = [person, ...others].slice(0, LISTED_NAMESAKES).map((one) => `"${printable(personOf(one))}"`);
    return refuse(`${quote(typed)} may be ${names.join(' or ')}. Write one of those in its place.`);
  }

  /** The surest way that finds anyone counts. */
  private candidatesFor(typed: string): Student[] {
    const text = caseless(typed);
    const [, name = '', id = ''] = /^(.*) \((.+)\)$/.exec(text) ?? [];
    const isGarbled = name.includes('?');
    const fitsName = (one: Student): boolean =>
      isGarbled || [...this.withAlias(name), ...this.withLetters(letters(name))].includes(one);
    const ways = [
      this.withLabel(asInCell(typed)),
      this.withNameOrId(text),
      this.withAlias(text),
      this.withNameOrId(withoutZeros(text)),
      this.withNameOrId(id).filter(fitsName),
      /\p{L}/u.test(text) && !text.includes('?') ? this.withLetters(letters(text)) : [],
    ];
    return ways.find((found) => found.length > 0) ?? [];
  }
}
