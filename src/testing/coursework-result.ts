import { weeklyQuizzes } from "./simulate.ts";
import { simulated } from "./simulated-results.ts";

const [DUE, EXTENDED, SOON] = ["2026-09-18T17:00:00", "2026-09-25T17:00:00", "2026-10-09T12:00:00"];
const DONE = { state: "on time", done: true, due: DUE, moreTime: false, handedIn: DUE, begun: false, score: 14 };
const UNDONE = { ...DONE, done: false, handedIn: null, score: null };
const ESSAY = [
  { ...DONE, due: EXTENDED },
  { ...UNDONE, state: "unknown", due: null, moreTime: true },
  { ...DONE, state: "late", handedIn: EXTENDED },
  { ...UNDONE, state: "missing" },
  { ...UNDONE, state: "draft", begun: true },
];

/** A simulated result with three assignments and a register. Its first five students differ in the essay. */
export async function withCoursework() {
  const result = await simulated({ quizzes: weeklyQuizzes(3), lastDay: 30 })();
  const keys = result.students.map(({ key }) => key);
  const assignment = (name, due, dueSource, cellOf) => ({
    ...{ name, due, dueSource, team: false, maximum: 20 },
    cells: keys.map((student, index) => ({ student, ...cellOf(index) })),
  });
  const register = (index) => ({
    attendance: { present: index === 3 ? 0 : 1, late: 0, excused: 1, absent: index === 3 ? 1 : 0 },
    classes: [
      { time: "2026-09-15T10:00:00", mark: "excused" },
      { time: "2026-09-22T10:00:00", mark: index === 3 ? "absent" : "present" },
    ],
  });
  return {
    ...result,
    students: result.students.map((student, index) => ({ ...student, ...register(index) })),
    coursework: [
      assignment("Essay <b>", DUE, "moodle", (index) => ESSAY[index] ?? DONE),
      assignment("Poster", EXTENDED, "inferred", () => ({ ...DONE, state: "unknown", due: null })),
      assignment("Journal", SOON, "setting", () => ({ ...UNDONE, state: "not due", due: SOON })),
    ],
    dueSoon: [{ name: "Journal", assignment: true, due: SOON, notStarted: [keys[3], keys[0]], begun: [keys[1]] }],
  };
}
