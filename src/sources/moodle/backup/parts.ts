import type { Wanted, XmlRow, XmlRows } from "./xml.ts";

// Which parts of a backup are read, and what is kept of each. Moodle defines them in backup/moodle2/backup_stepslib.php
// and each activity's backup/moodle2 folder.

/** The parts that were read, by their path in the archive. */
export type Parts = Map<string, XmlRows>;

export const MANIFEST = "moodle_backup.xml";
export const COURSE = "course/course.xml";

export const rowsOf = (parts: Parts, path: string, element: string): XmlRow[] => parts.get(path)?.[element] ?? [];

/** The fields of the first such row, or none. */
export const fieldsOf = (parts: Parts, path: string, element: string): XmlRow["fields"] =>
  rowsOf(parts, path, element)[0]?.fields ?? {};

/** Moodle writes 0 for a time, a mark or an id that is not set. */
export function positive(text: string | undefined): number | undefined {
  const value = Number(text);
  return value > 0 && Number.isFinite(value) ? value : undefined;
}

/** The start of the year 2100. A later time is a slip of the hand, or damage. */
const LATEST = 4_102_444_800;

export const unixTime = (text: string | undefined): number | undefined =>
  Number(text) < LATEST ? positive(text) : undefined;

const INFORMATION = "/moodle_backup/information";
const SLOT = "/activity/quiz/question_instances/question_instance";
const CATEGORY = "/question_categories/question_category";
const BANK_ENTRY = `${CATEGORY}/question_bank_entries/question_bank_entry`;
const VERSION = `${BANK_ENTRY}/question_version/question_versions`;
const GRADE_ITEM = "/activity_gradebook/grade_items/grade_item";

/** By a part's path, or for an activity's or a section's, by the name of its file. */
const WANTED = new Map(
  Object.entries<Wanted>({
    [MANIFEST]: {
      rows: {
        [INFORMATION]: ["name", "backup_date", "original_course_id", "original_course_shortname"],
        [`${INFORMATION}/contents/activities/activity`]: ["moduleid", "sectionid", "modulename", "title", "directory"],
        [`${INFORMATION}/contents/sections/section`]: ["sectionid", "parentcmid"],
      },
      until: `${INFORMATION}/contents`,
    },
    [COURSE]: { rows: { "/course": ["shortname"] } },
    "groups.xml": {
      rows: {
        "/groups/group": ["name"],
        "/groups/groupings/grouping": [],
        "/groups/groupings/grouping/grouping_groups/grouping_group": ["groupid"],
      },
    },
    "scales.xml": { rows: { "/scales_definition/scale": ["scale"] } },
    "users.xml": { rows: { "/users/user": ["username", "firstname", "lastname", "email", "idnumber"] } },
    "questions.xml": {
      rows: {
        [BANK_ENTRY]: [],
        [VERSION]: ["version", "status"],
        [`${VERSION}/questions/question`]: ["name", "qtype"],
        // Before Moodle 4.0, questions had no versions.
        [`${CATEGORY}/questions/question`]: ["name", "qtype"],
      },
    },
    "sections/section.xml": { rows: { "/section": ["visible", "availabilityjson"] } },
    "activities/module.xml": { rows: { "/module": ["added", "visible", "availability", "groupingid"] } },
    "activities/grades.xml": {
      rows: {
        [GRADE_ITEM]: ["gradetype", "grademax", "gradepass", "scaleid", "outcomeid"],
        [`${GRADE_ITEM}/grade_grades/grade_grade`]: ["userid", "excluded"],
      },
      only: { grade_grade: ({ fields }) => !!positive(fields.excluded) },
    },
    "activities/assign.xml": {
      rows: {
        "/activity/assign": ["name", "duedate", "teamsubmission"],
        "/activity/assign/userflags/userflag": ["userid", "extensionduedate"],
        "/activity/assign/plugin_configs/plugin_config": ["plugin", "subtype", "name", "value"],
        "/activity/assign/overrides/override": ["userid", "groupid", "duedate"],
      },
      only: {
        userflag: ({ fields }) => !!unixTime(fields.extensionduedate),
        plugin_config: ({ fields }) => fields.subtype === "assignsubmission" && fields.name === "enabled",
      },
    },
    "activities/quiz.xml": {
      rows: {
        "/activity/quiz": ["name", "timeclose", "grademethod"],
        [SLOT]: ["slot", "questionid"],
        [`${SLOT}/question_reference`]: ["questionbankentryid", "version"],
        [`${SLOT}/question_set_reference`]: [],
        "/activity/quiz/overrides/override": ["userid", "groupid", "timeclose"],
      },
      // Every attempt follows, in an administrator's backup.
      until: "/activity/quiz/overrides",
    },
    "activities/book.xml": { rows: { "/activity/book/chapters/chapter": ["pagenum"] } },
    "activities/lesson.xml": {
      rows: { "/activity/lesson/pages/page": ["prevpageid", "nextpageid"] },
      until: "/activity/lesson/pages",
    },
  }),
);

export const wantedOf = (path: string): Wanted | undefined =>
  WANTED.get(path.replace(/^(activities|sections)\/\w+\//, "$1/"));
