import { accountHtml } from "../account.ts";
import { documentOf } from "../document.ts";
import { type Content, html, jsonScript } from "../html.ts";
import { folded, section } from "../html-parts.ts";
import { warningsBox } from "../warnings.ts";
import { activitySection, ownWeeksSection } from "./activity-section.ts";
import { attendanceSection } from "./attendance-section.ts";
import { contactsSection } from "./contacts-section.ts";
import { courseworkSection, dueSoonSection } from "./coursework-section.ts";
import { heatMapSection, weeklySection } from "./heat-map-sections.ts";
import { materialsSection } from "./materials-section.ts";
import { outliersSection } from "./outliers-section.ts";
import { pageData } from "./page-data.ts";
import { participationSection } from "./participation-section.ts";
import { questionsSection } from "./questions-section.ts";
import { quizSection } from "./quiz-section.ts";
import { toolbar } from "./toolbar.ts";
import type { View } from "./view.ts";

/** The page's script rewrites `#age` once the log is old. */
function dateline({ result: { course, quizzes }, kind, messages: { page } }: View): Content {
  return [
    quizzes.length > 0 && `${page.quizCount(quizzes.length, kind)} `,
    html`<span id="age">${page.logRuns(course.logFrom, course.logTo)}</span> `,
    course.anonymised ? page.pseudonyms : page.personalData,
  ];
}

function filesSection({ result: { account }, messages }: View): Content {
  if (!account.files.length) return null;
  const { title, summary } = messages.account;
  return section("files", title, null, folded(summary(account.files.length), accountHtml(account, messages)));
}

/** The report's page. `scope` names the group, on a page that holds one group alone. */
export function reportPage(view: View, scope?: string, withoutClassActivity = false): string {
  const { messages } = view;
  const { course, warnings } = view.result;
  const body = [
    toolbar(view),
    warningsBox(warnings, messages),
    contactsSection(view, scope),
    dueSoonSection(view),
    courseworkSection(view),
    attendanceSection(view),
    view.columns.length ? [heatMapSection(view), quizSection(view), outliersSection(view)] : weeklySection(view),
    questionsSection(view),
    withoutClassActivity ? ownWeeksSection(view) : [materialsSection(view), activitySection(view)],
    participationSection(view),
    filesSection(view),
    html`<dialog id="timeline" aria-labelledby="timeline-title"></dialog>`,
    jsonScript(pageData(view), "report-data"),
  ];
  const kicker = `${scope ? `${scope} · ` : ""}${messages.page.reportFor(course.asOf)}`;
  return documentOf(
    { title: course.name, kicker, standfirst: view.headline, dateline: dateline(view), body },
    messages,
  );
}
