import { readdirSync, readFileSync } from "node:fs";
import { fixture } from "../testing/run.ts";
import { inspect } from "./inspect.ts";

/** Rare forms that are refused, with what the message must say. */
const REFUSALS = {
  "log-de-headerless-semicolon": "header",
  "log-legacy-tab-saved-at": "legacy log",
  "log-legacy-url-in-action": "legacy log",
  "refuse-day-month-ambiguous": "--date-order",
  "refuse-no-event-column": "neither an Event name nor a Description",
  "refuse-no-identity": "no user names or ids",
  "refuse-pasted-participants": "header",
};

const cases = readdirSync(fixture("cases")).map((name) => ({
  name,
  file: readdirSync(fixture("cases", name)).find((file) => file !== "expected.json"),
  expected: JSON.parse(readFileSync(fixture("cases", name, "expected.json"), "utf8")),
}));

test.each(cases.filter(({ name }) => name in REFUSALS))("$name is refused with its cause", async (one) => {
  expect(one.expected.refuse ?? one.expected.refusalAcceptable).toBeTruthy();
  const { message } = await inspect([fixture("cases", one.name, one.file)]).catch((error) => error);
  expect(message).toContain(one.file);
  expect(message).toContain(REFUSALS[one.name]);
});

test.each(cases.filter(({ name }) => !(name in REFUSALS)))("$name is read", async ({ name, file, expected }) => {
  const { files } = await inspect([fixture("cases", name, file)], { timezone: expected.timezone });
  const { rows, people, first, last, materialOpens, badTimeRows = 0, scores } = expected;
  expect(files[0].kind.replace("scores", "gradebook")).toBe(expected.kind);
  expect(files[0]).toMatchObject({ rows, people });
  if (expected.kind === "log")
    expect(files[0]).toMatchObject({ first, last, materialViews: materialOpens, unreadableRows: badTimeRows });
  if (scores) {
    const columns = files[0].items.map((item) =>
      Object.fromEntries(item.scores.map((one) => [one.id in scores ? one.id : one.name, one.score])),
    );
    expect(columns).toContainEqual(scores);
  }
});
