import { type Cell, QUADRANTS } from "../../analysis/result.ts";
import { listed, percent, plural } from "../../core/text.ts";
import { longDate, shortDate } from "../../core/time.ts";
import { correlationText, HEAT_STEPS, heatStep, placeholder, QUADRANT_STYLE } from "../format.ts";
import { fit, heading, plain, type Screen, wrapped } from "../terminal.ts";
import { textWidth } from "../text-width.ts";
import { noteText } from "./drafts.ts";
import type { View } from "./view.ts";

const ROWS = 20;
const CELL = 4;

function contactLines(view: View, screen: Screen): string[] {
  const { contacts, moreContacts, recovered, excused, caveats, openQuizzes } = view.result;
  const { paint } = screen;
  const lines = contacts.flatMap(({ student: key, reasons, change }, index) => {
    const { name, label, email, note, linked } = view.student(key);
    return [
      `${String(index + 1).padStart(3)}. ${paint.bold(plain(email ? name : label))}${email ? paint.dim(` <${plain(email)}>`) : ""}${change === "new" ? ` ${paint.yellow("new")}` : ""}`,
      ...[...reasons.map(({ text }) => text), ...(note ? [noteText(note, linked)] : [])].flatMap((text) =>
        wrapped(text, screen, 5),
      ),
    ];
  });
  const after = [
    moreContacts.length &&
      `${moreContacts.length} more ${moreContacts.length === 1 ? "has" : "have"} a reason too: see the page, or raise --top.`,
    recovered.length && `Recovered: ${listed(view.labels(recovered))}.`,
    excused.length && `Excused: ${listed(view.labels(excused))}.`,
    ...openQuizzes
      .filter(({ current }) => current)
      .map(
        ({ name, finished, notStarted }) =>
          `${name} is open: ${finished} finished, and ${notStarted.length} not started${notStarted.length ? ` (${listed(view.labels(notStarted), 5)})` : ""}.`,
      ),
    ...caveats,
  ].filter((text) => typeof text === "string");
  return [
    ...heading("Who to contact", screen),
    ...wrapped(view.headline, screen, 2),
    ...(lines.length ? ["", ...lines] : []),
    ...(after.length ? ["", ...after.flatMap((text) => wrapped(text, screen, 2))] : []),
  ];
}

/** The first rows of a student-by-column grid, keeping the latest columns that fit. */
function grid(
  view: View,
  screen: Screen,
  heads: string[],
  cellWidth: number,
  cellsOf: (student: number) => string[],
): string[] {
  const shown = view.order.slice(0, ROWS);
  const nameWidth = Math.min(24, Math.max(...shown.map((student) => textWidth(view.result.students[student]!.label))));
  const fitting = Math.max(1, Math.floor((screen.width - nameWidth - 3) / cellWidth));
  const line = (name: string, cells: string[]): string =>
    `  ${fit(name, nameWidth)} ${cells.slice(-fitting).join("")}`.trimEnd();
  const hidden = [
    view.order.length > ROWS && plural(view.order.length - ROWS, "more student"),
    heads.length > fitting && plural(heads.length - fitting, "earlier column"),
  ].filter((text) => text !== false);
  return [
    screen.paint.dim(
      line(
        "",
        heads.map((head) => fit(head, cellWidth, "centre")),
      ),
    ),
    ...shown.map((student) => line(view.result.students[student]!.label, cellsOf(student))),
    ...(hidden.length ? [screen.paint.dim(`  The page has ${listed(hidden)}.`)] : []),
  ];
}

function heatMapLines(view: View, screen: Screen): string[] {
  const { paint } = screen;
  const { term, quizzes } = view.result;
  const cell = ({ quadrant, status }: Pick<Cell, "quadrant" | "status">): string => {
    if (!quadrant) return fit(placeholder({ status }), CELL, "centre");
    const { fill, ink, numeral } = QUADRANT_STYLE[quadrant];
    return paint.bgHex(fill).hex(ink)(fit(numeral, CELL, "centre"));
  };
  const heads = view.columns.map((column, index) => (column === term ? "Term" : String(index + 1)));
  const gaps = view.columns.flatMap(({ name, notApplicable }) => notApplicable.map((gap) => `${name}: ${gap}`));
  return [
    ...heading(
      quizzes.length
        ? `Heat map: ${plural(quizzes.length, "quiz", "quizzes")}, most often in QIII first`
        : "Heat map: the term as a whole",
      screen,
    ),
    ...grid(view, screen, heads, CELL, (student) => view.columns.map(({ cells }) => cell(cells[student]!))),
    "",
    ...[0, 2].map((first) =>
      `  ${QUADRANTS.slice(first, first + 2)
        .map((quadrant) => `${cell({ quadrant, status: "scored" })} ${fit(QUADRANT_STYLE[quadrant].meaning, 28)}`)
        .join("")}`.trimEnd(),
    ),
    ...wrapped(
      `A blank is a missed quiz.${term ? ` Clicks against scores over the term: ${correlationText(term)}.` : ""} Clicks are not effort.`,
      screen,
      2,
    ),
    ...gaps.slice(0, 3).flatMap((gap) => wrapped(gap, screen, 2)),
  ];
}

function activityLines(view: View, screen: Screen): string[] {
  const { activity, students } = view.result;
  const cell = (clicks: number | null): string => {
    const text = fit(clicks === null ? "?" : clicks ? String(clicks) : "·", 7, "centre");
    const step = clicks ? HEAT_STEPS[heatStep(clicks, activity.thresholds)]! : null;
    return step ? screen.paint.bgHex(step.fill).hex(step.ink)(text) : text;
  };
  return [
    ...heading("Clicks by week, least active first", screen),
    ...grid(view, screen, activity.weeks.map(shortDate), 7, (student) =>
      activity.weeks.map((_, week) => cell(students[student]!.weeklyClicks?.[week] ?? null)),
    ),
    ...wrapped("Quadrants need scores: add the gradebook or quiz reports. Clicks are not effort.", screen, 2),
  ];
}

/** The summary that `classheat report` prints. */
export function summaryLines(view: View, screen: Screen): string[] {
  const { course, materials } = view.result;
  const skipped = materials.filter((material) => material.skipped).sort((a, b) => a.reach - b.reach);
  return [
    screen.paint.bold(plain(course.name)),
    screen.paint.dim(
      `As of ${longDate(course.asOf)}. The log runs from ${longDate(course.logFrom)} to ${longDate(course.logTo)}.`,
    ),
    ...contactLines(view, screen),
    ...(view.columns.length ? heatMapLines(view, screen) : activityLines(view, screen)),
    ...(skipped.length
      ? [
          ...heading("Materials that most of the class skipped", screen),
          ...wrapped(
            listed(
              skipped.map(({ name, reach }) => `${name} (opened by ${percent(reach)})`),
              3,
            ),
            screen,
            2,
          ),
        ]
      : []),
  ];
}
