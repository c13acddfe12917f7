import { entry, leaders } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { isNumeric } from "../../read/numbers.ts";
import type { Row } from "../../read/table.ts";
import type { PersonColumns } from "../people.ts";
import { LANGUAGES, type Language, spellings } from "./vocabulary.ts";

type LogField = "time" | "affected" | "context" | "component" | "event" | "description" | "origin" | "ip" | "course";
type QuizField = "state" | "started" | "completed" | "duration";
type DetailField = "username" | "institution" | "department" | "groups" | "suspended" | "downloaded";
export type Field = keyof PersonColumns | LogField | QuizField | DetailField;
export type Columns = Partial<Record<Field, number>>;

/** Where a table's header is, and what its columns are. */
export interface Layout {
  /** Index of the header row, or -1 if the table has none. */
  index: number;
  header: Row;
  columns: Columns;
  /** Null when the headers are in no known language. */
  language: Language | null;
}

/** Headers that people and their scripts write in place of Moodle's, folded. */
const TYPED: Partial<Record<Field, string>> = {
  time: "timecreated datetime timestamp",
  fullName:
    "name names who fullname student students studentname user learner pupil participant pseudo nombrecompleto nombreyapellidos alumno alumna alumnoa aluna etudiante studentin leerling uczen ogrenci 学生 estudiante nomcomplet nomprenom eleve etudiant schuler schulerin studente aluno naam 氏名 名前 姓名 фио студент",
  firstName: "first givenname forename",
  lastName: "last familyname apellido",
  email: "email mail studentemail correo correoelectronico courriel emailadresse",
  id: "id userid moodleid moodleuserid personid studentid identifier identifiant",
  idNumber: "studentnumber studentno matrikelnummer matricula 学籍番号",
  context: "context contexte",
  event: "event evenement",
  groups: "group section",
  course: "course",
};

let index: Map<string, Map<Language, Field>> | undefined;
const typed = new Map(
  Object.entries(TYPED).flatMap(([field, words]) => words.split(" ").map((word) => [fold(word), field as Field])),
);

function headerIndex(): Map<string, Map<Language, Field>> {
  if (index) return index;
  index = new Map();
  for (const language of Object.values(LANGUAGES)) {
    const wordings = Object.entries(language.headers).flatMap(([field, words]) =>
      words.map((word, age) => ({ field, word, age })),
    );
    // Where a word has changed its meaning, the current one is set last.
    for (const { field, word } of wordings.sort((a, b) => b.age - a.age)) {
      for (const spelling of spellings(word)) entry(index, spelling, () => new Map()).set(language, field as Field);
    }
  }
  return index;
}

/** "First" and "Last" head the halves of a name, unless they stand over numbers: then they are tests. */
function isTestTitle(key: string, column: number, below: Row[]): boolean {
  return /^(first|last)$/.test(key) && below.some((row) => isNumeric(row[column] ?? ""));
}

function layoutOf(header: Row, rowIndex: number, below: Row[]): Layout {
  const keys = header
    .map((cell) => (cell.length > 80 ? "" : fold(cell)))
    .map((key, column) => (isTestTitle(key, column, below) ? "" : key));
  const meanings = keys.map((key) => headerIndex().get(key));
  const matches = (language: Language): number => meanings.filter((fields) => fields?.has(language)).length;
  const language = leaders(Object.values(LANGUAGES), matches)[0]!;
  const columns: Columns = {};
  const assign = (field: Field | undefined, column: number): void => {
    if (field && !Object.values(columns).includes(column)) columns[field] ??= column;
  };
  meanings.forEach((fields, column) => void assign(fields?.get(language), column));
  keys.forEach((key, column) => void assign(meanings[column]?.get(LANGUAGES.en!) ?? typed.get(key), column));
  // Older Portuguese heads both the state and the time of completion "Estado".
  if (columns.state !== undefined && columns.started !== undefined && keys[columns.started + 1] === keys[columns.state])
    assign("completed", columns.started + 1);
  if (columns.fullName !== undefined && (columns.firstName === undefined) !== (columns.lastName === undefined)) {
    // "Name" beside "Surname" or "First name" is the other half.
    if (/^names?$/.test(keys[columns.fullName]!)) {
      columns.firstName ??= columns.fullName;
      columns.lastName ??= columns.fullName;
      columns.fullName = undefined;
    }
  }
  const known = meanings.filter(Boolean).length;
  const filled = keys.filter(Boolean).length;
  return { index: rowIndex, header, columns, language: known >= Math.min(4, filled / 2) && known ? language : null };
}

export function recognisedColumns(layout: Layout): number {
  return Object.values(layout.columns).filter((column) => column !== undefined).length;
}

/** The row with the most known headers, so that titles above it do no harm. */
export function findLayout(head: Row[]): Layout {
  let best: Layout = { index: -1, header: [], columns: {}, language: null };
  const merit = (layout: Layout): number =>
    recognisedColumns(layout) * Math.min(2, layout.header.filter(Boolean).length);
  for (const [rowIndex, row] of head.entries()) {
    const layout = layoutOf(row, rowIndex, head.slice(rowIndex + 1));
    if (merit(layout) > merit(best)) best = layout;
    if (recognisedColumns(best) >= 4) break;
  }
  return best;
}
