import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Papa from "papaparse";
import { factPages, replyTo } from "./moodle-pages.ts";
import { fixture } from "./run.ts";

export const PASSWORD = "p&ss wörd=1";

export const fileIn = (course, pattern) => {
  const name = readdirSync(fixture(course)).find((one) => pattern.test(one));
  return { name, body: readFileSync(fixture(course, name)) };
};
const paper = (pattern) => fileIn("paper", pattern);
export const recordsIn = ({ body }) => Papa.parse(body.toString(), { header: true, skipEmptyLines: true }).data;
const paperPeople = () =>
  recordsIn(paper(/_separated/)).map((person, index) => ({
    id: 9000 + index,
    name: Object.values(person).slice(0, 2).join(" "),
    email: person["Email address"],
  }));
export const page = (id, body = "") =>
  `<!DOCTYPE html><html><script>M.cfg = {"sesskey":"key1234567"}</script><body id="${id}">${body}</body></html>`;
const LOGIN = page(
  "page-login-index",
  '<form action="index.php"><input type="hidden" name="logintoken" value="token"></form>',
);
const GUESTS_MENU = '<a href="/lms/login/index.php">Log in</a>';
const errorPage = (code, menu = "") =>
  page("page-error", `${menu}<a href="https://docs.moodle.org/403/en/error/moodle/${code}">More</a>`);

const TIMELINE = "core_course_get_enrolled_courses_by_timeline_classification";
const TEACHERS_PAGES = ["report/log/index.php", "grade/report/grader/index.php"];

/** As course_filter_courses_by_timeline_classification in course/lib.php. `hidden` is "Remove from view". */
function timeline({ classification }, { courses, graceDays }) {
  const now = Date.now() / 1000;
  const periodOf = ({ startdate, enddate }) => {
    if (enddate && enddate + graceDays * 86_400 < now) return "past";
    return startdate > now ? "future" : "inprogress";
  };
  const fits = (course) =>
    classification === "allincludinghidden" ||
    (course.hidden ? classification === "hidden" : ["all", periodOf(course)].includes(classification));
  const exported = courses.map(({ role, shortname, ...course }) => ({
    ...{ startdate: 0, enddate: 0, visible: true, hidden: false, ...course },
    shortname: shortname.replaceAll("&", "&amp;"),
  }));
  return { error: false, data: { courses: exported.filter(fits), nextoffset: courses.length } };
}

/**
 * A stand-in for a Moodle site under a sub-path, serving the paper's course. It answers as Moodle 4.3 and 5.0 were seen to.
 * `faults[path]` replaces a page: it gets the response, and a function that answers normally.
 * `courses` are the account's enrolments, which all serve the same files.
 */
export async function moodleSite() {
  const site = {
    requests: [],
    queries: [],
    faults: {},
    now: "2017-10-11T09:00:00",
    courses: [{ id: 2, shortname: "SDA2017" }],
    graceDays: 0,
    logsInGuests: false,
    preferences: {},
    people: paperPeople(),
    activities: [
      { id: 7, type: "quiz", name: "Week 3 quiz" },
      { id: 8, type: "quiz", name: "Leeg" },
    ],
    sessions: new Set(["from-browser"]),
    files: {
      log: paper(/^logs_/),
      quiz: paper(/-grades/),
      gradebook: paper(/_separated/),
      participants: paper(/^courseid/),
    },
  };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://site");
    const path = url.pathname.replace("/lms/", "");
    const body = await text(request);
    const form = new URLSearchParams(body);
    site.queries.push(path + url.search);
    const session = /MoodleSession=([^;]+)/.exec(request.headers.cookie)?.[1];
    site.requests.push(`${request.method} ${path}`);
    const redirect = (to, headers = {}) => response.writeHead(303, { location: `/lms/${to}`, ...headers }).end();
    const refuse = (code) => response.writeHead(404).end(errorPage(code));
    const attach = ({ name, body }) =>
      response
        .writeHead(200, { "content-disposition": `attachment; filename="${encodeURIComponent(name)}"` })
        .end(body);

    const answerGuest = () => {
      if (path === "user/preferences.php")
        return response.writeHead(404).end(errorPage("requireloginerror", GUESTS_MENU));
      return path === "enrol/index.php"
        ? response.end(page("page-enrol-index", GUESTS_MENU))
        : redirect("enrol/index.php");
    };
    const answer = () => {
      if (path === "login/index.php" && request.method === "GET") {
        return site.sessions.has(session)
          ? redirect("my/")
          : response.setHeader("set-cookie", "MoodleSession=new; path=/lms/").end(LOGIN);
      }
      if (path === "login/index.php") {
        if (session !== "new" || form.get("logintoken") !== "token" || form.get("password") !== PASSWORD)
          return redirect("login/index.php?loginredirect=1");
        site.sessions.add("logged-in");
        return redirect("login/index.php?testsession=2", { "set-cookie": "MoodleSession=logged-in; path=/lms/" });
      }
      if (path === "lib/ajax/service.php") {
        const reply = (call) => (call.methodname === TIMELINE ? timeline(call.args, site) : replyTo(call, site));
        const failure = (errorcode) => response.end(JSON.stringify([{ error: true, exception: { errorcode } }]));
        if (!site.sessions.has(session)) return failure("servicerequireslogin");
        if (url.searchParams.get("sesskey") !== "key1234567") return failure("invalidsesskey");
        return response.end(JSON.stringify(JSON.parse(body).map(reply)));
      }
      if (!site.sessions.has(session)) return site.logsInGuests ? answerGuest() : redirect("login/index.php");
      const course = site.courses.find(({ id }) => String(id) === url.searchParams.get("id"));
      if (course?.role === "student" && TEACHERS_PAGES.includes(path)) return refuse("nopermissions");
      const facts = factPages(site, url.searchParams)[path];
      const bodyId = `page-${path.replace(".php", "").replace("assign/view", "assign/grading").replaceAll("/", "-")}`;
      if (facts) return response.end(page(bodyId, facts()));
      if (request.method === "POST" && form.get("sesskey") !== "key1234567") return refuse("invalidsesskey");
      const routes = {
        "my/": () => response.end(page("page-my-index")),
        "user/preferences.php": () => response.end(page("page-user-preferences")),
        "login/logout.php": () => site.sessions.delete(session) && response.end(page("page-site-index")),
        "mod/quiz/report.php": () =>
          attach(
            site.files[url.searchParams.get("id")] ??
              (url.searchParams.get("id") === "7" ? site.files.quiz : null) ?? {
                name: "SDA2017-Leeg-grades.csv",
                body: "\uFEFF",
              },
          ),
        "grade/export/txt/index.php": () =>
          response.end(
            page(
              "page-grade",
              '<form><input type="hidden" name="sesskey" value="key1234567"><input type="hidden" name="_qf__grade_export_form" value="1"><input type="hidden" name="itemids[3]" value="0"><input type="checkbox" name="itemids[3]" value="1"></form>',
            ),
          ),
        "grade/export/txt/export.php": () =>
          form.get("itemids[3]") === "1" ? attach(site.files.gradebook) : refuse("codingerror"),
        "user/action_redir.php": () =>
          form.get(`user${site.people[0].id}`) ? attach(site.files.participants) : refuse("codingerror"),
        "report/log/index.php": () =>
          url.searchParams.get("chooselog") ? attach(site.files.log) : response.end(page("page-report-log-index")),
      };
      return routes[path] ? routes[path]() : refuse("invalidrecord");
    };
    if (site.faults[path]) site.faults[path]({ response, answer, refuse, url });
    else answer();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return Object.assign(site, { origin, url: `${origin}/lms/course/view.php?id=2`, close });
}
