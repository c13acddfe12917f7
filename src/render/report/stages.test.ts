import { Chalk } from "chalk";
import { days, resultOn, tiny } from "../../testing/tiny.ts";
import { contactsSection } from "./contacts-section.ts";
import { contactsTable, mailMerge } from "./student-tables.ts";
import { summaryLines } from "./terminal.ts";
import { View } from "./view.ts";

const six = (score) => Array(6).fill(score);
const Rest = { copies: 12, scores: six(80) };
const CLASS = {
  Ana: { visits: [3], notes: [{ on: 35 }] },
  Ben: { scores: six(10), notes: [{ on: 35 }] },
  Cai: { scores: six(20), visits: days(0) },
  Rest,
};
const viewOf = (students, top = 10) => new View(resultOn(tiny(students, { top }), 40));
const terminalOf = (view) => summaryLines(view, { paint: new Chalk({ level: 0 }), width: 100 }).join("\n");
const IN_STAGES = /To write to.*Cai.*Written to, no sign yet.*Ana.*Back since the message.*Ben/s;

test("the page and the terminal set the stages apart, and those written to take nobody's place", () => {
  const view = viewOf(CLASS, 1);
  expect(view.result.contacts.map(({ student }) => student)).toEqual(["Ana"]);
  expect(terminalOf(view)).toMatch(IN_STAGES);
  expect(contactsSection(view).text).toMatch(IN_STAGES);
});

test("the table gives each stage, and the mail merge writes to nobody twice", () => {
  const view = viewOf(CLASS);
  const stages = contactsTable(view).rows.map((row) => [row[0], row.at(-1)]);
  expect(Object.fromEntries(stages)).toEqual({ Ana: "written", Ben: "back", Cai: "to-write" });
  expect(mailMerge(view).rows.map(([key]) => key)).toEqual(["Cai"]);
});

test("a list with no contacts has no stages, and one with nobody left says so", () => {
  expect(terminalOf(viewOf({ Cai: CLASS.Cai, Rest }))).not.toContain("To write to");
  expect(terminalOf(viewOf({ Ana: CLASS.Ana, Rest }))).toContain("Everyone on the list has been written to.");
});

test("nothing says that the reader wrote, since a tutor reads the lecturer's contacts", () => {
  const view = viewOf({ ...CLASS, Di: { scores: six(80), notes: [{ on: 35 }] } });
  const page = view.headline + contactsSection(view, "A").text;
  expect(page).toContain("2 of those listed have already been written to.");
  expect(page).not.toMatch(/you (wrote|have (\w+ )?(written|contacted))/i);
});

test("a draft for a student with no email says that it has no recipient", () => {
  const view = viewOf({ Cai: CLASS.Cai, Rest });
  view.student("Cai").email = null;
  expect(contactsSection(view).text).toContain("has no recipient");
  view.student("Cai").email = "cai@example.org";
  expect(contactsSection(view).text).not.toContain("has no recipient");
});
