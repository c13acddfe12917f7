import { cpSync } from "node:fs";
import { join } from "node:path";
import {
  batch,
  extractFeatures,
  network,
  pace,
  pivot,
  predictComprehension,
  styles,
  trainComprehension,
} from "../../index.ts";
import { openPage } from "../../testing/browser.ts";
import { lectures } from "../../testing/lectures.ts";
import { openFaceLines } from "../../testing/openface.ts";
import { fixture, folder } from "../../testing/run.ts";

const semester = [fixture("semester")];
const pages = folder();

/** Six simulated learners, who look away and answer wrongly in the second half of a minute. */
async function comprehension(out) {
  const learners = ["ana", "ben", "cai", "dev", "eli", "fay"];
  const frames = (frame) => ({ pose_Ry: frame >= 300 && frame % 7 ? 0.5 : 0, AU45_c: Number(frame % 23 === 0) });
  const recordings = folder(
    Object.fromEntries(learners.map((name) => [`${name}.csv`, [...openFaceLines(600, frames)].join("")])),
  );
  const answers = learners.map((name) => `${name},${name},0,30,1\n${name},${name},30,60,0\n`).join("");
  const work = folder({ "answers.csv": `learner,recording,start,end,correct\n${answers}` });
  const [labels, features, model] = ["answers.csv", "features.csv", "model.json"].map((name) => join(work, name));
  await extractFeatures([recordings], { labels, out: features });
  await trainComprehension(features, { out: model });
  await predictComprehension([recordings], { model, out });
}

function oneGoodCourseAndOneBroken() {
  const courses = folder({ "broken/log.csv": "" });
  cpSync(fixture("paper"), join(courses, "paper"), { recursive: true });
  return courses;
}

const series = () => join(folder({ "series.tsv": lectures({ students: 72, steps: 100 }) }), "series.tsv");

describe.each([
  { name: "pivot", write: (out) => pivot(semester, { by: "month,week", out: join(out, "index.html") }) },
  { name: "meeting", write: (out) => pivot(semester, { meeting: "2026-09-30", out: join(out, "index.html") }) },
  { name: "network", write: (out) => network(semester, { out }) },
  { name: "pace", write: (out) => pace(semester, { out }) },
  { name: "styles", write: (out) => styles([series()], { out }) },
  { name: "comprehension", write: comprehension },
  { name: "batch", charts: false, write: (out) => batch(oneGoodCourseAndOneBroken(), { out, jobs: 1 }) },
])("the $name page", ({ name, charts = true, write }) => {
  beforeAll(() => write(join(pages, name)));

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
