import { join } from "node:path";
import { report } from "../../index.ts";
import { openPage } from "../../testing/browser.ts";
import { fixture, folder } from "../../testing/run.ts";
import { simulate, weeklyQuizzes } from "../../testing/simulate.ts";

const [semester, early, weeks, quizzes] = [folder(), folder(), folder(), folder()];
const open = (out, options = {}) => openPage(join(out, "index.html"), options);
const PHONE = { viewport: { width: 390, height: 600 } };
/** A4, less the page's margins. */
const PAPER = { viewport: { width: 688, height: 1016 } };

beforeAll(async () => {
  await report([fixture("semester")], { out: semester, asOf: "2026-11-16" });
  await report([fixture("semester")], { out: early, asOf: "2026-09-08" });
  const long = { size: 10, lastDay: 200, clicks: () => 40 };
  await report([folder(simulate({ ...long, logOnly: true, quizzes: [] }))], { out: weeks });
  await report([folder(simulate({ ...long, clicks: () => 2, quizzes: weeklyQuizzes(26) }))], { out: quizzes });
});

async function printed(out) {
  const { page } = await open(out, PAPER);
  await page.emulateMedia({ media: "print" });
  return page;
}

test.each([
  ["weeks", weeks],
  ["quizzes", quizzes],
])("a grid of 26 %s fits on paper", async (_, out) => {
  const page = await printed(out);
  expect(await page.locator("#heat-map thead th").count()).toBeGreaterThan(26);
  const { x, width } = await page.locator("#heat-map .grid").boundingBox();
  expect(x + width).toBeLessThanOrEqual(688);
});

test("an open timeline is printed once, whole, and with no classmate", async () => {
  const page = await printed(semester);
  await page.click(".contact .name");
  expect(await page.locator(".name:visible").count()).toBe(0);
  const dialog = await page.locator("dialog").evaluate((element) => ({
    repeats: getComputedStyle(element).position === "fixed",
    isCut: element.scrollHeight > element.clientHeight,
  }));
  expect(dialog).toEqual({ repeats: false, isCut: false });
});

test("a print says that it is narrowed, and only then", async () => {
  const { page } = await open(semester);
  expect(await page.textContent("#narrowed")).toBe("");
  await page.selectOption("#group", "Group A");
  await page.fill("#search", "villalon");
  await page.emulateMedia({ media: "print" });
  expect(await page.textContent("#narrowed:visible")).toMatch(/Group A.*“villalon”/);
});

test.each([
  ["a desktop", {}],
  ["a phone", PHONE],
])("on %s the heat map's headings stay in sight", async (_, options) => {
  const { page } = await open(semester, options);
  await page.locator("#heat-map tbody tr:nth-child(20)").evaluate((row) => row.scrollIntoView());
  await page.waitForFunction(() => {
    const heading = document.querySelector("#heat-map th.term");
    const { x, y, width, height } = heading.getBoundingClientRect();
    return heading.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect((await page.locator("#heat-map .grid").boundingBox()).y).toBeLessThan(0);
});

test("the day axis of a short log names each day once", async () => {
  const { page } = await open(early);
  await page.waitForSelector("#activity svg");
  const labels = await page.locator("#activity .chart").first().locator("text", { hasText: "Sep" }).allTextContents();
  expect(labels.length).toBeGreaterThan(1);
  expect(labels).toEqual([...new Set(labels)]);
});

test.each([
  ["German", "Teilnehmerbenachrichtigungseinstellungen"],
  ["Japanese", "連絡が必要な学生の一覧を表示します"],
])("a phone does not scroll sideways when every label is a long %s word", async (_, word) => {
  const { page } = await open(semester, PHONE);
  await page.evaluate((word) => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    const labels = "h1, h2, .aside h3, nav a, option, summary, .button, .tag, .legend li, .glance-label, thead th";
    for (const label of document.querySelectorAll(labels)) label.textContent = word;
  }, word);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});
