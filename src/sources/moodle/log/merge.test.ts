import fc from "fast-check";
import { Notices } from "../../../core/notices.ts";
import { LOG_HEADER, STUDENTS, view } from "../../../testing/exports.ts";
import { findLayout } from "../header.ts";
import { readLog } from "./download.ts";
import { mergeLogs } from "./merge.ts";

const START = Date.UTC(2026, 9, 1) / 1000;
const layout = findLayout([LOG_HEADER]);

function download(clicks, name = "Notes") {
  const stamp = (second) => new Date((START + second) * 1000).toISOString().slice(0, 19);
  const rows = clicks.map(([second, who, module]) =>
    view(stamp(second), STUDENTS[who], "page", module, `Page: ${name}`),
  );
  const batch = { rows: [LOG_HEADER, ...rows.toReversed()], lineOf: (index) => index + 1 };
  return readLog({ name, format: "csv", head: [], batches: () => [batch] }, layout, { notices: new Notices() });
}

test("overlapping downloads in any order give each event once, repeat clicks included", async () => {
  const click = fc.tuple(fc.integer({ min: 1, max: 20 }), fc.nat(2), fc.integer({ min: 20, max: 21 }));
  const periods = fc.array(fc.tuple(fc.nat(20), fc.nat(20)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(
    fc.array(click, { minLength: 1, maxLength: 40, size: "max" }),
    periods,
    async (clicks, spans) => {
      clicks.sort((a, b) => a[0] - b[0]);
      const parts = spans
        .map(([from, length]) => clicks.filter(([second]) => second >= from && second <= from + length))
        .filter(({ length }) => length);
      fc.pre(parts.length > 0);
      const { log, repeated } = mergeLogs(
        await Promise.all(parts.map((part, index) => download(part, `Name ${index}`))),
      );
      const { time, account, module } = log.events;
      const found = [...time].map(
        (at, row) => `${at - START} ${log.accounts[account[row]].id} ${log.modules[module[row]].id}`,
      );
      const covered = clicks.filter((one) => parts.some((part) => part.includes(one)));
      expect(found.sort()).toEqual(covered.map(([second, who, id]) => `${second} ${STUDENTS[who].id} ${id}`).sort());
      expect(repeated).toBe(parts.flat().length - covered.length);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a copy that lost its seconds adds nothing", async () => {
  const files = [await download([[60, 0, 20]]), await download([[75, 0, 20]])];
  expect([...mergeLogs(files).log.events.time]).toEqual([START + 75]);
});

test("the same clicks in two time zones are refused", async () => {
  const clicks = (shift) => Array.from({ length: 100 }, (_, index) => [index * 1001 + shift, index % 3, 20]);
  const files = [await download(clicks(0)), await download(clicks(3600))];
  expect(() => mergeLogs(files)).toThrow("different time zones");
});
