import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyseCourse, report } from "../../index.ts";
import { openPage } from "../../testing/browser.ts";
import { fixture, folder } from "../../testing/run.ts";

const asOf = "2026-11-16";
const [out, anonymous] = [folder(), folder()];
const index = join(out, "index.html");
const firstIn = (name) => join(out, name, readdirSync(join(out, name))[0]);
const INES = "Inés Villalón";

beforeAll(async () => {
  await report([fixture("semester")], { out, asOf, perGroup: true, perStudent: true });
  process.env.CLASSHEAT_KEY_FILE = join(folder(), "key");
  await report([fixture("semester")], { out: anonymous, asOf, anonymise: true });
});

const box = (page, name = INES) => page.getByRole("checkbox", { name: `Contacted ${name}` });
const field = (page, label, name = INES) => page.getByRole("group", { name, exact: true }).getByLabel(label);
const status = (page) => page.locator("#tick-bar [role=status]").textContent();
const stored = (page) => page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]));
const downloadOf = async (page, act) => (await Promise.all([page.waitForEvent("download"), act()]))[0];
const save = (page) => downloadOf(page, () => page.click("#tick-bar button"));

test("ticks made by mouse are read by the next run, from however many copies", async () => {
  const { page, errors, requests, axe } = await openPage(index);
  await box(page).click();
  await field(page, "Note").fill('=Wrote, "twice" &amp; más');
  await page.click("#tick-others summary");
  const other = await page.locator("#tick-others option", { hasText: "María García López" }).last().textContent();
  await page.selectOption("#tick-others select", { label: other });
  await page.click("#tick-others button");
  await field(page, "Excused until", other).fill("2026-11-30");
  expect(await status(page)).toBe("2 ticks are not saved yet.");
  expect(await axe()).toEqual([]);

  const download = await save(page);
  const next = folder();
  cpSync(fixture("semester"), next, { recursive: true });
  for (const ending of [".csv", " (1).csv"])
    await download.saveAs(join(next, download.suggestedFilename().replace(".csv", ending)));
  const { students, contacts, excused, warnings } = await analyseCourse([next], { asOf });
  const named = (name) => students.find(({ label }) => label === name);
  expect(named(INES).note).toMatchObject({ date: asOf, text: '=Wrote, "twice" &amp; más' });
  expect(contacts.filter(({ stage }) => stage === "written").map(({ student }) => student)).toEqual([named(INES).key]);
  expect({ excused, warnings }).toEqual({ excused: [named(other).key], warnings: [] });
  expect(await status(page)).toContain(download.suggestedFilename());
  expect({ errors, requests }).toEqual({ errors: [], requests: [] });
});

test("the keyboard alone ticks, notes and saves", async () => {
  const { page } = await openPage(index);
  await box(page).focus();
  for (const key of ["Space", "Tab", "H", "i"]) await page.keyboard.press(key);
  const download = await downloadOf(page, () => page.keyboard.press("Enter"));
  expect(readFileSync(await download.path(), "utf8")).toMatch(/excused until\n\S+@\S+,2026-11-16,Hi,\n$/);
  await field(page, "Note").fill("Hello");
  expect(await status(page)).toBe("1 tick is not saved yet.");
  const again = await downloadOf(page, () => page.press("#tick-bar button", "Enter"));
  expect(readFileSync(await again.path(), "utf8")).toContain(",Hello,");
});

test("leaving asks first, unsaved ticks outlive a reload and Back, and saved ones leave no trace", async () => {
  const { page } = await openPage(index);
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await box(page).click();
  await field(page, "Note").fill("Rang her");
  await page.reload();
  await field(page, "Note").click();
  await page.goto("about:blank");
  await page.goBack();
  expect(await field(page, "Note").inputValue()).toBe("Rang her");
  expect(asked).toEqual(["beforeunload", "beforeunload"]);
  await save(page);
  expect(await stored(page)).not.toMatch(/Rang|@/);
  await page.reload();
  expect(asked).toHaveLength(2);
});

test("a tick that is taken back leaves nothing to save", async () => {
  const { page } = await openPage(index);
  await box(page).check();
  await box(page).uncheck();
  expect([await page.isVisible("#tick-bar"), await stored(page)]).toEqual([false, expect.not.stringContaining("@")]);
});

test("on a phone, the bar does not cover the fields of a tick at the foot of the screen", async () => {
  const { page } = await openPage(index, { viewport: { width: 390, height: 800 } });
  await box(page).evaluate((input) => input.scrollIntoView({ block: "end" }));
  await box(page).check();
  const [last, bar] = [
    await field(page, "Date of contact").boundingBox(),
    await page.locator("#tick-bar").boundingBox(),
  ];
  expect(last.y + last.height).toBeLessThanOrEqual(bar.y);
});

test.each([
  ["Excused until", (input) => input.fill("2026-11-15"), "Check the excuse for Inés"],
  ["Excused until", (input) => input.pressSequentially("11"), "Check the excuse for Inés"],
  ["Date of contact", (input) => input.fill("2099-01-01"), "Check the date of contact for Inés"],
])("a slip under %s stops the save", async (label, type, message) => {
  const { page } = await openPage(index);
  await box(page).click();
  await type(field(page, label));
  await page.click("#tick-bar button");
  expect(await status(page)).toContain(message);
});

test("a tutor is told to send the file on, and students' and anonymised pages have no ticks", async () => {
  const { page } = await openPage(firstIn("groups"));
  await page.getByRole("checkbox", { name: "Contacted" }).first().click();
  await save(page);
  expect(await status(page)).toContain("Send it to whoever makes this report");
  for (const file of [firstIn("students"), join(anonymous, "index.html")])
    expect(await (await openPage(file)).page.locator(".tick, #tick-bar").count()).toBe(0);
});
