import { DomUtils, parseDocument } from "htmlparser2";
import * as z from "zod/mini";
import { at } from "../../../../core/collections.ts";
import { isoTime, parseIso } from "../../../../core/time.ts";
import type { Session } from "../session.ts";
import type { WebPage } from "../web-page.ts";
import { changed } from "./elements.ts";

/** The labels that pages are read by, as component and string id. The site gives them in its own language. */
const LABELS = {
  quizCloses: "quiz/quizcloses",
  highest: "quiz/gradehighest",
  average: "quiz/gradeaverage",
  first: "quiz/attemptfirst",
  last: "quiz/attemptlast",
  excluded: "grades/excluded",
  noGroups: "moodle/groupsnone",
  noRoles: "role/noroles",
  student: "moodle/defaultcoursestudent",
  editingteacher: "moodle/defaultcourseteacher",
  teacher: "moodle/noneditingteacher",
  manager: "role/manager",
};
type Labels = Record<keyof typeof LABELS, string>;

/** What reading any of a course's pages needs. */
export interface Visit {
  session: Session;
  courseId: number;
  /** The page that lists the course's quizzes. */
  quizList: WebPage;
  /** The time on the teacher's wall clock. */
  now: string;
  labels: Labels;
  /** The account's own settings, such as how many rows its tables show. */
  preferences: Map<string, string>;
}

/** An activity on the course page. */
export interface Listed {
  id: number;
  type: string;
  name: string;
  visible: boolean;
  restricted: boolean;
  inRestrictedSection: boolean;
}

const courseState = z.object({
  section: z.array(z.object({ id: z.coerce.number(), visible: z.boolean(), hasrestrictions: z.optional(z.boolean()) })),
  cm: z.array(
    z.object({
      id: z.coerce.number(),
      name: z.string(),
      visible: z.boolean(),
      sectionid: z.coerce.number(),
      hascmrestrictions: z.optional(z.boolean()),
      url: z.optional(z.string()),
    }),
  ),
});

const replies = z.tuple([
  z.string(),
  z.array(z.object({ string: z.string() })),
  z.object({ dates: z.tuple([z.string()]) }),
  z.object({ preferences: z.array(z.object({ name: z.string(), value: z.coerce.string() })) }),
]);

function listedIn(state: string): Listed[] {
  const { section, cm } = courseState.parse(JSON.parse(state));
  return cm.map(({ id, name, visible, sectionid, hascmrestrictions, url = "" }) => {
    const own = section.find((one) => one.id === sectionid);
    return {
      id,
      type: /\/mod\/(\w+)\//.exec(url)?.[1] ?? "",
      name: DomUtils.textContent(parseDocument(name)),
      visible: visible && own?.visible !== false,
      restricted: !!(hascmrestrictions || own?.hasrestrictions),
      inRestrictedSection: !!own?.hasrestrictions,
    };
  });
}

/** Asks for the course's outline and the rest in one request. `page` is the list of its quizzes. */
export async function beginVisit(session: Session, courseId: number, page: WebPage): Promise<[Visit, Listed[]]> {
  const what = "the course's outline";
  // A course can force a language on its own pages, which these calls would not follow.
  const lang = /"language":"(\w+)"/.exec(page.html)?.[1];
  const strings = Object.values(LABELS).map((label) => {
    const [component, stringid] = label.split("/");
    return { component, stringid, lang };
  });
  const timestamps = [
    { timestamp: Math.floor(Date.now() / 1000), format: "%Y-%m-%dT%H:%M:%S", type: "gregorian", fixday: 0, fixhour: 0 },
  ];
  const answers = await session.call(what, {
    core_courseformat_get_state: { courseid: courseId },
    core_get_strings: { strings },
    core_get_user_dates: { contextlevel: "course", instanceid: courseId, timestamps },
    core_user_get_user_preferences: {},
  });
  try {
    const [state, words, { dates }, { preferences }] = replies.parse(answers);
    const visit: Visit = {
      session,
      courseId,
      quizList: page,
      now: isoTime(parseIso(dates[0]) ?? Number.NaN),
      labels: Object.fromEntries(Object.keys(LABELS).map((key, place) => [key, at(words, place).string])) as Labels,
      preferences: new Map(preferences.map(({ name, value }) => [name, value])),
    };
    return [visit, listedIn(state)];
  } catch {
    throw changed(what);
  }
}

/** A parameter of a page that Moodle remembers, as this preference, for the teacher's later visits. */
export interface Remembered {
  parameter: string;
  preference: string;
  wanted: string;
  usual: string;
}

/** Opens a page with the values that show every row, and then puts back the teacher's own. */
export async function wholePage(
  { session, preferences }: Visit,
  what: string,
  path: string,
  remembered: Remembered[],
): Promise<WebPage> {
  const own = ({ preference, usual }: Remembered): string => preferences.get(preference) ?? usual;
  const differing = remembered.filter((one) => own(one) !== one.wanted);
  const open = (value: (one: Remembered) => string): Promise<WebPage> =>
    session.page(what, `${path}&${new URLSearchParams(differing.map((one) => [one.parameter, value(one)]))}`);
  try {
    return await open(({ wanted }) => wanted);
  } finally {
    if (differing.length) await open(own).catch(() => null);
  }
}
