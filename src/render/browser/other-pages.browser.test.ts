import { cpSync } from "node:fs";
import { join } from "node:path";
import { openPage } from "../../testing/browser.ts";
import { lectures } from "../../testing/lectures.ts";
import { openFaceLines } from "../../testing/openface.ts";
import { classheat, fixture, folder, json } from "../../testing/run.ts";

const semester = fixture("semester");
const pages = folder();

/** Six simulated learners, who look away and answer wrongly in the second half of a minute. */
function comprehension(out) {
  const learners = ["ana", "ben", "cai", "dev", "eli", "fay"];
  const frames = (frame) => ({ pose_Ry: frame >= 300 && frame % 7 ? 0.5 : 0, AU45_c: Number(frame % 23 === 0) });
  const recordings = folder(
    Object.fromEntries(learners.map((name) => [`${name}.csv`, [...openFaceLines(600, frames)].join("")])),
  );
  const answers = learners.map((name) => `${name},${name},0,30,1\n${name},${name},30,60,0\n`).join("");
  const cwd = folder({ "answers.csv": `learner,recording,start,end,correct\n${answers}` });
  json(["comprehension", "features", recordings, "--labels", "answers.csv"], { cwd });
  json(["comprehension", "train", "features.csv"], { cwd });
  json(["comprehension", "predict", recordings, "--model", "model.json", "--out", out], { cwd });
}

function batchWithABrokenCourse(out) {
  const courses = folder({ "broken/log.csv": "" });
  cpSync(fixture("paper"), join(courses, "paper"), { recursive: true });
  expect(classheat(["batch", courses, "--out", out]).status).toBe(3);
}

const series = () => join(folder({ "series.tsv": lectures({ students: 72, steps: 100 }) }), "series.tsv");
const pivot = (out, ...flags) => json(["pivot", semester, ...flags, "--out", join(out, "index.html")]);

describe.each([
  { name: "pivot", write: (out) => pivot(out, "--by", "month,week") },
  { name: "meeting", write: (out) => pivot(out, "--meeting", "2026-09-30") },
  { name: "network", write: (out) => json(["network", semester, "--out", out]) },
  { name: "pace", write: (out) => json(["pace", semester, "--out", out]) },
  { name: "styles", write: (out) => json(["styles", series(), "--out", out]) },
  { name: "comprehension", write: comprehension },
  { name: "batch", charts: false, write: batchWithABrokenCourse },
])("the $name page", ({ name, charts = true, write }) => {
  beforeAll(() => {
    write(join(pages, name));
  });

  test.each([
    ["wide and light", {}],
    ["on a phone and dark", { viewport: { width: 390, height: 800 }, colorScheme: "dark" }],
  ])("%s draws with no error, request, sideways scroll or serious axe finding", async (_, options) => {
    const { page, errors, requests, axe } = await openPage(join(pages, name, "index.html"), options);
    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    await page.waitForFunction(() => !document.querySelector(".chart:empty"));
    const drawn = await page.locator(".chart:has(svg .role-mark > *)").count();
    expect(drawn).toBe(await page.locator(".chart").count());
    expect(drawn > 0).toBe(charts);
    expect(await axe()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    expect({ errors, requests }).toEqual({ errors: [], requests: [] });
  });
});
