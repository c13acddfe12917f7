import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Matrix } from "ml-matrix";
import { Random } from "../../stats/random.ts";
import { openFaceLines } from "../../testing/openface.ts";
import { classheat, fixture, folder, json, records } from "../../testing/run.ts";
import { antColony } from "./ant-colony.ts";
import { activations, fista, momentsOf, ridge } from "./elm.ts";

const reference = JSON.parse(readFileSync(fixture("comprehension/elm_fixture.json"), "utf8"));
const inputs = new Matrix(reference.X);
const hidden = activations(inputs, new Matrix([...reference.W, reference.b]));
const recording = (frames, at) => [...openFaceLines(frames, at)].join("");
const file = (text) => join(folder({ "features.csv": text }), "features.csv");

/** Simulated rows of eight learners. `row` gives the label and features. */
function table(row, count = 240, features = "a,b") {
  const random = new Random(4);
  return `learner,label,${features}\n${Array.from({ length: count }, (_, at) => [`L${at % 8}`, ...row(random, at % 8)].join()).join("\n")}\n`;
}

test("ridge and FISTA equal scikit-learn's solutions", () => {
  const beta = ridge(momentsOf(hidden, Matrix.columnVector(reference.y)), reference.ridge_lambda).to1DArray();
  expect(beta).toEqual(reference.ridge_beta.map((value) => expect.closeTo(value, 9)));
  const sparse = fista(momentsOf(hidden, inputs), reference.l1_lambda, 20_000).to1DArray();
  expect(sparse).toEqual(reference.l1_beta.flat().map((value) => expect.closeTo(value, 4)));
  expect(sparse.filter((value) => value === 0)).toHaveLength(reference.l1_zeros);
});

test("the ant colony finds the bottom of a bowl", () => {
  const random = new Random(1);
  const start = Array.from({ length: 10 }, () => [8 * random.next() - 4, 8 * random.next() - 4]);
  const [{ values }] = antColony(start, ([x, y]) => (x - 1) ** 2 + (y + 2) ** 2, 200, random);
  expect(values).toEqual([expect.closeTo(1, 1), expect.closeTo(-2, 1)]);
});

test("a second of frames becomes the mean of its channels, and one with a bad frame is dropped", () => {
  const frames = (frame) => ({
    pose_Ry: frame < 3 ? 0.5 : 0,
    AU45_c: Number(frame === 5),
    success: Number(frame !== 12),
    confidence: frame === 25 ? 0.4 : 0.98,
  });
  const cwd = folder({
    "in/ana.csv": recording(50, frames),
    "labels.csv":
      "Learner;Recording;Start;End;Correct\nAna;ana.mp4;0:00;0:03.5;yes\nAna;ana.mp4;3,5;5;no\nBo;lost;0;1;1\n",
  });
  const { recordings, warnings } = json(["comprehension", "features", "in", "--labels", "labels.csv"], { cwd });
  expect([recordings, warnings[0].message]).toEqual([
    [{ recording: "ana", windows: 3, dropped: 2, labelled: 2 }],
    expect.stringContaining("lost"),
  ]);
  const rows = records(join(cwd, "features.csv"));
  expect(rows.map(({ second, label }) => [second, label])).toEqual([
    ["0", "1"],
    ["3", ""],
    ["4", "0"],
  ]);
  expect(rows[0]).toMatchObject({
    learner: "Ana",
    head_left: "-0.4",
    head_right: "-1",
    blink: "-0.8",
    head_change: "-0.8",
    eyes_change: "-0.6",
  });
});

test("a boundary that no line can draw is learned", () => {
  const path = file(
    table((random) => {
      const [a, b] = [random.normal(), random.normal()];
      return [Number(Math.abs(a) > 0.7), a, b];
    }),
  );
  const first = json(["comprehension", "evaluate", path]);
  expect([first.heldOut, first.folds.length, first.auc > 0.85, first.mean.linear.auc < 0.7]).toEqual([
    "learners",
    5,
    true,
    true,
  ]);
});

/** Labels that have nothing to do with the features, in two folds of whole learners. */
const noise = (count) =>
  file(table((random, learner) => [random.below(2), learner % 2, random.normal(), random.normal()], count, "fold,a,b"));

test("the same seed gives the same figures", () => {
  const path = noise(48);
  expect(json(["comprehension", "evaluate", path])).toEqual(json(["comprehension", "evaluate", path]));
});

test("shuffled labels give an AUC near 0.5", () => {
  const { auc } = json(["comprehension", "evaluate", noise(600)]);
  expect(Math.abs(auc - 0.5)).toBeLessThan(0.08);
});

test("features that only identify the learner score well under random folds alone", () => {
  const path = file(
    table(
      (random, learner) => [
        Number(random.next() < (learner % 2 ? 0.9 : 0.1)),
        ...Array.from({ length: 8 }, (_, other) => Number(other === learner)),
      ],
      120,
      "a,b,c,d,e,f,g,h",
    ),
  );
  const leaky = json(["comprehension", "evaluate", path, "--random-folds"]);
  expect([leaky.auc > 0.75, leaky.warnings[0].code]).toEqual([true, "learners-split"]);
  expect(json(["comprehension", "evaluate", path]).auc).toBeLessThan(0.6);
});

test("a model trained on recordings gives a new one's timeline, and refuses other features", () => {
  const frowning = (frame) => ({ AU04_c: Number(frame >= 100), AU12_c: frame % 7 ? 0 : 1 });
  const labels = ["a", "b"].flatMap((name) => [`${name},${name},0,10,1`, `${name},${name},10,20,0`]);
  const cwd = folder({
    "a.csv": recording(200, frowning),
    "b.csv": recording(200, frowning),
    "Zoltan.csv": recording(130, frowning),
    "labels.csv": `learner,recording,start,end,correct\n${labels.join("\n")}\n`,
  });
  const run = (...args) => classheat(["comprehension", ...args], { cwd });
  expect(
    [
      run("features", "a.csv", "b.csv", "--labels", "labels.csv"),
      run("train", "features.csv"),
      run("train", "features.csv"),
    ].map(({ status }) => status),
  ).toEqual([0, 0, 0]);
  expect(run("predict", "Zoltan.csv", "--model", "model.json", "--out", "out", "--anonymise").stdout).not.toContain(
    "Zoltan",
  );
  expect(
    records(join(cwd, "out/timeline.csv"))
      .map(({ predicted }) => predicted)
      .join(""),
  ).toBe("1111111111000");
  expect(run("predict", file(table(() => [1, 2, 3])), "--model", "model.json").stderr).toContain(
    "made for other features",
  );
  writeFileSync(
    join(cwd, "model.json"),
    readFileSync(join(cwd, "model.json"), "utf8").replace('"version":1', '"version":2'),
  );
  expect(run("predict", "a.csv", "--model", "model.json").stderr).toContain("Upgrade classheat");
});

test.each([
  ["evaluate", "who,label,a\nx,1,2\n", "no column called learner"],
  ["evaluate", table(() => [1, 2, 3]), "only one class"],
  ["evaluate", table((random) => [random.below(2), 2, 3]).replace(/L\d/g, "L1"), "1 learner"],
  ["features", "frame,timestamp,success\n1,0,1\n", "lacks the columns confidence"],
])("%s names the cause of bad input, case %#", (command, text, message) => {
  expect(classheat(["comprehension", command, file(text)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
