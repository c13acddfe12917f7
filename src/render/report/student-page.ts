import { count } from "../../core/collections.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { DASH } from "../../messages/figures.ts";
import type { OwnResult } from "../../privacy/student-view.ts";
import { documentOf } from "../document.ts";
import type { Content } from "../html.ts";
import { bar, numberColumns, section, table, textColumns } from "../html-parts.ts";

function quizzesSection({ quizzes }: OwnResult, { studentPage: words, terms, format }: Messages): Content {
  if (!quizzes.length) return null;
  const columns = [...textColumns(terms.quiz), ...numberColumns(words.yourScore, words.outOf, words.classMean)];
  const rows = quizzes.map(({ name, status, score, maximum, classMean }) => ({
    cells: [
      name,
      score === null ? terms.statuses[status] : format.number(score, 2),
      format.number(maximum, 2),
      format.number(classMean),
    ],
  }));
  return section("quizzes", words.quizzes, null, table(words.quizzes, columns, rows));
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
    standfirst: quizzes.length ? words.scores(taken, quizzes.length) : words.noQuizzes,
    scripted: false,
    body: [quizzesSection(own, messages), weeksSection(own, messages)],
  };
  return documentOf(page, messages);
}
