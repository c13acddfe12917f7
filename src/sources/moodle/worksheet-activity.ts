import { count, entry, leaders, only } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { MINUTE, startOfMinute, type Time } from "../../core/time.ts";
import type { ActivityRecord } from "../record.ts";
import { namesActivity, parseFileName } from "./file-name.ts";
import type { LogFile } from "./log/builder.ts";
import { Kind, rowsOfKind } from "./log/events.ts";

// Finds the activity that a download is about, among those in the logs.

export type ActivityName = Pick<ActivityRecord, "moduleId" | "type" | "name">;

export interface LoggedActivity {
  activity: ActivityName;
  /** When work was handed in. */
  handIns: Set<Time>;
}

export function loggedActivities(logs: readonly LogFile[], wanted: "assign" | "quiz"): LoggedActivity[] {
  const found = new Map<number | string, LoggedActivity>();
  for (const { events, modules } of logs.toReversed()) {
    const own = modules.map(({ id, type, names: [name = ""] }) =>
      type === wanted
        ? entry(found, id ?? name, () => ({ activity: { moduleId: id, type, name }, handIns: new Set<Time>() }))
        : null,
    );
    for (const row of rowsOfKind(events, wanted === "quiz" ? Kind.attemptSubmitted : Kind.workSubmitted))
      own[events.module[row] ?? -1]?.handIns.add(events.time[row] ?? 0);
  }
  return [...found.values()];
}

/** The one activity at which most of these hand-ins are logged, or else the one that the file is named after. */
export function activityOf(file: string, handIns: Time[], logged: LoggedActivity[]): ActivityName | undefined {
  const times = new Set(handIns.map(startOfMinute));
  const matches = (one: LoggedActivity): number => {
    const minutes = new Set([...one.handIns].map(startOfMinute));
    // The log's row can be written a moment after the work's own time.
    return count(times, (time) => minutes.has(time) || one.handIns.has(time + MINUTE));
  };
  const byTimes = only(leaders(logged, matches));
  if (byTimes && matches(byTimes) > times.size / 2) return byTimes.activity;
  const named = logged.filter(({ activity }) => namesActivity(parseFileName(file), activity.name));
  return only(leaders(named, ({ activity }) => fold(activity.name).length))?.activity;
}

/** The assignment that a worksheet is of. Undefined if neither its name nor the logs tell. */
export function assignmentOf(
  file: string,
  handIns: Time[],
  logs: readonly LogFile[],
): ActivityName | "other-course" | undefined {
  const logged = loggedActivities(logs, "assign");
  const { moduleId, title } = parseFileName(file);
  if (!moduleId || !title) return activityOf(file, handIns, logged);
  const byId = logged.find(({ activity }) => activity.moduleId === moduleId)?.activity;
  if (byId) return byId;

  const courses = logs.flatMap((log) => parseFileName(log.file).title ?? []);
  const dashes = [...title.matchAll(/-/g)].map(({ index }) => index);
  const dash = dashes.find((index) => courses.some((course) => fold(course) === fold(title.slice(0, index))));
  if (courses.length && dash === undefined) return activityOf("", handIns, logged) ?? "other-course";
  // A log with no Description column has no ids, and one of an assignment that nobody has opened has no rows.
  const unnumbered = logged.filter(({ activity }) => activity.moduleId === null);
  const name = title.slice((dash ?? dashes[0] ?? -1) + 1);
  return activityOf(file, handIns, unnumbered) ?? { moduleId, type: "assign", name };
}
