import { groupBy, only } from "../../../core/collections.ts";
import { cleanText } from "../../../read/cells.ts";
import type { PersonRef } from "../../people.ts";
import type { ActivityRecord, GradingMethod } from "../../record.ts";
import { type Access, accessOf, allOf } from "./access.ts";
import { chaptersOf, lessonPagesOf, questionLister } from "./contents.ts";
import { deadlinesOf, type Names } from "./deadlines.ts";
import { fieldsOf, MANIFEST, type Parts, positive, rowsOf, unixTime } from "./parts.ts";
import type { XmlRow } from "./xml.ts";

/** Moodle numbers these from 1. */
const METHODS: GradingMethod[] = ["highest", "average", "first", "last"];
const GRADE_TYPE = { value: "1", scale: "2" };

/** How an activity is marked. One with several grades, such as a Workshop, has no one maximum. */
function gradingOf(parts: Parts, directory: string): Pick<ActivityRecord, "maximum" | "pass" | "scale"> {
  const isGrade = ({ fields }: XmlRow): boolean =>
    !fields.outcomeid && Object.values(GRADE_TYPE).includes(fields.gradetype ?? "");
  const item = only(rowsOf(parts, `${directory}/grades.xml`, "grade_item").filter(isGrade))?.fields ?? {};
  const pass = positive(item.gradepass);
  if (item.gradetype !== GRADE_TYPE.scale) return { maximum: positive(item.grademax), pass };
  const words = rowsOf(parts, "scales.xml", "scale").find(({ fields }) => fields.id === item.scaleid)?.fields.scale;
  const scale = words?.split(",").map(cleanText);
  // Moodle counts a scale's words from 1.
  return scale ? { scale, maximum: scale.length - 1, pass: pass && pass - 1 } : {};
}

/** Makes the function that says who can see an activity, going by it and by the sections and subsection around it. */
function audienceFinder(parts: Parts, { groups }: Names): (listed: XmlRow) => Access & { visible: boolean } {
  const activities = new Map(rowsOf(parts, MANIFEST, "activity").map((row) => [row.fields.moduleid, row]));
  const holders = new Map(
    rowsOf(parts, MANIFEST, "section").map(({ fields }) => [fields.sectionid, fields.parentcmid]),
  );
  const groupings = groupBy(rowsOf(parts, "groups.xml", "grouping_group"), ({ parent }) => parent?.fields.id);

  const levelsOf = ({ fields }: XmlRow): XmlRow["fields"][] => [
    fieldsOf(parts, `${fields.directory}/module.xml`, "module"),
    fieldsOf(parts, `sections/section_${fields.sectionid}/section.xml`, "section"),
  ];
  const accessAt = ({ availability, availabilityjson, groupingid }: XmlRow["fields"]): Access =>
    accessOf(availability ?? availabilityjson, (type, id) => {
      // A grouping condition with no id means the activity's own grouping.
      const members = groupings.get(String(id ?? groupingid))?.map(({ fields }) => fields.groupid);
      const names = (type === "group" ? [String(id)] : members)?.map((one) => groups.get(one));
      return names?.every((name) => name !== undefined) ? names : undefined;
    });
  return (listed) => {
    const subsection = activities.get(holders.get(listed.fields.sectionid));
    const levels = [...levelsOf(listed), ...(subsection ? levelsOf(subsection) : [])];
    return { visible: levels.every(({ visible }) => visible !== "0"), ...allOf(levels.map(accessAt)) };
  };
}

/** Comments are a submission plugin too, but not a way to hand work in. */
const takesWork = ({ fields }: XmlRow): boolean => fields.value === "1" && fields.plugin !== "comments";

/** The activities of a backup. Its manifest lists them as the course page does. */
export function activitiesIn(parts: Parts, personWith: (id: string) => PersonRef): ActivityRecord[] {
  const groups = new Map(rowsOf(parts, "groups.xml", "group").map(({ fields }) => [fields.id, cleanText(fields.name)]));
  const names = { groups, personWith };
  const audienceOf = audienceFinder(parts, names);
  const questionsOf = questionLister(parts);

  function particularsOf(type: string, directory: string): Partial<ActivityRecord> {
    const rows = parts.get(`${directory}/${type}.xml`) ?? {};
    const settings = rows[type]?.[0]?.fields ?? {};
    switch (type) {
      case "assign":
        return {
          ...deadlinesOf(settings, "duedate", rows, names),
          team: settings.teamsubmission === "1",
          offline: !rows.plugin_config?.some(takesWork),
        };
      case "quiz":
        return {
          ...deadlinesOf(settings, "timeclose", rows, names),
          method: METHODS[Number(settings.grademethod) - 1],
          questions: questionsOf(rows),
        };
      case "book":
        return { pages: chaptersOf(rows) };
      case "lesson":
        return { pages: lessonPagesOf(rows) };
      default:
        return {};
    }
  }

  return rowsOf(parts, MANIFEST, "activity").map((listed) => {
    const { moduleid, modulename = "", title, directory = "" } = listed.fields;
    const { work = [], ...particulars } = particularsOf(modulename, directory);
    const excluded = rowsOf(parts, `${directory}/grades.xml`, "grade_grade").flatMap(({ fields: { userid } }) =>
      userid ? { person: personWith(userid), excluded: true } : [],
    );
    return {
      moduleId: positive(moduleid) ?? null,
      type: modulename,
      name: cleanText(title),
      created: unixTime(fieldsOf(parts, `${directory}/module.xml`, "module").added),
      ...audienceOf(listed),
      ...gradingOf(parts, directory),
      ...particulars,
      ...((work.length || excluded.length) && { work: [...work, ...excluded] }),
    };
  });
}
