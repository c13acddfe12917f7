import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fixture, folder, json, records } from "../../testing/run.ts";
import { resultOn, tiny } from "../../testing/tiny.ts";
import { boxOf, placed } from "../charts/name-labels.ts";
import { reportCharts } from "./figures.ts";
import { View } from "./view.ts";

const chart = (result, name) => reportCharts(new View(result)).find((one) => one.name.startsWith(name))?.spec;

describe("the paper's third week", () => {
  const out = folder();
  let result;
  beforeAll(() => {
    result = json(["report", fixture("paper"), "--out", out]);
  });

  test("Figure 2 has the deviations and means of the paper's Figure 3", () => {
    const { layer } = chart(result, "scatter-01");
    const outlier = layer[4].data.values.find(
      ({ student }) => result.students[student].email === "student20@example.org",
    );
    expect([outlier.clicks, outlier.score]).toEqual([expect.closeTo(38.8), expect.closeTo(-6.95)]);
    expect(layer[0].data.values).toMatchObject([{ clicks: 0, score: 0 }]);
    expect(layer.slice(2, 4).map(({ encoding }) => encoding.text.value)).toEqual(["mean 57.2", "mean 6.95"]);
  });

  test("deviations.csv tells the quiz from the term, and result.json has the version", () => {
    const rows = records(join(out, "deviations.csv"));
    expect(rows[0]).toMatchObject({ quiz_key: "1", maximum: "10", is_term: "FALSE" });
    expect(rows[0].window_end).toMatch(/^2017-10-04 /);
    expect(rows.at(-1)).toMatchObject({ quiz_key: "2", is_term: "TRUE" });
    expect(result.generatorVersion).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  });
});

describe("a term of three quizzes", () => {
  const busy = [1, 2, 8, 9, 15, 16];
  const result = resultOn(
    tiny({
      Low: { scores: [10, 10, 10] },
      Mixed: { scores: [10, 90, 90], clicks: busy.slice(2) },
      High: { scores: [90, 90, 90], clicks: busy },
      Away: { scores: [80, 80, null], clicks: busy },
    }),
    22,
  );
  const names = (shown) => chart(shown, "heat-map").encoding.y.scale.domain;

  test("Figure 4 has the most QIII last, and leaves out whoever missed the final", () => {
    expect(names(result)).toEqual(["High", "Away", "Mixed", "Low"]);
    expect(names({ ...result, term: { ...result.quizzes[2], kind: "final" } })).toEqual(["High", "Mixed", "Low"]);
  });

  test("Table I has those never in QI who ended in QIII", () => {
    const cellsOf = (shown) =>
      chart(shown, "never-qi").layer[1].data.values.flatMap(({ line, text }) => (line ? [text] : []));
    expect(cellsOf(result)).toHaveLength(12);
    expect(cellsOf(result).slice(0, 8)).toEqual(["Low", "0", "10", "0", "0", "3", "0", "0"]);
    expect(cellsOf({ ...result, term: { ...result.term, kind: "final" } })[5]).toBe("4");
  });
});

test("names at nearly one spot are whole, inside the chart and clear of each other, or left out", () => {
  const labels = [0, 1, 2, 3, 4, 5].map((step) => ({ name: `María García López (${step})`, x: 300 + step, y: 100 }));
  const shown = placed(labels, labels, 400, []);
  const boxes = shown.map((label) => boxOf(label.name, label, label)).sort((a, b) => a.top - b.top);
  expect(shown.map(({ name }) => name)).toEqual(labels.slice(0, 3).map(({ name }) => name));
  expect(boxes.map(({ top }) => top)).toEqual([69.5, 93.5, 117.5]);
  expect(Math.max(...boxes.map(({ right }) => right))).toBeLessThanOrEqual(400);
});

test.each([
  [150, { dy: 0 }],
  [50, { dy: -24, leader: true }],
])("a name at the edge, with a neighbour at x = %i, is not written over the neighbour", (x, placing) => {
  const label = { name: "Haruto Takamine", x: 10, y: 100 };
  expect(placed([label], [label, { x, y: 100 }], 400, [])).toMatchObject([placing]);
});
