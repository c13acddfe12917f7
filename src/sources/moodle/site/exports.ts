import type { Request } from "./connection.ts";
import { Denied, type Session } from "./session.ts";
import type { WebPage } from "./web-page.ts";

/** One download that a course offers. */
export interface Export {
  /** The same from one run to the next. */
  id: string;
  kind: "log" | "quiz" | "gradebook" | "participants";
  /** For messages: "the course log". */
  what: string;
  /** Visits any page that the download needs first. */
  request: () => Promise<Request> | Request;
}

async function gradebookRequest(session: Session, courseId: number): Promise<Request> {
  const page = await session.page("the gradebook", `grade/export/txt/index.php?id=${courseId}&group=0`);
  const form = page.forms.find(({ fields }) => fields.has("_qf__grade_export_form"));
  if (!form)
    throw new Denied(
      "Moodle shows no form for exporting the gradebook. The account may lack permission to see all groups.",
    );
  const items = form.checkboxes
    .filter((name) => name.startsWith("itemids["))
    .map((name): [string, string] => [name, "1"]);
  const choices = {
    export_feedback: "0",
    export_onlyactive: "1",
    "display[real]": "1",
    "display[percentage]": "2",
    "display[letter]": "0",
    decimals: "2",
    separator: "comma",
    submitbutton: "Download",
  };
  return { path: "grade/export/txt/export.php", form: new Map([...form.fields, ...items, ...Object.entries(choices)]) };
}

/** The whole list. The reset undoes any initial or folded column that the browser chose in the same login. */
export const participantsPath = (courseId: number): string => `user/index.php?id=${courseId}&perpage=50000&treset=1`;

async function participantsRequest(session: Session, courseId: number): Promise<Request> {
  const path = participantsPath(courseId);
  const { forms } = await session.pageAgain("the participants list", path);
  const people = forms.flatMap(({ checkboxes }) => checkboxes).filter((name) => /^user\d+$/.test(name));
  if (!people.length) throw new Denied("Moodle does not let this account download the participants list.");
  const fields = {
    id: String(courseId),
    sesskey: session.sesskey,
    returnto: `/${path}`,
    formaction: "bulkchange.php?operation=download_participants&dataformat=csv",
  };
  return {
    path: "user/action_redir.php",
    form: new Map([...Object.entries(fields), ...people.map((name): [string, string] => [name, "on"])]),
  };
}

/** Everything to download, given the page that lists the quizzes. The log comes last, so that it holds every attempt that the reports do. */
export function exportsOf(session: Session, courseId: number, { tableLinks }: WebPage): Export[] {
  const quizzes = [
    ...new Set(tableLinks.flatMap((link) => /(?:^|\/mod\/quiz\/)view\.php\?id=(\d+)/.exec(link)?.[1] ?? [])),
  ];
  const get = (path: string) => (): Request => ({ path: `${path}&group=0&download=csv&sesskey=${session.sesskey}` });
  return [
    ...quizzes.map(
      (id): Export => ({
        id: `quiz ${id}`,
        kind: "quiz",
        what: `the report of quiz ${id}`,
        request: get(
          `mod/quiz/report.php?id=${id}&mode=overview&attempts=enrolled_with&onlygraded=&onlyregraded=&slotmarks=1`,
        ),
      }),
    ),
    { id: "gradebook", kind: "gradebook", what: "the gradebook", request: () => gradebookRequest(session, courseId) },
    {
      id: "participants",
      kind: "participants",
      what: "the participants list",
      request: () => participantsRequest(session, courseId),
    },
    {
      id: "log",
      kind: "log",
      what: "the course log",
      request: get(`report/log/index.php?id=${courseId}&chooselog=1&logreader=logstore_standard`),
    },
  ];
}
