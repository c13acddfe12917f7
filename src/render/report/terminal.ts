import { type Cell, QUADRANTS, STAGES, type Stage } from "../../analysis/result.ts";
import type { Contact } from "../../messages/worded.ts";
import { HEAT_STEPS, heatStep, QUADRANT_STYLE } from "../cell-style.ts";
import { placeholder } from "../placeholder.ts";
import { fit, heading, plain, type Screen, wrapped } from "../terminal.ts";
import { textWidth } from "../text-width.ts";
import { skippedMaterials } from "./materials-section.ts";
import { findingsOn, questionsByQuiz, remarksOnQuiz, toReteach, WEAKEST } from "./questions-parts.ts";
import type { View } from "./view.ts";

const ROWS = 20;
const CELL = 4;

function contactEntry(view: View, screen: Screen, { student: key, reasons, change }: Contact, rank: number): string[] {
  const { paint } = screen;
  const student = view.student(key);
  const { name, label, email } = student;
  const who = email ? paint.bold(plain(name)) + paint.dim(` <${plain(email)}>`) : paint.bold(plain(label));
  const tag = change === "new" ? ` ${paint.yellow(view.messages.terminal.new)}` : "";
  const remarks = [...reasons.map(({ text }) => text), view.noteOn(student)].filter((text) => text !== null);
  return [`${String(rank).padStart(3)}. ${who}${tag}`, ...remarks.flatMap((text) => wrapped(text, screen, 5))];
}

/** The first names at one stage of the list. It needs no heading while nobody has been written to. */
function stageLines(view: View, screen: Screen, stage: Stage): string[] {
  const { contacts: words, terminal } = view.messages;
  const { top } = view.result.course;
  const contacts = view.listedAt(stage);
  if (!contacts.length)
    return stage === "to-write" && view.written ? ["", ...wrapped(words.allWritten, screen, 2)] : [];
  return [
    "",
    ...(view.written ? [`  ${screen.paint.underline(words.stages[stage])}`] : []),
    ...contacts.slice(0, top).flatMap((contact) => contactEntry(view, screen, contact, view.rankOf(contact))),
    ...(contacts.length > top ? ["", ...wrapped(terminal.more(contacts.length - top), screen, 2)] : []),
  ];
}

function contactLines(view: View, screen: Screen): string[] {
  const { recovered, excused, relieved, caveats, openQuizzes } = view.result;
  const { terminal: words, contacts, format } = view.messages;
  const after = [
    recovered.length && words.recovered(view.labels(recovered)),
    excused.length && words.excused(view.labels(excused)),
    relieved.length &&
      format.about(
        contacts.relieved,
        format.list(relieved.map((one) => view.student(one.student).label + view.causesOf(one))),
      ),
    view.notYetSeen.length && view.messages.page.notYetSeen.names(view.labels(view.notYetSeen)),
    ...openQuizzes
      .filter(({ current }) => current)
      .map(({ name, finished, notStarted }) => words.openQuiz(name, finished, view.labels(notStarted))),
    ...caveats,
  ].filter((text) => typeof text === "string");
  return [
    ...heading(view.messages.contacts.title, screen),
    ...wrapped(view.headline, screen, 2),
    ...STAGES.flatMap((stage) => stageLines(view, screen, stage)),
    ...(after.length ? ["", ...after.flatMap((text) => wrapped(text, screen, 2))] : []),
  ];
}

function dueSoonLines(view: View, screen: Screen): string[] {
  const words = view.messages.coursework;
  const lines = view.result.dueSoon.flatMap((one) =>
    wrapped(words.dueLine(one, view.labels(one.notStarted)), screen, 2),
  );
  return lines.length ? [...heading(words.dueSoon, screen), ...lines] : [];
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
  const nameWidth = Math.min(24, Math.max(...shown.map((student) => textWidth(view.studentAt(student).label))));
  const fitting = Math.max(1, Math.floor((screen.width - nameWidth - 3) / cellWidth));
  const line = (name: string, cells: string[]): string =>
    `  ${fit(name, nameWidth)} ${cells.slice(-fitting).join("")}`.trimEnd();
  const [moreStudents, moreColumns] = [view.order.length - shown.length, Math.max(0, heads.length - fitting)];
  const rest = moreStudents + moreColumns > 0 && view.messages.terminal.onlyOnPage(moreStudents, moreColumns);
  return [
    screen.paint.dim(
      line(
        "",
        heads.map((head) => fit(head, cellWidth, "centre")),
      ),
    ),
    ...shown.map((student) => line(view.studentAt(student).label, cellsOf(student))),
    ...(rest ? [screen.paint.dim(`  ${rest}`)] : []),
  ];
}

function heatMapLines(view: View, screen: Screen): string[] {
  const { paint } = screen;
  const { term, quizzes } = view.result;
  const { terminal: words, terms, heatMap, format } = view.messages;
  const cell = ({ quadrant, status }: Pick<Cell, "quadrant" | "status">): string => {
    if (!quadrant) return fit(placeholder({ status }), CELL, "centre");
    const { fill, ink, numeral } = QUADRANT_STYLE[quadrant];
    return paint.bgHex(fill).hex(ink)(fit(numeral, CELL, "centre"));
  };
  const heads = view.columns.map((column, index) => (column === term ? words.term : String(index + 1)));
  const notes = [words.blank(view.kind), ...(term ? [words.correlation(term.correlation)] : []), heatMap.notEffort];
  return [
    ...heading(quizzes.length ? words.heatMap(quizzes.length, view.kind) : words.termAlone, screen),
    ...grid(view, screen, heads, CELL, (student) => view.cellsOf(student).map(cell)),
    "",
    ...[0, 2].map((first) =>
      `  ${QUADRANTS.slice(first, first + 2)
        .map((quadrant) => `${cell({ quadrant, status: "scored" })} ${fit(terms.quadrants[quadrant], 28)}`)
        .join("")}`.trimEnd(),
    ),
    ...wrapped(format.sentences(notes), screen, 2),
    ...view.gaps.slice(0, 3).flatMap((gap) => wrapped(gap, screen, 2)),
  ];
}

function activityLines(view: View, screen: Screen): string[] {
  const { activity } = view.result;
  const { terminal: words, heatMap, format } = view.messages;
  const whyNoScores = view.lacksScoreFiles ? words.needScores : words.noScoresYet;
  const cell = (clicks: number | null): string => {
    const text = fit(clicks === null ? "?" : clicks ? String(clicks) : "·", 7, "centre");
    const step = clicks ? HEAT_STEPS[heatStep(clicks, activity.thresholds)] : null;
    return step ? screen.paint.bgHex(step.fill).hex(step.ink)(text) : text;
  };
  return [
    ...heading(words.weeks, screen),
    ...grid(view, screen, activity.weeks.map(format.shortDate), 7, (student) =>
      activity.weeks.map((_, week) => cell(view.studentAt(student).weeklyClicks?.[week] ?? null)),
    ),
    ...wrapped(format.sentences([whyNoScores, heatMap.notEffort]), screen, 2),
  ];
}

/** The latest quiz's weakest questions. */
function questionLines(view: View, screen: Screen): string[] {
  const { messages } = view;
  const { questions: words, format } = messages;
  const [latest] = questionsByQuiz(view);
  if (!latest) return [];
  const [quiz, questions] = latest;
  const found = toReteach(questions);
  const lines = [
    ...found.slice(0, WEAKEST).map((one) => format.about(words.question(one), findingsOn(one, messages))),
    found.length > WEAKEST ? words.more(found.length - WEAKEST) : "",
    remarksOnQuiz(questions, messages),
    found.some(({ random }) => random === null) ? words.unnamed : "",
  ];
  return [
    ...heading(words.titleFor(quiz), screen),
    ...lines.filter(Boolean).flatMap((text) => wrapped(text, screen, 2)),
  ];
}

function skippedLines(view: View, screen: Screen): string[] {
  const { terminal: words, format } = view.messages;
  const skipped = skippedMaterials(view).map(words.skippedMaterial);
  if (!skipped.length) return [];
  return [...heading(words.skipped, screen), ...wrapped(format.list(skipped, 3), screen, 2)];
}

/** The summary that `classheat report` prints. */
export function summaryLines(view: View, screen: Screen): string[] {
  const { course } = view.result;
  const { terminal: words, page, format } = view.messages;
  return [
    screen.paint.bold(plain(course.name)),
    screen.paint.dim(format.sentences([words.asOf(course.asOf), page.logRuns(course.logFrom, course.logTo)])),
    ...contactLines(view, screen),
    ...dueSoonLines(view, screen),
    ...(view.columns.length ? heatMapLines(view, screen) : activityLines(view, screen)),
    ...questionLines(view, screen),
    ...skippedLines(view, screen),
  ];
}
