import { compareText, plural } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import { accountHtml } from "../account.ts";
import { documentOf } from "../document.ts";
import { type Html, html, jsonScript } from "../html.ts";
import { folded, section, warningsBox } from "../html-parts.ts";
import { contactsSection } from "./contacts-section.ts";
import { activitySection, materialsSection, weeklySection } from "./course-sections.ts";
import { heatMapSection, outliersSection, quizSection } from "./heat-map-sections.ts";
import { pageData } from "./page-data.ts";
import { participationSection } from "./participation-section.ts";
import type { View } from "./view.ts";

function toolbar({ result, columns }: View): Html {
  const groups = [...new Set(result.students.flatMap((student) => student.groups))].sort(compareText);
  const links = [
    ["contacts", "Contact"],
    ["heat-map", "Heat map"],
    ...(columns.length ? [["quizzes", "Quizzes"]] : []),
    ["materials", "Materials"],
    ["activity", "Activity"],
  ];
  return html`<div class="toolbar"><nav aria-label="Sections">${links.map(([id, label]) => html`<a href="#${id}">${label}</a>`)}</nav>
<div class="controls needs-js" role="search"><input id="search" type="search" placeholder="Find a student" aria-label="Find a student">
${groups.length > 1 && html`<select id="group" aria-label="Group"><option value="">All groups</option>${groups.map((group) => html`<option>${group}</option>`)}</select>`}
<select id="sort" aria-label="Sort students"><option value="">Usual order</option><option value="name">By name</option><option value="concern">Most concern</option>${columns.length > 0 && html`<option value="qiii">Most QIII</option><option value="score">Lowest score</option>`}<option value="seen">Longest unseen</option><option value="clicks">Fewest clicks</option></select>
<span id="matches" class="spoken" role="status"></span></div></div>`;
}

/** The report's page. `scope` names the group, on a page that holds one group alone. */
export function reportPage(view: View, scope?: string): string {
  const { course, account, warnings, quizzes } = view.result;
  return documentOf({
    title: course.name,
    kicker: `${scope ? `${scope} · ` : ""}Report for ${longDate(course.asOf)}`,
    standfirst: view.headline,
    dateline: html`${quizzes.length > 0 && `${plural(quizzes.length, "quiz", "quizzes")}. `}The log runs from ${longDate(course.logFrom)} to ${longDate(course.logTo)}<span id="age"></span>. ${course.anonymised ? "Names are pseudonyms." : "This page holds personal data."}`,
    body: html`${toolbar(view)}${warningsBox(warnings)}${contactsSection(view)}
${view.columns.length ? [heatMapSection(view), quizSection(view), outliersSection(view)] : weeklySection(view)}
${materialsSection(view)}${activitySection(view)}${participationSection(view)}
${account.files.length > 0 && section("files", "What was read", null, folded(`${plural(account.files.length, "file")}, every row accounted for, and what was inferred`, accountHtml(account)))}
<dialog id="timeline" aria-labelledby="timeline-title"></dialog>${jsonScript(pageData(view), "report-data")}`,
  });
}
