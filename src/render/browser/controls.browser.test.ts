import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { report } from "../../index.ts";
import { openPage } from "../../testing/browser.ts";
import { fixture, folder } from "../../testing/run.ts";
import { nameOf, simulate } from "../../testing/simulate.ts";

const [semester, large] = [folder(), folder()];
const index = join(semester, "index.html");
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };
const NAMES = ["Łucja Wiśniewska", "Søren Kjær", "Đorđe Petrović", "Jürgen Großkopf"];

beforeAll(async () => {
  await report([fixture("semester")], { out: semester, asOf: "2026-11-16" });
  // The first five fall silent, and two of them fit on the short list. Even numbers are in Group A.
  const course = simulate({
    size: 70,
    name: (student) => (NAMES[student - 10] ?? nameOf(student)).split(" "),
    group: (student) => (student % 2 ? "Group B" : "Group A"),
    away: (student, day) => student < 5 && day > 10 + 4 * student,
  });
  await report([folder(course)], { out: large, top: 2 });
});

const openLarge = () => openPage(join(large, "index.html"));
const shown = (page, within) => page.locator(`${within} .name:visible`).allTextContents();
const timelineIs = (page, open) =>
  page.waitForFunction((open) => document.querySelector("dialog").open === open && !!history.state === open, open);

/** Each way of working a button or link, and of choosing from a menu. */
const HANDS = {
  mouse: {
    press: (control) => control.click(),
    choose: (menu, label) => menu.selectOption({ label }),
  },
  keyboard: {
    press: (control) => control.press("Enter"),
    async choose(menu, label) {
      await menu.press("Home");
      const place = (await menu.locator("option").allTextContents()).indexOf(label);
      for (let step = 0; step < place; step++) await menu.press("ArrowDown");
    },
  },
};

describe.each(Object.keys(HANDS))("by %s", (hand) => {
  const { press, choose } = HANDS[hand];

  test("Close shuts the timeline, gives back the focus, and leaves no step for Back", async () => {
    const { page, errors } = await openPage(index);
    const name = page.locator(".contact .name").first();
    await press(name);
    await timelineIs(page, true);
    await press(page.getByRole("button", { name: "Close" }));
    await timelineIs(page, false);
    expect(await name.evaluate((button) => button === document.activeElement)).toBe(true);
    await page.goBack();
    expect({ url: page.url(), errors }).toEqual({ url: "about:blank", errors: [] });
  });

  test("each link of the toolbar brings its section into sight", async () => {
    const { page } = await openPage(index);
    for (const link of await page.locator(".toolbar nav a").all()) {
      await press(link);
      const { y } = await page.locator(`${await link.getAttribute("href")} h2`).boundingBox();
      const toolbar = await page.locator(".toolbar").boundingBox();
      expect(y).toBeGreaterThanOrEqual(toolbar.y + toolbar.height);
      expect(y).toBeLessThan(900);
    }
  });

  test("each fold opens and shuts", async () => {
    const { page, errors } = await openPage(index);
    for (const fold of await page.locator("details:not(details details)").all()) {
      const wasOpen = await fold.evaluate(({ open }) => open);
      await press(fold.locator("> summary"));
      expect(await fold.evaluate(({ open }) => open)).toBe(!wasOpen);
    }
    expect(errors).toEqual([]);
  });

  test("the group and sort menus narrow and order the heat map", async () => {
    const { page } = await openLarge();
    await choose(page.locator("#group"), "Group B");
    await choose(page.locator("#sort"), "By name");
    expect((await shown(page, "#heat-map")).slice(0, 3)).toEqual([1, 3, 5].map(nameOf));
    await choose(page.locator("#sort"), "Longest unseen");
    await choose(page.locator("#group"), "All groups");
    expect((await shown(page, "#heat-map")).slice(0, 3)).toEqual([0, 1, 2].map(nameOf));
  });

  test("the quiz menu changes the chart, and a heading sorts its table both ways", async () => {
    const { page } = await openLarge();
    await choose(page.locator("#quiz"), "Quiz 2");
    expect(await page.getAttribute("#scatter", "aria-label")).toContain("Quiz 2");
    await press(page.locator("details:has(#deviations) > summary"));
    const heading = page.locator("#deviations").getByRole("button", { name: "Student" });
    await press(heading);
    expect((await shown(page, "#deviations"))[0]).toBe(nameOf(0));
    await press(heading);
    expect((await shown(page, "#deviations"))[0]).toBe("Søren Kjær");
  });

  test("asking for the rest of a list moves the focus to its first new row", async () => {
    const { page } = await openLarge();
    await press(page.locator("#heat-map").getByRole("button", { name: "Show the other 20" }));
    const names = await shown(page, "#heat-map");
    expect(names).toHaveLength(70);
    expect(await page.textContent(":focus")).toBe(names[50]);
  });
});

test("on a phone, a tap on Close or beside the timeline shuts it", async () => {
  const { page } = await openPage(index, PHONE);
  for (const shut of [() => page.tap("dialog form button"), () => page.touchscreen.tap(2, 400)]) {
    await page.tap(".contact .name");
    await timelineIs(page, true);
    await page.locator("dialog").evaluate((dialog) => dialog.scrollTo(0, dialog.scrollHeight));
    expect((await page.locator("dialog form button").boundingBox()).y).toBeGreaterThan(0);
    await shut();
    await timelineIs(page, false);
  }
});

test("Back shuts the timeline, and Forward and reload bring it back", async () => {
  const { page, errors } = await openPage(index);
  await page.click(".contact:nth-child(2) .name");
  await page.goBack();
  await timelineIs(page, false);
  for (const move of ["goForward", "reload"]) {
    await page[move]();
    await timelineIs(page, true);
    expect(await page.textContent("#timeline-title")).toBe("Inés Villalón");
  }
  await page.keyboard.press("Escape");
  await timelineIs(page, false);
  expect({ url: page.url(), errors }).toEqual({ url: expect.stringContaining("index.html"), errors: [] });
});

test("a mark on the scatter chart opens a timeline, which says what each score is out of", async () => {
  const { page } = await openLarge();
  await page.locator("#scatter .mark-symbol.role-mark path").last().click({ force: true });
  await timelineIs(page, true);
  const column = (await page.locator("dialog thead th").allTextContents()).indexOf("Out of");
  expect(await page.locator("dialog tbody tr:first-child > *").nth(column).textContent()).toBe("10");
});

test.each([
  ["Back and Forward", (page) => page.goBack().then(() => page.goForward())],
  ["another page and Back", (page) => page.goto("about:blank").then(() => page.goBack())],
  ["reload", (page) => page.reload()],
])("after %s, the page matches its controls and the mail link its draft", async (_, leaveAndReturn) => {
  const { page, errors } = await openLarge();
  const card = page.locator(".contact", { hasText: nameOf(1) });
  await card.locator(".draft summary").click();
  await card.locator(".draft textarea").fill("Tea?");
  await page.selectOption("#group", "Group B");
  await page.locator("#search").pressSequentially("pupil0");
  await page.selectOption("#sort", "name");
  await page.selectOption("#quiz", { label: "Quiz 2" });
  await leaveAndReturn(page);

  const values = await Promise.all(["#group", "#search", "#sort", "#quiz"].map((id) => page.inputValue(id)));
  expect(values).toEqual(["Group B", "pupil0", "name", "1"]);
  expect(await shown(page, "#heat-map")).toEqual([1, 3, 5, 7, 9].map(nameOf));
  expect(await page.getAttribute("#scatter", "aria-label")).toContain("Quiz 2");
  expect(await card.locator(".draft textarea:visible").inputValue()).toBe("Tea?");
  expect(await card.locator("a[href^='mailto:']").getAttribute("href")).toMatch(/&body=Tea%3F$/);
  expect(errors).toEqual([]);
});

test("when a newer report takes the file's place, an edited draft goes to nobody else", async () => {
  const file = join(folder({ "index.html": readFileSync(index, "utf8") }), "index.html");
  const { page } = await openPage(file);
  await page.click(".draft summary");
  await page.fill(".draft textarea", "For Carmen alone");
  writeFileSync(file, readFileSync(join(large, "index.html")));
  await page.reload();
  const drafts = await page.locator(".draft textarea").evaluateAll((all) => all.map(({ value }) => value));
  expect(drafts.join()).toContain("Ada");
  expect(drafts.join()).not.toContain("Carmen");
});

test("search finds letters that have no accent to drop, typed either way", async () => {
  const { page } = await openLarge();
  const typed = { Lucja: 0, łucja: 0, soren: 1, kjaer: 1, dorde: 2, grosskopf: 3, Groß: 3 };
  for (const [text, name] of Object.entries(typed)) {
    await page.fill("#search", text);
    expect(await shown(page, "#heat-map")).toEqual([NAMES[name]]);
  }
});

test("the count of the rest of the list follows the group and the search", async () => {
  const { page } = await openPage(join(large, "index.html"));
  const counted = async () => Number.parseInt(await page.textContent(".rest > summary"), 10);
  const whole = await counted();
  await page.selectOption("#group", "Group B");
  expect(await counted()).toBe((await shown(page, ".rest")).length);
  expect(await counted()).toBeLessThan(whole);
  await page.fill("#search", "Lucja");
  expect(await page.isVisible(".rest")).toBe(false);
});

test("the count of those who neither wrote nor read is that of the names shown", async () => {
  const { page } = await openPage(index);
  for (const group of await page.locator("#group option").allTextContents()) {
    await page.selectOption("#group", { label: group });
    const names = await page.locator("#participation .aside:nth-child(2) .name:visible").count();
    expect(await page.textContent("#participation .lead")).toMatch(new RegExp(` ${names} students? did neither`));
  }
});
