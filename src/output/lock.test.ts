import { mkdirSync, readdirSync, rmdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { folder } from "../testing/run.ts";
import { withLock } from "./lock.ts";

function lockedFolder(secondsAgo) {
  const out = folder();
  const lock = join(out, ".classheat.lock");
  const time = new Date(Date.now() - secondsAgo * 1000);
  mkdirSync(lock);
  utimesSync(lock, time, time);
  return { out, lock };
}

test("work waits for a lock that is under 30 seconds old", async () => {
  const { out, lock } = lockedFolder(20);
  const events = [];
  const waiting = withLock(out, () => events.push("worked"));
  await setTimeout(200);
  rmdirSync(lock);
  events.push("released");
  await waiting;
  expect(events).toEqual(["released", "worked"]);
});

test("an older lock is taken over, and released even if the work fails", async () => {
  const { out } = lockedFolder(31);
  await expect(withLock(out, () => JSON.parse("{"))).rejects.toThrow("JSON");
  expect(readdirSync(out)).toEqual([]);
});

test("long work renews its lock", async () => {
  const out = folder();
  const lock = join(out, ".classheat.lock");
  const renewed = await withLock(out, (renew) => {
    utimesSync(lock, 0, 0);
    renew();
    return statSync(lock).mtimeMs;
  });
  expect(renewed).toBeGreaterThan(0);
});
