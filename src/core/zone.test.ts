import { isTimeZone, wallClock } from "./zone.ts";

const unix = (time) => Date.parse(`${time}Z`) / 1000;

test.each([
  ["Europe/Madrid", "2026-10-25T00:59:59", "2026-10-25T02:59:59"],
  ["Europe/Madrid", "2026-10-25T01:00:00", "2026-10-25T02:00:00"],
  ["Asia/Kathmandu", "2026-01-01T00:00:00", "2026-01-01T05:45:00"],
  ["America/St_Johns", "2026-01-01T00:00:00", "2025-12-31T20:30:00"],
])("in %s, %s UTC is %s", (zone, utc, local) => expect(wallClock(zone)(unix(utc))).toBe(unix(local)));

test("a city alone is not a zone", () => expect(isTimeZone("Madrid")).toBe(false));
