// The pages that hold Moodle's facts, cut down from those of version 5.0 to the markup that is read.

const WORDS = {
  quizcloses: "Quiz closes",
  gradehighest: "Highest grade",
  gradeaverage: "Average grade",
  attemptfirst: "First attempt",
  attemptlast: "Last attempt",
  excluded: "Excluded",
  groupsnone: "No groups",
  noroles: "No roles",
  defaultcoursestudent: "Student",
  defaultcourseteacher: "Teacher",
  noneditingteacher: "Non-editing teacher",
  manager: "Manager",
};

const each = (items, html) => (items ?? []).map(html).join("");
const row = (cells, attributes = "") => `<tr ${attributes}>${each(cells, (cell) => `<td>${cell ?? ""}</td>`)}</tr>`;
const table = (columns, rows) =>
  `<table>${row(columns.map((column) => `<a data-column="${column}"></a>`))}${rows}</table>`;
const userLink = ({ id, name }) =>
  `<a href="/lms/user/view.php?id=${id}&amp;course=2"><span class="userinitials">AB</span>${name}</a>`;

/** The reply to one of the calls at lib/ajax/service.php. */
export function replyTo({ methodname, args }, { activities, preferences, now }) {
  const cm = activities.map(({ id, type, name, visible = true }) => ({
    id: String(id),
    name,
    visible,
    sectionid: "1",
    url: `/lms/mod/${type}/view.php?id=${id}`,
  }));
  const replies = {
    core_courseformat_get_state: JSON.stringify({ section: [{ id: "1", visible: true }], cm }),
    core_get_strings: args.strings?.map(({ stringid }) => ({ string: WORDS[stringid] })),
    core_get_user_dates: { dates: [now] },
    core_user_get_user_preferences: {
      preferences: Object.entries(preferences).map(([name, value]) => ({ name, value })),
    },
  };
  return { error: false, data: replies[methodname] };
}

function participants({ people, ownGroups }) {
  const rowOf = ({ role = "Student", group = "No groups", suspended, start = "", end = "", ...person }) =>
    row([
      `<input type="checkbox" name="user${person.id}">`,
      userLink(person),
      person.email,
      role,
      group,
      `<div data-timestart="${start}" data-timeend="${end}"><span class="badge bg-${suspended ? "warning" : "success"}"></span></div>`,
    ]);
  const filters = ownGroups ? "{&quot;groups&quot;:{}}" : "{}";
  return `<form><div data-table-filters="${filters}" data-table-total-rows="${people.length}">${table(["select", "fullname", "email", "roles", "groups", "status"], each(people, rowOf))}</div></form>`;
}

function grader({ people, activities }) {
  const header = ({ id, type, name }) =>
    `<th data-itemid="${id}"><a class="gradeitemheader" href="/lms/mod/${type}/grade.php?id=${id}">${name}</a></th>`;
  const cell = (person, { id, excluded }) =>
    `<td id="u${person.id}i${id}">${excluded?.includes(person.id) ? '<i title="Excluded"></i>' : ""}</td>`;
  const graded = people.filter(({ role, suspended }) => !role && !suspended);
  return `<table><tr>${each(activities, header)}</tr>${each(graded, (person) => `<tr>${each(activities, (one) => cell(person, one))}</tr>`)}</table>`;
}

function submissions({ work, due }) {
  const rowOf = ({ id, status = "", own = due, extension }) =>
    row(
      [
        `<div class="submissionstatus${status}"></div>${extension ? `<div class="extensiondate">${extension}</div>` : ""}`,
        own,
      ],
      `class="user${id}"`,
    );
  return table(["status", "duedate"], each(work, rowOf));
}

function overrides({ overrides }, mode) {
  const owner = (id) =>
    mode === "user" ? userLink({ id, name: "" }) : `<a href="/lms/group/overview.php?id=2&amp;amp;group=${id}">B</a>`;
  const rowsOf = ({ id, closes }) =>
    row([owner(id), "Quiz opens", "Monday, 2 November 2026, 9:00 AM"]) + row(["Quiz closes", closes]);
  return `<table>${each(overrides?.[mode], rowsOf)}</table>`;
}

function register({ classes, marks }) {
  const header = each(classes, (day) => `<th>${day}<br>2PM<br class="attendancereportseparator"></th>`);
  const rowOf = ([id, cells]) =>
    `<tr><td><a href="view.php?id=1&amp;studentid=${id}">Student ${id}</a></td>${cells}</tr>`;
  return `<table><tr><th></th>${header}${each([..."PLEA"], (one) => `<th>${one}</th>`)}</tr>${each(Object.entries(marks), rowOf)}</table>`;
}

/** The body of each page, by its path. */
export function factPages(site, query) {
  const activity = site.activities.find(({ id }) => String(id) === (query.get("cmid") ?? query.get("id")));
  const index = (wanted) =>
    `<table>${each(
      site.activities.filter(({ type }) => type === wanted),
      ({ id, name, due }) => row([`<a href="view.php?id=${id}">${name}</a>`, due]),
    )}</table>`;
  return {
    "user/index.php": () => participants(site),
    "grade/report/grader/index.php": () => grader(site),
    "mod/quiz/index.php": () => index("quiz"),
    "mod/quiz/view.php": () => `<div class="quizinfo">${activity.method ?? ""}</div>`,
    "mod/quiz/overrides.php": () => overrides(activity, query.get("mode")),
    "mod/assign/index.php": () => index("assign"),
    "mod/assign/view.php": () => submissions(activity),
    "mod/attendance/manage.php": () => `<table>${each(activity.days, (day) => row(["", day]))}</table>`,
    "mod/attendance/report.php": () => register(activity),
  };
}
