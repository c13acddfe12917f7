import { Notices } from "../../core/notices.ts";
import { isoTime } from "../../core/time.ts";
import { allocate, Kind } from "../../sources/moodle/log/events.ts";
import { onWallClock } from "./record-clock.ts";

const utc = (text) => Date.parse(`${text}Z`) / 1000;

/** Each pair is a moment in UTC and on the wall clock. */
function deadline(due, { added = [] as string[][], made = [] as string[], zone = null as string | null }) {
  const events = allocate(added.length);
  events.kind.fill(Kind.moduleCreated);
  events.module.set([...added.keys()]);
  events.time.set(added.map(([, wall]) => utc(wall)));
  const activities = added.map(([unix], index) => ({ moduleId: index + 1, created: utc(unix) }));
  const [madeAt = null, madeAtLocally] = made.map(utc);
  const record = {
    file: "a.mbz",
    unix: true,
    madeAt,
    madeAtLocally,
    activities: [{ due: utc(due) }, ...activities],
  };
  const log = { events, modules: activities.map(({ moduleId }) => ({ id: moduleId })) };
  const notices = new Notices();
  return [
    isoTime(onWallClock(record as never, log as never, zone, notices).activities[0]!.due!).slice(11, 16),
    notices.inferences.length,
  ];
}

const LONDON = {
  added: [["2025-08-24T08:00:02", "2025-08-24T09:00"]],
  made: ["2025-11-15T21:05:10", "2025-11-15T21:00"],
};

test("summer and winter readings find the day when the clocks changed, though the backup waited for cron", () => {
  expect(deadline("2025-10-25T16:00", LONDON)).toEqual(["17:00", 0]);
  expect(deadline("2025-10-26T17:00", LONDON)).toEqual(["17:00", 0]);
});

test("with a summer reading alone, a winter deadline is the latest that fits, and that is said", () => {
  expect(deadline("2025-12-01T17:00", { added: LONDON.added })).toEqual(["18:00", 1]);
});

test("a zone that is not a whole hour from UTC is found, and one stray reading is outvoted", () => {
  const added = [
    ["2025-03-01T04:15", "2025-03-01T10:00"],
    ["2025-04-01T10:00", "2025-04-01T07:00"],
    ["2025-05-01T04:15", "2025-05-01T10:00"],
  ];
  expect(deadline("2025-06-01T11:15", { added })).toEqual(["17:00", 0]);
});

test("a zone that is given holds", () => {
  expect(deadline("2025-12-01T08:00", { ...LONDON, zone: "Asia/Tokyo" })).toEqual(["17:00", 0]);
});
