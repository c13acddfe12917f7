import { fold } from "../../core/text.ts";
import type { Row } from "../../read/table.ts";
import { findLayout } from "../moodle/header.ts";
import type { PersonColumns } from "../people.ts";

type Columns = PersonColumns & { moodleId?: number };
type Field = keyof Columns;

/** Where an advisers table's header is, and which columns are about whom. */
export interface AdviserHeading {
  index: number;
  header: Row;
  adviser: Columns;
  student: Columns;
}

// These are matched against folded text.
const ADVISERS =
  "advis[eo]rs?|asesor(?:es|a)?|orientador(?:es|a)?|conseill(?:ere|er)s?|berater(?:in)?|指導教員|アトハイサー";
export const ADVISERS_FILE = new RegExp(`${ADVISERS}|advisee|advising`);
const ADVISER = new RegExp(`${ADVISERS}|tut(?:or|eur)(?:in|a)?|mentor|担任`);
const STUDENT = /students?|advisees?|tutees?|estudiante|estudante|alumn[oa]|alun[oa]|etudiante?|studierender?|学生の?/;
/** What joins or qualifies the words of a header, as in "Email of the personal tutor". */
const FILLER = /^(personal|academic|assigned|primary|studien|s$|の)|(ofthe|of|del|dela|de|do|du|des|academico)$/g;

const OWN_FIELDS: [RegExp, Field][] = [
  [/mail|correo|courriel|メール/, "email"],
  [/^(moodle(user)?id|userid)$/, "moodleId"],
  [/^(idnumber|number|no)$/, "idNumber"],
  [/^(|name|nombre|nome|nom)$/, "fullName"],
];

/** What a header says of a person, once the word for whose it is has been taken out. */
function fieldOf(words: string): Field | undefined {
  const own = OWN_FIELDS.find(([pattern]) => pattern.test(words));
  const fields = ["firstName", "lastName", "fullName", "idNumber", "id"] as const;
  return own?.[1] ?? fields.find((field) => findLayout([[words]]).columns[field] === 0);
}

function headingAt(header: Row, index: number): AdviserHeading {
  const keys = header.map(fold);
  const adviser: Columns = {};
  const student: Columns = {};
  const rest = [...header];
  for (const [column, key] of keys.entries()) {
    const [word, columns] = ADVISER.test(key) ? [ADVISER, adviser] : [STUDENT, student];
    const field = key ? fieldOf(key.replace(word, "").replace(FILLER, "")) : undefined;
    if (!word.test(key) && field !== "email" && field !== "moodleId") continue;
    rest[column] = "";
    // In "Adviser, Email, Student, Email" each email is of the person before it.
    const hasAnotherEmail = keys.some(
      (other, at) => at !== column && !ADVISER.test(other) && fieldOf(other) === "email",
    );
    const followsAdviser = !word.test(key) && ADVISER.test(keys[column - 1] ?? "");
    if (field === "email" && followsAdviser && hasAnotherEmail) adviser.email ??= column;
    else if (field) columns[field] ??= column;
  }
  const { firstName, lastName, fullName, email, idNumber, id } = findLayout([rest]).columns;
  const plain = Object.entries({ firstName, lastName, fullName, email, idNumber, id });
  for (const [field, column] of plain) if (column !== undefined) student[field as Field] ??= column;
  return { index, header, adviser, student };
}

function namesBoth({ adviser, student }: AdviserHeading): boolean {
  const namesAdviser = [adviser.fullName, adviser.lastName, adviser.email].some((column) => column !== undefined);
  return namesAdviser && Object.keys(student).length > 0;
}

/** The first row that heads columns for both an adviser and a student, so that titles above it do no harm. */
export function adviserHeading(head: Row[]): AdviserHeading | undefined {
  return head.map(headingAt).find(namesBoth);
}
