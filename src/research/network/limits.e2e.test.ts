import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { folder } from "../../testing/run.ts";
import { network } from "./job.ts";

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

test("there are matrices, clusters and a whole table for up to 2,000 people", async () => {
  const having = ({ result, page }) => [
    result.files.includes("adjacency.csv"),
    result.dendrograms !== null,
    !page.includes("The table stops at the 2,000"),
  ];
  expect(having(await written(2000))).toEqual([true, true, true]);
  expect(having(await written(2001))).toEqual([false, false, false]);
});

test("betweenness is exact until people × (people + ties) is over 500 million", async () => {
  /** The warning for 20,000 people, of whom so many pairs have a tie. The others deal only with themselves. */
  async function warningFor(tied) {
    const row = (person) => `p${person},p${person % 2 && person < 2 * tied ? person - 1 : person}\n`;
    const rows = Array.from({ length: 20_000 }, (_, person) => row(person));
    const edges = join(folder({ "edges.csv": `source,target\n${rows.join("")}` }), "edges.csv");
    const { result } = await network([edges], { out: folder() });
    return result.warnings.find(({ code }) => code === "matrices-skipped").message;
  }
  expect(await warningFor(5000)).not.toContain("estimated");
  expect(await warningFor(5001)).toContain("estimated");
});
