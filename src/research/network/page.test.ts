import { readFileSync } from "node:fs";
import { join } from "node:path";
import { logOf, opens } from "../../testing/log.ts";
import { folder } from "../../testing/run.ts";
import { network } from "./job.ts";
import { withRoom } from "./labels.ts";

async function run(name, text, options = {}) {
  const { result, out } = await network([join(folder({ [name]: text }), name)], { out: folder(), ...options });
  return { result, page: readFileSync(join(out, "index.html"), "utf8") };
}
const edges = (pairs, options = {}) =>
  run("edges.csv", `source,target\n${pairs.map((pair) => [...pair].join()).join("\n")}\n`, options);
const wiki = (day, user, verb) => ({
  time: `2026-10-${day}T10:00:00`,
  user,
  context: "Wiki: Glossary",
  says: `${verb} the page with id '1' for the wiki with course module id '9'`,
});
const threeEditors = [
  wiki(11, 11, "updated"),
  wiki(12, 12, "updated"),
  wiki(13, 13, "updated"),
  wiki(14, 14, "viewed"),
];

test("reading a page that many have edited is one tie, from its latest author", async () => {
  const { result } = await run("log.csv", logOf(threeEditors));
  expect(result.nodes.map(({ name, outDegree, inDegree }) => [name, outDegree, inDegree])).toEqual([
    ["Pupil 11", 1, 0],
    ["Pupil 12", 1, 1],
    ["Pupil 13", 1, 1],
    ["Pupil 14", 0, 1],
  ]);
});

test("the page names each filter that was applied, and no other", async () => {
  const filters = { only: "wiki", from: "2026-10-12", asOf: "2026-10-13" };
  const filtered = await run("log.csv", logOf(threeEditors), filters);
  expect(filtered.page).toContain("Filtered: the wiki only, from 12 Oct 2026, up to 13 Oct 2026. Staff are left out.");
  expect(filtered.result.arcs).toBe(1);
  expect((await run("log.csv", logOf(threeEditors))).page).not.toContain("Filtered:");
  expect((await run("log.csv", logOf(threeEditors), { only: "forum" })).page).toContain("There is no forum activity");
  const unfiltered = await edges(["ab"], filters);
  expect(unfiltered.page).toContain("Drawn from the edge list, unfiltered.");
  expect(unfiltered.result.warnings.map(({ code }) => code)).toEqual(["unused-setting"]);
});

test("a log with no Description column is not said to have no forum activity", async () => {
  const { result, page } = await run(
    "log.csv",
    `Time,User full name,Event context,Component,Event name
2026-10-01 10:00:00,Ana Ruiz,Forum: Ask,Forum,Post created
2026-10-02 10:00:00,Bo Chen,Forum: Ask,Forum,Discussion viewed
2026-10-03 10:00:00,Bo Chen,Page: Notes,Page,Course module viewed
`,
  );
  expect(page).toContain("The log has no Description column");
  expect(result.warnings).toMatchObject([{ code: "no-description", message: expect.stringMatching(/^2 rows/) }]);
});

test("those who are counted as isolated are those who are listed, and nobody who has left", async () => {
  const leaves = {
    time: "2026-10-15T10:00:00",
    user: 2,
    context: "Course: Statistics",
    says: "unenrolled the user with id '16' using the enrolment method 'manual' from the course with id '3'",
  };
  const bystanders = [15, 16].map((user) => opens("2026-10-02T10:00:00", user, 1));
  const { result } = await run("log.csv", logOf([...threeEditors, ...bystanders, leaves]));
  expect(result.nodes.filter(({ role }) => role === "isolated").map(({ key }) => key)).toEqual(["u15"]);
  expect(result.introductions.map(({ student }) => student)).toEqual(["u15"]);
});

test("two triangles joined by one tie are two groups, and people who all know each other are not split", async () => {
  const { result, page } = await edges(["ab", "bc", "ca", "cd", "de", "ef", "fd"]);
  expect(result.nodes.map(({ group }) => group)).toEqual([1, 1, 1, 2, 2, 2]);
  expect(result.cohesion).toEqual({ inside: expect.closeTo(6 / 7), byChance: 0.5 });
  expect(page).toContain("People fall into 2 groups: 86% of dealings stay inside a group, against 50%");
  expect((await edges(["ab", "bc", "ca", "ad", "be", "de", "ef", "fd"])).page).toContain(
    "these 2 groups are loose: 75%",
  );
  expect((await edges(["ab", "ac", "ad", "bc", "bd", "cd"])).page).toContain("do not fall into separate groups");
});

test("a name is shown from the width at which it clears its neighbour", () => {
  // Eight letters take 60 pixels, and the first two marks are a tenth of the width apart.
  const labels = [
    [0, 0],
    [10, 0],
    [10, 50],
    [100, 100],
  ].map(([x, y]) => ({ x, y, label: "Ana Ruiz" }));
  expect(withRoom(labels, labels, 500, 30).map(({ leastWidth }) => leastWidth)).toEqual([0, 660, 0, 0]);
});

test("a passive classmate is not called active when suggested", async () => {
  const { result, page } = await edges(["ab", "ab", "ac", "dd"]);
  expect(result.introductions[0].classmates).toContain(result.nodes.find(({ role }) => role === "passive").key);
  expect(page).not.toContain("active classmates");
});
