import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { auc } from "../../stats/ranks.ts";
import { logOf, opens } from "../../testing/log.ts";
import { classheat, fixture, folder, json, records } from "../../testing/run.ts";
import { evaluateNetwork, network } from "./job.ts";
import { agglomerate, cut, mergesOf } from "./linkage.ts";
import { productAuc } from "./product-auc.ts";

const expected = JSON.parse(readFileSync(fixture("network/expected.json"), "utf8"));
const edges = (text) => join(folder({ "edges.csv": text }), "edges.csv");
const run = (paths, options = {}) => network(paths, { out: folder(), ...options });

/** The adjacency matrix that was written, as "from to weight" by Moodle id. */
function arcsIn({ result, out }) {
  const people = records(fixture("truth/semester/students.csv"));
  const ids = result.nodes.map(({ key }) => people.find(({ email }) => email === key)?.id ?? key.slice(1));
  return records(join(out, "adjacency.csv"))
    .flatMap((row, from) =>
      Object.values(row)
        .slice(2)
        .flatMap((weight, to) => (weight === "0" ? [] : [`${ids[from]} ${ids[to]} ${weight}`])),
    )
    .sort();
}
function summed(pairs, leftOut) {
  const kept = pairs
    .filter(([from, to]) => from !== to && !leftOut.includes(from) && !leftOut.includes(to))
    .map((pair) => pair.join(" "));
  return [...new Set(kept)].map((pair) => `${pair} ${kept.filter((other) => other === pair).length}`).sort();
}

test("degrees, betweenness, geodesics and the forest equal NetworkX's", async () => {
  const { result, out } = await run([fixture("network/graph_edges.csv")]);
  const nodes = records(fixture("network/expected_graph_nodes.csv"));
  const hops = records(fixture("network/expected_geodesic_hops.csv"));
  for (const [index, node] of result.nodes.entries()) {
    const want = nodes.find(({ id }) => id === node.name);
    expect([node.inDegree, node.outDegree, node.inStrength, node.outStrength]).toEqual(
      [want.in_degree, want.out_degree, want.in_strength, want.out_strength].map(Number),
    );
    expect(node.betweenness).toBeCloseTo(Number(want.betweenness), 6);
    const { student_key, name, ...row } = records(join(out, "geodesics.csv"))[index];
    expect(hops.find(({ id }) => id === name)).toMatchObject(row);
  }
  expect(result.nodes).toHaveLength(37);
  expect(result.spanningForest.reduce((sum, { distance }) => sum + distance, 0)).toBeCloseTo(expected.forestLength, 9);
  expect(readFileSync(join(out, "network.graphml"), "utf8").match(/<edge /g)).toHaveLength(99);
});

test.each(["single", "complete", "average"])("%s linkage equals SciPy's", (linkage) => {
  const matrix = Float64Array.from(
    records(fixture("network/distance_matrix.csv")).flatMap((row) => Object.values(row).slice(1).map(Number)),
  );
  const joins = agglomerate(matrix, linkage);
  const want = expected[linkage];
  expect(mergesOf(joins).map(({ left, right, size }) => [left, right, size])).toEqual(want.merges);
  for (const [index, { distance }] of joins.entries()) expect(distance).toBeCloseTo(want.heights[index], 8);
  const firstMembers = (labels) => labels.map((label) => labels.indexOf(label));
  expect(firstMembers(cut(39, joins, [...Array(39).keys()], 3))).toEqual(firstMembers(want.three_clusters));
});

test("wiki ties run from the latest author to each later reader or editor in Moodle's database", async () => {
  const events = records(fixture("truth/semester/wiki-events.csv")).filter(
    ({ event, user_id }) => event.startsWith("page_") && !["44", "45", "92"].includes(user_id),
  );
  const pairs = events.flatMap((event, index) => {
    const author = events
      .slice(0, index)
      .findLast((earlier) => earlier.page_id === event.page_id && earlier.event !== "page_viewed");
    return author ? [[author.user_id, event.user_id]] : [];
  });
  expect(arcsIn(await run([fixture("semester")], { only: "wiki" }))).toEqual(summed(pairs, []));
});

test("a forum export gives the replies in Moodle's database, with staff if asked", async () => {
  const pairs = records(fixture("truth/semester/forum-replies.csv")).map((reply) => [
    reply.author_id,
    reply.parent_author_id,
  ]);
  const written = await run([fixture("semester"), fixture("network/discussion.csv")], {
    only: "forum",
    withStaff: true,
  });
  expect(arcsIn(written)).toEqual(summed(pairs, ["92"]));
});

test("isolated students get classmates, and nobody is suggested to them all", async () => {
  const forum = (time, user, says) => ({
    time: `2026-10-0${time}T10:00:00`,
    user,
    context: "Forum: Ask",
    says: `${says} with id '5' in the forum with course module id '9'`,
  });
  const rows = [
    forum(1, 11, "has created the discussion"),
    ...[12, 13, 14].map((user) => forum(2, user, "has viewed the discussion")),
    ...[15, 16].map((user) => opens("2026-10-02T10:00:00", user, 1)),
  ];
  const { result } = await run([folder({ "log.csv": logOf(rows) })]);
  expect(result.nodes.map(({ role }) => role)).toEqual([
    "active",
    "passive",
    "passive",
    "passive",
    "isolated",
    "isolated",
  ]);
  expect(result.introductions.flatMap(({ classmates }) => classmates).sort()).toEqual(["u11", "u12", "u13", "u14"]);
});

test("the AUC found without listing pairs equals that of listing them", () => {
  const nodes = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 4, maxLength: 12 });
  fc.assert(
    fc.property(
      nodes,
      fc.array(fc.constantFrom("new", "known", "apart"), { minLength: 66, maxLength: 66 }),
      (values, kinds) => {
        const scores = values.flatMap((a, index) => values.slice(index + 1).map((b) => a * b));
        const of = (kind) => scores.filter((_, pair) => kinds[pair] === kind);
        const listed = auc(
          [...of("new"), ...of("apart")],
          [...of("new").map(() => true), ...of("apart").map(() => false)],
        );
        expect(productAuc(values, of("new"), of("known"))?.toFixed(10)).toBe(listed?.toFixed(10));
      },
    ),
    { seed: 7 },
  );
});

test("weighing recent rows finds a tie that plain attachment misses", async () => {
  // a was busy long ago, and d lately. Of the untied pairs, c-d forms and a-c does not.
  const rows = ["a,b", "a,b", "a,b", "a,d", "b,c", "b,d", "b,c", "b,d", "c,d", "a,b"];
  const result = await evaluateNetwork([
    edges(`source,target,time\n${rows.map((row, time) => `${row},${time}`).join("\n")}\n`),
  ]);
  expect(result).toMatchObject({ positives: 1, negatives: 1, auc: { pa: 0, tpa: 1, best: 1 } });
});

test("bad input gets a plain sentence or the line at fault", async () => {
  expect(classheat(["network", fixture("paper"), "--out", folder()]).stdout).toContain("no wiki or forum activity");
  const { result } = await run([edges("Title\n\nSource;Target;Weight\na;b;1,5\nb;c;heavy\n")]);
  expect([result.nodes[0].outStrength, result.warnings[0].message]).toEqual([
    1.5,
    expect.stringContaining('edges.csv:5: cannot read "heavy" as a weight'),
  ]);
  await expect(evaluateNetwork([edges("source,target\na,b\n")])).rejects.toThrow('"time"');
});

test("past 2,000 people the matrices are skipped and the rest still runs", () => {
  const star = `source,target\n${Array.from({ length: 2001 }, (_, node) => `hub,n${node}`).join("\n")}\n`;
  const result = json(["network", edges(star), "--out", folder()]);
  expect([result.warnings[0].code, result.spanningForest.length, result.files.includes("adjacency.csv")]).toEqual([
    "matrices-skipped",
    2001,
    false,
  ]);
});
