import { grouped, listed, percent } from "../../core/text.ts";
import { slotText } from "../../settings/slots.ts";
import { hoursChart, termChart } from "../charts/activity.ts";
import { DASH, number } from "../format.ts";
import { type Content, type Html, html } from "../html.ts";
import { bar, figure, folded, section, table } from "../html-parts.ts";
import { weeklyGrid } from "./heat-map-sections.ts";
import type { View } from "./view.ts";

export function materialsSection({ result: { materials, activity, quizzes } }: View): Content {
  const skipped = materials.filter((material) => material.skipped).sort((a, b) => a.reach - b.reach);
  // Under half have opened it and yet it is not skipped: it is too new to judge.
  const opened = materials.filter(({ reach }) => reach >= 0.5).sort((a, b) => a.reach - b.reach);
  const shown = skipped.length ? skipped : opened.slice(0, 4);
  const columns = [
    { label: "Material" },
    { label: "Opened by" },
    ...(quizzes.length
      ? [
          { label: "Its quiz" },
          ...["Opened before it", "Score if opened", "Score if not"].map((label) => ({ label, numeric: true })),
        ]
      : []),
  ];
  const mean = (value: number | null): string => (value === null ? DASH : `${number(value, 0)}%`);
  const rowsOf = (list: typeof materials): { cells: Content[] }[] =>
    list.map((one) => ({
      cells: [
        html`${one.name} <small>${one.type}</small>`,
        bar(one.reach, percent(one.reach)),
        one.quiz ?? DASH,
        one.reachBeforeQuiz === null ? DASH : percent(one.reachBeforeQuiz),
        mean(one.openedMean),
        mean(one.notOpenedMean),
      ].slice(0, columns.length),
    }));
  const others = activity.otherViews;
  const lead = skipped.length
    ? `Most of the class skipped ${skipped.length} of the ${materials.length} materials, which may say more about the material than about any student.`
    : materials.length
      ? `No material was skipped by most of the class.${shown.length ? " Leaving aside the newest, these reached the fewest students." : ""}`
      : "The log shows no student opening a material.";
  return section(
    "materials",
    "Is it the course?",
    lead,
    html`${shown.length > 0 && table("Least opened materials", columns, rowsOf(shown), 8)}
${materials.length > 0 && folded(`All ${materials.length} materials`, table("All materials", columns, rowsOf(materials)))}
${quizzes.length > 0 && materials.length > 0 && html`<p class="small">A gap between the two scores is an association, not an effect: students who open more also differ in other ways. Scores are shown only where both sides have five students.</p>`}
${others.length > 0 && html`<p class="small">Students also use ${listed(others.map(({ label, views }) => `${label} (${grouped(views)} views)`))}. To count such views as clicks, add <code>--materials default,${others[0]!.type}</code>.</p>`}`,
  );
}

export function activitySection(view: View): Html {
  const { activity } = view.result;
  const [inClass = 0, atHome = 0] = (["inClass", "atHome"] as const).map((key) =>
    activity.days.reduce((sum, day) => sum + day[key], 0),
  );
  const split =
    activity.timetable.length > 0 &&
    inClass + atHome > 0 &&
    `${percent(inClass / (inClass + atHome))} of clicks come in class (${listed(activity.timetable.map(slotText))}), and the rest from study at other times.`;
  return section(
    "activity",
    "When the class works",
    inClass + atHome ? split : "The log shows no student opening a material.",
    inClass + atHome > 0 &&
      html`${figure("Clicks each day.", "Peaks are classes and deadlines, and flat stretches are breaks.", termChart(activity))}
${figure("Clicks by hour of the week.", "The stronger the colour, the busier the hour, and the likelier a message is to be seen.", hoursChart(activity))}
${view.columns.length > 0 && folded("Each student's clicks by week", weeklyGrid(view))}`,
  );
}

export function weeklySection(view: View): Html {
  return section(
    "heat-map",
    "The term, week by week",
    "Each cell is a student's clicks on materials in the week from that Monday: look for rows that fade while the rest carry on.",
    html`${weeklyGrid(view)}<p class="caveat"><strong>Clicks are not effort.</strong> A student may download everything once, study from a book or work with a friend. Add the gradebook or quiz reports to set clicks against scores.</p>`,
  );
}
