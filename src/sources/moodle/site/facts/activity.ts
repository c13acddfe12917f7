import type { PulledActivity } from "../../pulled-file.ts";
import { Denied } from "../session.ts";
import { cellsOf, changed, documentOf, findAll, linkIn, rowsIn, textIn, timeIn } from "./elements.ts";
import type { Listed, Visit } from "./visit.ts";

/** Each activity's due or closing date, by its id, from the course's list of those of one type. */
export async function deadlinesOf(
  { session, courseId, quizList }: Visit,
  type: string,
): Promise<Map<number, string | undefined>> {
  const what = "the list of deadlines";
  const page = type === "quiz" ? quizList : await session.page(what, `mod/${type}/index.php?id=${courseId}`);
  const link = new RegExp(`(?:^|/mod/${type}/)view\\.php\\?id=(\\d+)$`);
  const deadlines = new Map<number, string | undefined>();
  for (const row of rowsIn(documentOf(page))) {
    const cells = cellsOf(row);
    const named = cells.findIndex((cell) => linkIn(cell, link));
    const activity = linkIn(cells[named], link);
    const dates = cells.slice(named + 1).map((cell) => timeIn(textIn(cell)));
    if (activity) deadlines.set(activity.id, dates.find(Boolean));
  }
  if (!deadlines.size) throw changed(what);
  return deadlines;
}

/** Whether a restriction is only by date, which binds everybody alike. */
function isOnlyByDate(conditions: string): boolean {
  const types = [...conditions.matchAll(/"type":"(\w+)"/g)].map(([, type]) => type);
  return types.length > 0 && types.every((type) => type === "date");
}

type Settings = Partial<Pick<PulledActivity, "maximum" | "pass" | "restricted">>;

/** What an activity's settings form says. Nothing for a tutor, who may not open it. */
export async function settingsOf(
  { session }: Visit,
  { id, restricted, inRestrictedSection }: Listed,
): Promise<Settings> {
  const page = await session.page("an activity's settings", `course/modedit.php?update=${id}`).catch((error) => {
    if (error instanceof Denied) return null;
    throw error;
  });
  if (!page) return {};
  const fields = new Map(
    findAll(documentOf(page), ({ attribs }) => "name" in attribs).map((field) => [field.attribs.name, field]),
  );
  const positive = (name: string): number | undefined =>
    Math.max(0, Number(fields.get(name)?.attribs.value?.replace(",", "."))) || undefined;
  const [marking] = findAll(fields.get("grade[modgrade_type]"), ({ attribs }) => "selected" in attribs);
  const maximum = marking?.attribs.value === "point" ? positive("grade[modgrade_point]") : positive("grade");
  return {
    maximum,
    pass: maximum && positive("gradepass"),
    restricted: inRestrictedSection || (restricted && !isOnlyByDate(textIn(fields.get("availabilityconditionsjson")))),
  };
}
