import { count, groupBy } from "../../core/collections.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { DASH } from "../../messages/figures.ts";
import type { OwnResult } from "../../privacy/student-view.ts";
import { columnKindOf } from "../column-kind.ts";
import { documentOf } from "../document.ts";
import type { Content } from "../html.ts";
import { bar, numberColumns, section, table, textColumns } from "../html-parts.ts";
import { datedStrip } from "../work-style.ts";
import { workTable } from "../work-table.ts";
import { stripOf } from "./attendance-section.ts";
import { workRow } from "./work-rows.ts";

function assignmentsSection({ coursework }: OwnResult, messages: Messages): Content {
  const rows = coursework.map((cell) => workRow(cell, cell, cell.dueInferred, messages));
  return (
    rows.length > 0 && section("coursework", messages.studentPage.assignments, null, workTable(rows, messages.terms))
  );
}

function classesSection({ attendance, classes }: OwnResult, messages: Messages): Content {
  if (!attendance || !classes.length) return null;
  const lead = messages.attendance.summary(attendance);
  return section("attendance", messages.studentPage.attendance, lead, datedStrip(stripOf(classes, messages)));
}

function quizzesSection(own: OwnResult, { studentPage: words, terms, format }: Messages): Content {
  const { quizzes } = own;
  if (!quizzes.length) return null;
  const kind = columnKindOf(own);
  const columns = [...textColumns(terms.column[kind]), ...numberColumns(words.yourScore, words.outOf, words.classMean)];
  const rows = quizzes.map(({ name, status, score, maximum, classMean }) => ({
    cells: [
      name,
      score === null ? terms.statuses[status] : format.number(score, 2),
      format.number(maximum, 2),
      format.number(classMean),
    ],
  }));
  return section("quizzes", words.quizzes(kind), null, table(words.quizzes(kind), columns, rows));
}

function missedSection({ missed }: OwnResult, { questions: words, format }: Messages): Content {
  const { title, lead, quiz, questions } = words.own;
  const rows = [...groupBy(missed, (one) => one.quiz)].map(([name, own]) => ({
    cells: [name, format.series(own.map(words.question))],
  }));
  return rows.length > 0 && section("questions", title, lead, table(title, textColumns(quiz, questions), rows));
}

function weeksSection({ weeks }: OwnResult, { studentPage: words, format }: Messages): Content {
  if (!weeks.length) return null;
  const top = Math.max(1, ...weeks.flatMap(({ clicks, classMedian }) => [clicks, classMedian ?? 0]));
  const rows = weeks.map(({ monday, clicks, classMedian }) => ({
    cells: [
      format.shortDate(monday),
      bar(clicks / top, String(clicks)),
      classMedian === null ? DASH : bar(classMedian / top, format.number(classMedian)),
    ],
  }));
  const columns = textColumns(words.weekOf, words.you, words.middle);
  return section("weeks", words.weeks, words.weeksLead, table(words.weeksLabel, columns, rows));
}

export function studentPage(own: OwnResult, messages: Messages): string {
  const { name, course, quizzes } = own;
  const words = messages.studentPage;
  const taken = count(quizzes, ({ score }) => score !== null);
  const page = {
    title: name,
    kicker: `${course.name} · ${messages.format.longDate(course.asOf)}`,
    standfirst: quizzes.length ? words.scores(taken, quizzes.length, columnKindOf(own)) : words.noQuizzes,
    scripted: false,
    body: [assignmentsSection, quizzesSection, missedSection, classesSection, weeksSection].map((part) =>
      part(own, messages),
    ),
  };
  return documentOf(page, messages);
}
