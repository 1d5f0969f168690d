// Moodle's grading worksheet is translated, headings and all, but its columns keep their order:
// identifier, [full name, [user name], [ID number], [email]], status, [group], grade, maximum grade,
// whether the grade can be changed, and the times of the last changes. A blind worksheet lacks the names.

/** "Participant 12345", in any language. */
const IDENTIFIER = /^(\D+?)\s*(\d+)$/;
const NUMBER = /^\d[\d.,\s]*$/;
const TIME_OR_NONE = /^-$|\d[:.h]\s?\d\d|\d{4}/;
const STATUS_HEADING = /^(?:stat|stan|stav|estad|[eé]tat|tila|durum|статус|状态|狀態|ステータス|상태)/i;
const ID_NUMBER_HEADING = /\bid\b|n[uú]m|matri|identifica|codice|номер|学号|學號|編號|ナンバー|학번/i;

type Cells = readonly string[];
type Places = Partial<Record<'participant' | 'name' | 'sisId' | 'login' | 'email' | 'group', number>>;

export function splitIdentifier(cell: string): { word: string; number: string } | undefined {
  const [, word, number] = IDENTIFIER.exec(cell) ?? [];
  return word && number ? { word, number } : undefined;
}

/** Every row has the same maximum, which is a number or the lines of a scale. A word and a time follow it. */
function placeOfMaximum(columns: readonly Cells[]): number {
  return columns.findLastIndex(
    ([first = '', ...rest], at) =>
      at >= 3 &&
      (NUMBER.test(first) || first.includes('\n')) &&
      rest.every((cell) => cell === first) &&
      columns[at + 1]?.every((cell) => !NUMBER.test(cell)) &&
      columns.slice(at + 2, at + 4).some((cells) => cells.every((cell) => TIME_OR_NONE.test(cell))),
  );
}

/** A status stands where the name would. Unlike names, statuses repeat. */
function isBlind(headings: Cells, [, second = []]: readonly Cells[], grade: number): boolean {
  return grade === 2 || STATUS_HEADING.test(headings[1] ?? '') || new Set(second).size <= second.length / 3;
}

function isIdNumber(heading: string, cells: Cells): boolean {
  const filled = cells.filter(Boolean);
  return ID_NUMBER_HEADING.test(heading) || (filled.length > 0 && filled.every((cell) => /^\d+$/.test(cell)));
}

/** Where the columns are, if the rows have a worksheet's shape. */
export function worksheetPlaces(headings: Cells, rows: readonly Cells[]): Places | undefined {
  if (!splitIdentifier(rows[0]?.[0] ?? '')) return undefined;
  const participants = rows.filter(([first = '']) => splitIdentifier(first));
  const columns = headings.map((_, at) => participants.map((cells) => cells[at] ?? ''));
  const grade = placeOfMaximum(columns) - 1;
  if (grade < 0) return undefined;
  const email = columns.slice(0, grade).findLastIndex((cells) => cells.some((cell) => /^\S+@\S+$/.test(cell)));
  if (email < 0 && isBlind(headings, columns, grade)) return { participant: 0, group: grade > 2 ? 2 : -1 };
  const lastIdentity = email < 0 ? grade - 2 : email - 1;
  const sisId = columns.findLastIndex(
    (cells, at) => at > 1 && at <= lastIdentity && isIdNumber(headings[at] ?? '', cells),
  );
  const status = Math.max(1, sisId, email) + 1;
  const login = email > 2 && sisId !== 2 ? 2 : -1;
  return { participant: 0, name: 1, sisId, login, email, group: grade - 1 > status ? grade - 1 : -1 };
}
