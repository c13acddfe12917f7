import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../stats/random.ts";
import { openFaceLines } from "../../testing/openface.ts";
import { folder, records } from "../../testing/run.ts";
import { extractFeatures, predictComprehension, trainComprehension } from "./job.ts";
import { trustSentence } from "./summary.ts";
import { CHANNELS } from "./windows.ts";

const recording = (frames, at = () => ({})) => [...openFaceLines(frames, at)].join("");

/** A model file with no held-out figures, which scores a frown as label 1 and anything else as label 0. */
const frownModel = JSON.stringify({
  kind: "comprehension model",
  version: 1,
  features: ["au04"],
  mean: [0],
  sd: [1],
  discriminant: [1],
  encoder: [[0]],
  classifiers: [{ layer: [[0], [0], [0]], output: [0, 1, 0] }],
});

async function predict(files, model = frownModel) {
  const root = folder({ ...files, "model.json": model });
  const paths = Object.keys(files).map((name) => join(root, name));
  const { result, out } = await predictComprehension(paths, { model: join(root, "model.json"), out: folder() });
  const timelines = result.recordings.map((one) => [one.recording, one.windows.length, one.understood, one.dropped]);
  return { timelines, page: readFileSync(join(out, "index.html"), "utf8") };
}

async function features(files, labels) {
  const root = folder({ ...files, "labels.csv": `learner,recording,start,end,correct\n${labels}` });
  const [paths, out] = [Object.keys(files).map((name) => join(root, name)), join(root, "features.csv")];
  await extractFeatures(paths, { labels: labels && join(root, "labels.csv"), out });
  return records(out);
}

test("files of one name in two folders are two timelines, each with its dropped seconds", async () => {
  const { timelines, page } = await predict({
    "ana/video.csv": recording(30, () => ({ AU04_c: 1 })),
    "bruno/video.csv": recording(50, (frame) => ({ success: Number(frame !== 12) })),
  });
  expect(timelines).toEqual([
    ["ana/video", 3, 1, 0],
    ["bruno/video", 4, 0, 1],
  ]);
  expect(page).toContain("Like label 1 in 0% of 4 scored seconds. 1 more second was dropped");
  expect(page).toContain("accuracy on new learners was not measured");
  expect(page).not.toContain("Like a right answer");
});

test("recordings of one name stay apart across the learners of a table, and across tables", async () => {
  const { timelines } = await predict({
    "may.csv": "learner,video,au04\nana,v1,1\nbruno,v1,-1\nbruno,v2,1\n",
    "june.csv": "learner,video,au04\nana,v1,-1\n",
  });
  expect(timelines).toEqual([
    ["june/ana/v1", 1, 0, null],
    ["may/ana/v1", 1, 1, null],
    ["bruno/v1", 1, 0, null],
    ["v2", 1, 1, null],
  ]);
});

test("labels find a file of a shared name by its folder or its learner, and are refused in doubt", async () => {
  const files = { "ana/video.csv": recording(10), "bruno/video.csv": recording(10) };
  const rows = await features(files, "Ana,video,0,1,1\nB7,bruno/video.mp4,0,1,0\n");
  expect(rows.map(({ recording_key, learner, label }) => [recording_key, learner, label])).toEqual([
    ["ana/video", "Ana", "1"],
    ["bruno/video", "B7", "0"],
  ]);
  await expect(features(files, "Cai,video,0,1,1\n")).rejects.toThrow("could be ana/video and bruno/video");
});

test("a model trained on random labels says so on its page", async () => {
  const random = new Random(2);
  const rows = Array.from({ length: 60 }, (_, row) => `L${row % 3},${Number(row % 4 > 0)},${random.normal()}`);
  const root = folder({ "features.csv": `learner,label,${CHANNELS[0]}\n${rows.join("\n")}\n` });
  const { out, heldOut } = await trainComprehension(join(root, "features.csv"), { out: join(root, "model.json") });
  expect(heldOut).toMatchObject({ learners: 3, commonerLabel: 0.75 });
  const { page } = await predict({ "ana.csv": recording(10) }, readFileSync(out, "utf8"));
  expect(page).toMatch(/not clearly better than guessing.*On 3 learners.*commoner label gets 75%/);
});

test.each([
  [{}, false],
  [{ accuracy: 0.7 }, true],
  [{ auc: 0.59 }, true],
  [{ lowestAuc: 0.5 }, true],
])("a model that only just passes, changed by %j, is doubted: %s", (change, doubted) => {
  const heldOut = { learners: 5, accuracy: 0.71, commonerLabel: 0.7, auc: 0.6, lowestAuc: 0.51, ...change };
  expect(trustSentence(heldOut).includes("not clearly better")).toBe(doubted);
});

test.each(["gaze_1_z", "gaze_2_z"])("an older OpenFace's gaze vectors, ending in %s, give the angles", async (last) => {
  // Right is past 10°, whose tangent is 0.176, and down is past 15°, whose tangent is 0.268.
  const vectors = (frame) => ({
    gaze_angle_x: frame < 10 ? "0.1,0.28,-1" : "0.1,0.26,-1",
    gaze_angle_y: frame < 10 ? "0.24,0.28,-1" : "0.26,0.26,-1",
  });
  const old = recording(20, vectors).replace(
    "gaze_angle_x, gaze_angle_y",
    `gaze_0_x, gaze_0_y, gaze_0_z, gaze_1_x, gaze_1_y, ${last}`,
  );
  const rows = await features({ "ana.csv": old }, undefined);
  expect(rows.map(({ gaze_right, gaze_down }) => [gaze_right, gaze_down])).toEqual([
    ["-1", "1"],
    ["1", "-1"],
  ]);
});

test("a refusal advises only the flags that were not used", async () => {
  const without = (pattern) => features({ "ana.csv": recording(10).replace(pattern, "other") }, undefined);
  await expect(without(/gaze/g)).rejects.toThrow("again, adding -gaze.");
  await expect(without("AU28")).rejects.toThrow("AU28_c. It is from an older OpenFace");
});

test("a folder is read with its learners' folders", async () => {
  const root = folder({ "ana/video.csv": recording(30), "bruno/video.csv": recording(30), "carla.csv": recording(30) });
  const model = join(folder({ "model.json": frownModel }), "model.json");
  const { result } = await predictComprehension([root], { model, out: folder() });
  expect(result.recordings.map((one) => one.recording).sort()).toEqual(["ana/video", "bruno/video", "carla"]);
});
