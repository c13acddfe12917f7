import { count, leaders, only } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import type { Booking, BookingList } from "../../sources/sheets/bookings.ts";
import { isResitWord, isTestWord, partsOf } from "../../sources/sheets/mark-words.ts";
import { deadlineOf, isAssignment, relieve } from "../course.ts";
import { studentDirectory } from "../people/names.ts";
import { matchRows } from "../people/notes.ts";
import type { Candidate, JoinContext } from "./builder.ts";
import { hasNothing } from "./work.ts";

/** "Make-up exam" may be for "Test 3", but "Oral exam" and "Exam 2" are not. */
const isAnyTest = (word: string): boolean => isResitWord(word) || /^(tests?|exams?|examen|assessments?)$/.test(word);
const tellsTestsApart = (word: string): boolean => /^\d+$/.test(word) || (isTestWord(word) && !isAnyTest(word));

/** The tests that some words fit best. All fit words that name none. */
function testsNamed(about: string, tests: Candidate[]): Candidate[] {
  const words = partsOf(about);
  const named = tests.map((test) => ({ test, parts: partsOf(test.name) }));
  const fitting = named.filter(({ parts }) => words.filter(tellsTestsApart).every((word) => parts.includes(word)));
  return leaders(fitting, ({ parts }) => count(words, (word) => parts.includes(word))).map(({ test }) => test);
}

/** The tests that a booking may be for, the likeliest first. */
function testsFor({ about, beside }: Booking, file: string, all: Candidate[], now: Time): Candidate[] {
  if (beside) {
    const own = all.filter(({ files }) => files.includes(file));
    return testsNamed(about, [...new Set(beside.flatMap((name) => only(testsNamed(name, own)) ?? []))]);
  }
  const dueOf = ({ facts }: Candidate): Time => facts.deadline?.value ?? 0;
  const named = testsNamed(about, all);
  const held = named.filter((test) => dueOf(test) <= now && (named.length === 1 || !isAssignment(test)));
  const onPaper = held.filter(({ origin }) => origin === "sheet");
  return (onPaper.length ? onPaper : held).toReversed().sort((a, b) => dueOf(b) - dueOf(a));
}

/** Makes each date that is still to come at `now` the student's own deadline, for one test in which they have no mark. */
export function addBookings(
  all: Candidate[],
  tables: readonly Pick<BookingList, "file" | "bookings">[],
  now: Time,
  { students, notices }: Pick<JoinContext, "students" | "notices">,
): void {
  const tests = all.filter(({ total }) => !total);
  for (const { file, bookings } of tables) {
    const ahead = bookings.filter(({ date }) => date > now);
    if (!ahead.length) continue;
    // The rows of a sheet of marks that fit nobody have had their warning.
    const directory = studentDirectory(students);
    const rows = ahead.filter(({ beside, person }) => !beside || only(directory.find(person)) !== undefined);
    for (const [student, booking] of matchRows(students, file, rows, notices)) {
      const place = students.indexOf(student);
      const test = testsFor(booking, file, tests, now).find(({ work }) => work[place] && hasNothing(work[place]));
      const work = test?.work[place];
      if (work && booking.date > (deadlineOf(test, work)?.value ?? 0))
        relieve(work, "extension", { deadline: { value: booking.date, source: "sheet" } });
    }
  }
}
