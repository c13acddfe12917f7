import type { Slot } from "./settings.ts";
import { slotText } from "./slots.ts";

/** What was inferred, for `classheat init` to write down. Times are ISO text. */
export interface Inferred {
  course: string;
  materials: string[];
  /** Settings that were given as flags, which the same files will need again. */
  given: Record<string, string | string[] | undefined>;
  term: { start: string; end: string };
  timetable: Slot[];
  staff: { id: string; name: string }[];
  unlinked: string[];
  quizzes: { name: string; end: string | null; maximum: number | null; selfPaced: boolean | null }[];
  notes: string[];
}

const quote = (value: unknown): string => JSON.stringify(value);
const commented = (lines: string[]): string[] => lines.map((line) => `# ${line.replace(/[\r\n]/g, " ")}`);

/** A `classheat.yaml` that changes nothing until it is edited. What varies from week to week is left commented out. */
export function settingsText({
  course,
  materials,
  given,
  term,
  timetable,
  staff,
  unlinked,
  quizzes,
  notes,
}: Inferred): string {
  const setting = (key: string, example: string): string =>
    given[key] === undefined ? `# ${key}: ${example}` : `${key}: ${quote(given[key])}`;
  const quizLines = quizzes.flatMap(({ name, end, maximum, selfPaced }) => [
    `  ${quote(name)}:`,
    ...(end ? [`    end: ${end}`] : []),
    ...(maximum ? [`    maximum: ${maximum}`] : []),
    ...(selfPaced === null ? [] : [`    selfPaced: ${selfPaced}`]),
  ]);
  const blocks = [
    commented([
      "Settings for classheat. None is required, and a flag beats any of them.",
      'To use a line that starts with "# ", remove those two characters.',
    ]),
    [`# course: ${quote(course)}`],
    ["# Activity types whose views count as clicks.", `materials: [${materials.join(", ")}]`],
    [
      "# Graded items that count: names, or the kinds quizzes, assignments, sheets, manual, all.",
      setting("assessments", "[quizzes, sheets]"),
      "# The quiz that the term column uses.",
      setting("final", '"Final exam"'),
    ],
    [
      "# What divides the quadrants (mean or median), the p-value for an outlier, and the length of the contact list.",
      "# centre: mean",
      "# alpha: 0.05",
      "# top: 10",
    ],
    [
      "# Only where the files leave them in doubt.",
      setting("dateOrder", "dmy"),
      setting("timezone", "Europe/Madrid"),
      "# Cut rows from an earlier run of the course.",
      setting("from", term.start),
    ],
    [
      "# Silence is not counted outside term, or in a break.",
      ...commented([
        "term:",
        `  start: ${term.start}`,
        `  end: ${term.end}`,
        "breaks:",
        `  - { from: ${term.end}, to: ${term.end} }`,
      ]),
    ],
    [
      "# Weekly class meetings.",
      `# timetable: ${quote(timetable.length ? timetable.map(slotText) : ["Wed 10:00-11:30"])}`,
    ],
    [
      "# People to leave out as staff, by name, email or Moodle id.",
      "staff:",
      ...staff.map(({ id, name }) => `  - ${quote(id)} ${commented([name])}`),
    ],
    [
      "# People who are students whatever the log suggests, and students to leave out.",
      "# students: []",
      "# exclude: []",
    ],
    [
      "# Someone in the score files, and their Moodle id or name in the log.",
      ...commented([
        "links:",
        ...(unlinked.length ? unlinked : ["ana@example.org"]).map((who) => `  ${quote(who)}: 0`),
      ]),
    ],
    [
      "# Each quiz's end, maximum and pacing. Add from: to set where its window starts.",
      ...commented(["quizzes:", ...quizLines]),
    ],
    ["# Files in this folder to leave unread, and the CSV style (comma or semicolon).", "# ignore: []", "# csv: comma"],
    commented(["Also inferred:", ...notes.map((note) => `- ${note}`)]),
  ];
  return `${blocks.map((block) => block.join("\n")).join("\n\n")}\n`;
}
