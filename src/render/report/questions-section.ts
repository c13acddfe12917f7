import type { QuestionResult } from "../../analysis/questions.ts";
import { type Content, type Html, html } from "../html.ts";
import { bar, folded, numberColumns, section, smallPrint, table, textColumns } from "../html-parts.ts";
import { aside, nameList } from "./parts.ts";
import { findingsOn, questionsByQuiz, remarksOnQuiz, toReteach } from "./questions-parts.ts";
import type { View } from "./view.ts";

/** Quizzes before the latest few start folded. */
const QUIZZES_SHOWN = 3;

function questionAside(view: View, question: QuestionResult): Html {
  const words = view.messages.questions;
  const { missedBy } = question;
  return aside(words.question(question), [
    html`<p>${findingsOn(question, view.messages)}</p>`,
    missedBy.length > 0 && folded(words.whoMissed(missedBy.length), nameList(view, missedBy)),
  ]);
}

function everyQuestion({ messages }: View, quiz: string, questions: QuestionResult[]): Content {
  const { questions: words, format } = messages;
  const { question, facility, wrong, marked, discrimination } = words.columns;
  const rows = questions.flatMap((one) => {
    if (!one.counts || one.facility === null) return [];
    const meanMark = bar(one.facility, format.percent(one.facility));
    return {
      cells: [words.question(one), meanMark, one.counts.wrong, one.counts.marked, format.fixed(one.discrimination)],
    };
  });
  const columns = [...textColumns(question, facility), ...numberColumns(wrong, marked, discrimination)];
  return rows.length > 0 && folded(words.every, table(words.everyOf(quiz), columns, rows));
}

function quizPart(view: View, quiz: string, questions: QuestionResult[]): Html {
  const asides = toReteach(questions).map((question) => questionAside(view, question));
  const remarks = remarksOnQuiz(questions, view.messages);
  return html`
    <h3>${quiz}</h3>
    ${asides.length > 0 && html`<div class="asides">${asides}</div>`}
    ${remarks && html`<p>${remarks}</p>`}
    ${everyQuestion(view, quiz, questions)}`;
}

/** What to reteach. Nothing, where no quiz report has marks for its questions. */
export function questionsSection(view: View): Content {
  const words = view.messages.questions;
  const quizzes = questionsByQuiz(view).map(([quiz, questions]) => quizPart(view, quiz, questions));
  if (!quizzes.length) return null;
  const earlier = quizzes.slice(QUIZZES_SHOWN);
  return section("questions", words.title, words.lead, [
    quizzes.slice(0, QUIZZES_SHOWN),
    earlier.length > 0 && folded(words.earlier(earlier.length), earlier),
    smallPrint(words.method),
    view.result.questions.some(({ random }) => random === null) && smallPrint(words.unnamed),
  ]);
}
