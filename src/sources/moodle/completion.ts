import { count, groupBy, only } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { parseIso, startOfMinute, type Time } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { bodyOf, type Row } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import { EMAIL, type PersonRef, personOf } from "../people.ts";
import type { ActivityRecord, CourseRecord, WorkRecord } from "../record.ts";
import { type LoggedActivity, loggedActivities } from "./worksheet-activity.ts";

interface Completed {
  person: PersonRef;
  modified: Time;
}

/** Moodle marks each member of a team complete within this many seconds of the hand-in. */
const SAME_MOMENT = 2;

/** The column of the first activity. Each has two: its state in words, and then a time under one heading for all. */
function firstActivity([header = [], ...rows]: Row[]): number | null {
  const last = header.length - 1;
  if (header[0] !== "" || last < 2 || !rows.length) return null;
  const isPair = (time: number): boolean =>
    header[time] === header[last] &&
    !!header[time - 1] &&
    rows.every((row) => /^\D+$/.test(row[time - 1] || "-") && (isBlank(row[time]) || /\d:\d\d/.test(row[time] ?? "")));
  let time = last;
  while (time > 1 && isPair(time)) time -= 2;
  const hasStates = rows.some((row) => /\p{L}{2}/u.test(row[last - 1] ?? ""));
  return time < last && hasStates ? time + 1 : null;
}

/**
 * Completion may be a mere view or a ticked box. It shows a hand-in only where several students completed
 * an assignment at the moment when one of them handed it in, and most of its hand-ins are like that.
 */
function teamWork({ activity, handIns }: LoggedActivity, completed: Completed[]): ActivityRecord[] {
  const byMinute = groupBy(completed, ({ modified }) => startOfMinute(modified));
  const handInsByMinute = groupBy(handIns, startOfMinute);
  const teams = [...handInsByMinute].map(([minute, times]) => {
    const near = byMinute.get(minute) ?? [];
    const isShared = (one: Completed): boolean =>
      count(near, ({ modified }) => Math.abs(modified - one.modified) <= SAME_MOMENT) > 1;
    const members = near.filter(isShared);
    return members.length > times.length ? members : [];
  });
  if (count(teams, ({ length }) => length) <= teams.length / 2) return [];
  return [{ ...activity, team: true, work: teams.flat().map((one): WorkRecord => ({ ...one, state: "submitted" })) }];
}

const peopleIn = ({ activities }: CourseRecord): PersonRef[] =>
  activities.flatMap(({ work = [] }) => work.map(({ person }) => person));

/** The activity completion report. All that it adds to the log is who shared in a team's hand-in. */
export const completionKind: InputKind<CourseRecord> = {
  async read({ table }, { logs }) {
    const first = firstActivity(table.head);
    if (first === null) return null;
    const [header = [], example = []] = table.head;
    const columns = { fullName: 0, email: example.slice(0, first).findIndex((cell) => EMAIL.test(cell)) };
    const lines = await bodyOf(table, 0);
    const titles = header.map((title, column) => (column < first ? "" : fold(cleanText(title))));
    const activities = loggedActivities(logs, "assign").flatMap((logged) => {
      const title = fold(logged.activity.name);
      const column = only([...titles.keys()].filter((one) => title && titles[one] === title));
      if (column === undefined) return [];
      const completed = lines.flatMap(({ cells }) => {
        const person = personOf(cells, columns);
        const modified = parseIso(cleanText(cells[column + 1]).replace(" ", "T"));
        return person && modified ? { person, modified } : [];
      });
      return teamWork(logged, completed);
    });
    return activities.length ? { file: table.name, madeAt: null, unix: false, activities } : "completion-report";
  },
  account: (record) => peopleAccount(record.file, "completion", peopleIn(record)),
  people: peopleIn,
  record: (record) => record,
};
