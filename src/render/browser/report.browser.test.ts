import { readdirSync } from "node:fs";
import { join } from "node:path";
import { report } from "../../index.ts";
import { openPage } from "../../testing/browser.ts";
import { fixture, folder, records } from "../../testing/run.ts";
import { nameOf, simulate } from "../../testing/simulate.ts";

const [semester, logAlone, marked] = [folder(), folder(), folder()];
const index = join(semester, "index.html");
const PHONE = { viewport: { width: 390, height: 800 } };
const MARKUP = "<img src=x><b>";

beforeAll(async () => {
  await report([fixture("semester")], { out: semester, asOf: "2026-11-16", perGroup: true, perStudent: true });
  const away = (student, day) => student === 0 && day > 20;
  await report([folder(simulate({ size: 70, logOnly: true, away }))], { out: logAlone });
  const name = (student) => (student ? nameOf(student).split(" ") : ["Ada", `${MARKUP}</script>`]);
  await report([folder(simulate({ name, away }))], { out: marked });
});

const rowNames = (page) => page.locator("#heat-map tbody tr:visible .name").allTextContents();
const firstIn = (name) => join(semester, name, readdirSync(join(semester, name))[0]);

test.each([
  ["the report, light", () => index, {}],
  ["the report, dark", () => index, { colorScheme: "dark" }],
  ["the report on a phone", () => index, PHONE],
  ["a log alone, dark", () => join(logAlone, "index.html"), { colorScheme: "dark" }],
  ["a group's page", () => firstIn("groups"), {}],
  ["a student's page on a phone", () => firstIn("students"), PHONE],
])("%s has no error, request, sideways scroll or serious axe finding", async (_, file, options) => {
  const { page, errors, requests, axe } = await openPage(file(), options);
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
  await page.waitForFunction(() => !document.querySelector(".chart:empty"));
  expect(await axe()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  expect({ errors, requests }).toEqual({ errors: [], requests: [] });
});

test("search ignores accents and narrows the list and the heat map", async () => {
  const { page } = await openPage(index);
  await page.fill("#search", "ines villalon");
  expect(await rowNames(page)).toEqual(["Inés Villalón"]);
  expect(await page.locator(".contact:visible .name").allTextContents()).toEqual(["Inés Villalón"]);
});

test("the group filter shows that group's students alone", async () => {
  const { page } = await openPage(index);
  await page.selectOption("#group", "Group A");
  const members = records(fixture("truth", "semester", "students.csv")).filter(
    ({ group, role, status }) => group === "Group A" && role === "student" && status === "active",
  );
  const shown = (await rowNames(page)).map((name) => name.replace(/ \(.*/, ""));
  expect(shown.sort()).toEqual(members.map((member) => member.full_name).sort());
});

test("a long heat map opens on 50 rows, sorts, and shows the rest on request", async () => {
  const { page } = await openPage(join(logAlone, "index.html"));
  await page.selectOption("#sort", "name");
  expect(await rowNames(page)).toEqual([...Array(50).keys()].map(nameOf));
  await page.getByRole("button", { name: "Show the other 20" }).click();
  expect(await rowNames(page)).toHaveLength(70);
});

test.each(["light", "dark"])("the timeline opens and closes by keyboard, in %s", async (colorScheme) => {
  const { page, errors, axe } = await openPage(index, { colorScheme });
  const name = page.locator(".contact .name").nth(1);
  await name.focus();
  await page.keyboard.press("Enter");
  await page.waitForSelector("dialog[open] .chart svg");
  expect(await page.textContent("#timeline-title")).toBe(await name.textContent());
  expect(await axe()).toEqual([]);
  await page.keyboard.press("Escape");
  expect(await name.evaluate((button) => button === document.activeElement)).toBe(true);
  expect(errors).toEqual([]);
});

test("a drawn chart keeps its name for a screen reader", async () => {
  const { page } = await openPage(index);
  await page.waitForSelector("#scatter svg");
  expect(await page.getByRole("img", { name: "Quiz 9: Chi-square: clicks against score" }).count()).toBe(1);
});

test("an edited draft goes into its mail link", async () => {
  const { page } = await openPage(index);
  await page.click(".draft summary");
  await page.fill(".draft textarea", "Tea & talk?\nBye");
  const link = new URL(await page.getAttribute(".draft a", "href"));
  expect(link.searchParams.get("body")).toBe("Tea & talk?\r\nBye");
});

test("on a phone the heat map starts at its latest column", async () => {
  const { page } = await openPage(index, PHONE);
  const { x, width } = await page.locator("#heat-map th.term").boundingBox();
  expect(x + width).toBeLessThanOrEqual(390);
});

test("markup in a name stays text", async () => {
  const { page, errors, requests } = await openPage(join(marked, "index.html"));
  await page.click(".contact .name");
  expect(await page.textContent("#timeline-title")).toContain(MARKUP);
  expect(await page.locator("img, b").count()).toBe(0);
  expect({ errors, requests }).toEqual({ errors: [], requests: [] });
});

test("the heat map reads with scripts off, and without colour", async () => {
  const { page } = await openPage(index, { javaScriptEnabled: false });
  const truth = records(fixture("truth", "semester", "cells.csv")).filter((row) => row.full_name === "Inés Villalón");
  const cells = await page
    .locator("#heat-map tr", { hasText: "Inés Villalón" })
    .locator("td:visible")
    .allTextContents();
  expect(cells.slice(0, 9)).toEqual(
    truth.slice(0, 9).map((row) => row.quadrant_dedup.slice(1) || expect.stringMatching(/^[a-z ]+$/i)),
  );
  expect(await page.isVisible("#search")).toBe(false);
});
