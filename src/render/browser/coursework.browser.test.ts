import { join } from "node:path";
import { openPage } from "../../testing/browser.ts";
import { withCoursework } from "../../testing/coursework-result.ts";
import { folder } from "../../testing/run.ts";
import { studentPages } from "../report/hand-on.ts";
import { reportPage } from "../report/page.ts";
import { View } from "../report/view.ts";

const PHONE = { viewport: { width: 390, height: 800 } };
let pages;
let names;
beforeAll(async () => {
  const view = new View(await withCoursework());
  names = view.result.students.map(({ label }) => label);
  pages = folder({ "index.html": reportPage(view), "own.html": studentPages(view, String)[3][1] });
});
const open = (options = {}, name = "index.html") => openPage(join(pages, name), options);
const shown = (page, id) => page.locator(`#${id} .name:visible`).allTextContents();

test.each([
  ["light", {}, "index.html"],
  ["dark on a phone", { ...PHONE, colorScheme: "dark" }, "index.html"],
  ["a student's own, on a phone", PHONE, "own.html"],
])("a page with coursework has no error, sideways scroll or serious axe finding: %s", async (_, options, name) => {
  const { page, errors, axe } = await open(options, name);
  expect(await page.locator("#coursework, #attendance").count()).toBe(2);
  expect(await axe()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  expect(errors).toEqual([]);
});

test("the grid says each state in words, with those who owe most first", async () => {
  const { page } = await open({ javaScriptEnabled: false });
  expect(await page.locator("#coursework thead th").allTextContents()).toEqual([
    ...["Student", "Essay <b> due 18 Sep", "Poster about 25 Sep*", "Journal due 9 Oct"],
  ]);
  expect((await page.locator("#coursework td:nth-child(2)").allTextContents()).slice(0, 5)).toEqual([
    ...["✗ missing", "✎ draft only", "◔ late", "✓ on time own deadline 25 Sep", "→ more time"],
  ]);
  expect(await page.textContent("#coursework td:nth-child(3)")).toBe("✓ handed in");
});

test("the grid, attendance and what is due follow the sort and the search", async () => {
  const { page } = await open();
  expect(await shown(page, "due-soon")).toEqual([names[3], names[0], names[1]]);
  await page.selectOption("#sort", "name");
  expect(await shown(page, "due-soon")).toEqual([names[0], names[3], names[1]]);
  expect((await shown(page, "coursework"))[0]).toBe(names[0]);
  await page.fill("#search", names[3]);
  for (const id of ["due-soon", "coursework", "attendance"]) expect(await shown(page, id)).toEqual([names[3]]);
});

test("the timeline has the student's classes and assignments", async () => {
  const { page, axe } = await open(PHONE);
  await page.click("#attendance .name");
  expect(await page.locator("dialog .classes li").allTextContents()).toEqual(["15 Sep – excused", "22 Sep ✗ absent"]);
  expect(await page.locator("dialog tr", { hasText: "Essay <b>" }).textContent()).toContain("missing18 Sep, 17:00");
  expect(await axe()).toEqual([]);
});
