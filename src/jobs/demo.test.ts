import { analyseCourse } from "../index.ts";
import { fixture, records } from "../testing/run.ts";

// The scores, quadrants and absences behind each reason are in fixtures/truth/semester/cells.csv.
const LISTS = {
  "2026-10-04": [
    "Carmen de la Fuente: never-seen missed-quizzes",
    "María García López: missed-quizzes",
    "José Luis Sáez-Roig: low-scores qiii-run",
    "Inés Villalón: low-scores qiii-run",
    "Raúl Peñalver: low-scores",
    "José Luis Ferrándiz: low-scores",
    "Aitana Muñoz Arce: low-scores",
    "Inés de la Fuente: reading-low-scores",
  ],
  "2026-11-08": [
    "Carmen de la Fuente: never-seen missed-quizzes",
    "Óscar de la Fuente: silent missed-quizzes",
    "Inés Villalón: low-scores qiii-run rarely-in",
    "Joaquín Bermúdez: low-scores qiii-run",
    "José Luis Sáez-Roig: missed-quizzes qiii-run rarely-in",
    "Martí Ferrándiz: low-scores",
    "Begoña Castañeda: low-scores falling-scores qiii-run",
    "Mateo Peñalver: low-scores",
    "Nuria d'Ampúries: low-scores",
    "Óscar Villalón: low-scores",
    "Íñigo Muñoz Arce: reading-low-scores",
  ],
  "2026-12-06": [
    "Carmen de la Fuente: never-seen not-handed-in missed-quizzes",
    "Óscar de la Fuente: silent not-handed-in missed-quizzes",
    "Inés Villalón: silent not-handed-in missed-quizzes low-scores qiii-run",
    "Raúl Villalón: silent missed-quizzes reading-low-scores",
    "Óscar Villalón: silent missed-quizzes low-scores",
    "Martí Ferrándiz: missed-quizzes rarely-in",
    "Joaquín Bermúdez: low-scores qiii-run",
    "Aitana Muñoz Arce: low-scores qiii-run",
    "Mateo Peñalver: missed-quizzes",
    "Nuria d'Ampúries: low-scores",
    "Aitana de la Fuente: silent missed-quizzes",
    "Siobhán O'Rourke: low-scores falling-scores qiii-run",
    "Mateo Quirós: reading-low-scores",
    "Inés de la Fuente: reading-low-scores",
  ],
};

// Someone who was unenrolled is in none of the score files, and so in no report.
const enrolled = records(fixture("truth", "semester", "students.csv")).filter(
  ({ role, status }) => role === "student" && status !== "unenrolled",
);

test.each([
  ["2026-10-04", 47, []],
  ["2026-11-08", 47, []],
  ["2026-12-06", 46, ["Thị Ánh Nguyễn"]],
])("the demo's list and its active students on %s", async (asOf, size, suspended) => {
  const { students, contacts, moreContacts } = await analyseCourse([fixture("semester")], { asOf });
  const line = ({ student, reasons }) =>
    `${students.find(({ key }) => key === student).name}: ${reasons.map(({ code }) => code).join(" ")}`;
  const listed = [...contacts, ...moreContacts];
  expect(listed.map(line).sort()).toEqual(LISTS[asOf].toSorted());
  const risks = listed.map(({ student }) => students.find(({ key }) => key === student).risk);
  expect(risks).toEqual(risks.toSorted((a, b) => b - a));
  expect(line(listed[0])).toBe(LISTS[asOf][0]);

  const emails = (people) => people.map(({ email }) => email).sort();
  const active = students.filter((student) => student.active);
  expect(active).toHaveLength(size);
  expect(emails(active)).toEqual(emails(enrolled.filter((person) => !suspended.includes(person.full_name))));
});
