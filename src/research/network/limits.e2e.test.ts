import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { Notices } from "../../core/notices.ts";
import { folder } from "../../testing/run.ts";
import { network } from "./job.ts";
import { networkOf } from "./network.ts";
import { networkPage } from "./page.ts";
import { tiesOfEdgeList } from "./ties.ts";

/** What is written for a chain of so many people. */
async function written(people) {
  const rows = Array.from({ length: people - 1 }, (_, person) => `p${person},p${person + 1}\n`);
  const edges = join(folder({ "edges.csv": `source,target\n${rows.join("")}` }), "edges.csv");
  const { out, result } = await network([edges], { out: folder() });
  const workbook = unzipSync(readFileSync(join(out, "network.xlsx")));
  return {
    result,
    page: readFileSync(join(out, "index.html"), "utf8"),
    sheets: strFromU8(workbook["xl/workbook.xml"]),
  };
}

test("the picture shows up to 150 people", async () => {
  const cut = "Only the 150 with most dealings are drawn";
  expect((await written(150)).page).not.toContain(cut);
  expect((await written(151)).page).toContain(cut);
});

test("the matrices are sheets for up to 300 people", async () => {
  const [within, past] = [await written(300), await written(301)];
  expect(within.sheets).toContain('name="Adjacency"');
  expect(past.sheets).not.toContain('name="Adjacency"');
  expect(past.result.files).toContain("adjacency.csv");
});

/** The network of so many people, of whom the first few pairs have a tie. */
function measured(people, pairs) {
  const each = (value) => Array.from({ length: pairs }, (_, pair) => value(pair));
  const ties = tiesOfEdgeList({
    names: Array.from({ length: people }, (_, person) => `p${person}`),
    ...{ from: each((pair) => 2 * pair), to: each((pair) => 2 * pair + 1), weight: each(() => 1), time: each(Number) },
  });
  const notices = new Notices();
  const about = { name: "Pairs", scope: { input: "edge list", only: null, from: null, asOf: null } };
  return { ...networkOf(about, ties, undefined, notices), warnings: notices.warnings };
}

test("there are matrices, clusters and a whole table for up to 2,000 people", () => {
  const having = ({ network, detail }) => [
    detail.geodesics !== null,
    network.dendrograms !== null,
    !networkPage({ ...network, warnings: [] }, detail).includes("The table stops at the 2,000"),
  ];
  expect(having(measured(2000, 10))).toEqual([true, true, true]);
  expect(having(measured(2001, 10))).toEqual([false, false, false]);
});

test("betweenness is from everyone's paths until people × (people + ties) is over 500 million", () => {
  expect(measured(20_000, 5000).warnings[0].figures.oneIn).toBe(1);
  expect(measured(20_000, 5001).warnings[0].figures.oneIn).toBe(2);
});
