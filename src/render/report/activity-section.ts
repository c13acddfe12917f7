import { hoursChart, termChart } from "../charts/activity.ts";
import type { Html } from "../html.ts";
import { figure, folded, section } from "../html-parts.ts";
import { weeklyGrid } from "./heat-map-sections.ts";
import type { View } from "./view.ts";

export function activitySection(view: View): Html {
  const { messages } = view;
  const { activity } = view.result;
  const { activity: words, charts } = messages;
  const inClass = activity.days.reduce((sum, day) => sum + day.inClass, 0);
  const all = activity.days.reduce((sum, day) => sum + day.atHome, inClass);
  if (!all) return section("activity", words.title, messages.materials.noneOpened, null);
  const lead = activity.timetable.length > 0 && words.inClass(inClass / all, activity.timetable);
  return section("activity", words.title, lead, [
    figure(charts.days.title, charts.days.caption, termChart(activity, messages)),
    figure(charts.hours.title, charts.hours.caption, hoursChart(activity, messages)),
    view.columns.length > 0 && folded(words.byStudent, weeklyGrid(view)),
  ]);
}

/** Stands in for the class's activity where that is withheld. With no quizzes, the weeks are already the heat map. */
export function ownWeeksSection(view: View): Html | false {
  return view.columns.length > 0 && section("activity", view.messages.activity.title, null, weeklyGrid(view));
}
