import { ascending, countUpTo, reached } from "../../core/collections.ts";
import { percent } from "../../core/text.ts";
import { DAY, endOfDay, longDate, overlap, type Span, shortDate, type Time, WEEK } from "../../core/time.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import type { Reason } from "../result.ts";
import { lullsOf } from "./lulls.ts";

/** The share of the class that must have been active before someone else's silence means anything. */
const MOST = 0.8;

/** When the class was last about, against which one student's absence is judged. */
export class Attendance {
  /** The last moment that the log can speak for. */
  readonly now: Time;
  /** Where silence is counted up to. It stops when the class goes quiet, or the term ends. */
  readonly clock: Time;
  /** When most of the class stopped coming, if that is over a week ago. */
  readonly quietSince: Time | null;
  /** Holidays that the log shows, which do not count as silence. */
  readonly lulls: Span[];
  private readonly lastVisits: Time[];
  /** When half of those seen had first come. */
  private readonly opening: Time;
  private readonly linked: number;

  constructor(private readonly snapshot: Snapshot) {
    const { course, asOf, active } = snapshot;
    this.now = Math.min(asOf, course.span.to);
    const linked = active.filter((student) => course.students[student]!.linked);
    const seen = linked.filter((student) => this.lastVisit(student) !== null);
    this.linked = linked.length;
    this.lastVisits = ascending(seen.map((student) => this.lastVisit(student)!));
    this.opening = Math.max(
      course.settings.term?.from ?? 0,
      reached(ascending(seen.map((student) => course.index.visits[student]![0]!)), 0.5) ?? this.now,
    );
    const visits = seen.map((student) => course.index.visits[student]!);
    this.lulls = lullsOf(visits, course.span.from, this.now);
    const middle = this.lastVisits[this.lastVisits.length >> 1] ?? this.now;
    this.quietSince = this.now - middle >= WEEK ? middle : null;
    this.clock = Math.min(this.quietSince ?? this.now, course.settings.term?.to ?? Infinity);
  }

  lastVisit(student: number): Time | null {
    return this.snapshot.course.index.lastVisit(student, this.now);
  }

  /** Active days in the last 28 on which the class was in session, and any since. */
  activeDays(student: number): number {
    return this.snapshot.course.index.activeDays(student, this.clock - 4 * WEEK, this.now);
  }

  /** Seconds since `time`, less breaks, holidays and periods that no log covers. */
  inSessionSince(time: Time): number {
    const { gaps, settings } = this.snapshot.course;
    const from = Math.max(time, settings.term?.from ?? 0);
    return this.clock - from - overlap({ from, to: this.clock }, [...gaps, ...this.lulls, ...(settings.breaks ?? [])]);
  }

  private activeSince(time: Time): number {
    return this.lastVisits.length - countUpTo(this.lastVisits, time);
  }

  /** Never seen, or silent, if the student is either. */
  reason(student: number): Reason | null {
    const { linked, enrolmentEdits, away } = this.snapshot.course.students[student]!;
    if (!linked) return null;
    const last = this.lastVisit(student);
    const edited = enrolmentEdits.findLast((time) => time <= this.now && time > (last ?? this.opening));
    const check = edited
      ? ` Their enrolment was edited on ${shortDate(edited)}: check that they are not suspended.`
      : "";
    if (last === null) {
      const text = this.neverSeen(student);
      return text ? { code: "never-seen", text: text + check } : null;
    }
    const back = away.findLast(({ to }) => to < this.now)?.to ?? 0;
    const since = this.activeSince(endOfDay(last));
    const share = since / Math.max(1, this.linked - 1);
    // Where many never come, 80% is never reached, so after two weeks they are not waited for.
    const mostOfThoseSeen =
      share >= 0.5 && since >= MOST * (this.lastVisits.length - 1) && this.inSessionSince(this.opening) >= 2 * WEEK;
    if (!(share >= MOST || mostOfThoseSeen) || this.inSessionSince(Math.max(last, back)) < WEEK) return null;
    const days = Math.floor((this.clock - last) / DAY);
    const date = this.now - last > 26 * WEEK ? longDate : shortDate;
    const until = this.clock < this.now ? ` up to ${date(this.clock)}` : "";
    return {
      code: "silent",
      text: `Silent for ${days} days${until}: last seen on ${date(last)}, and ${percent(share)} of the class has been in since.${check}`,
    };
  }

  private neverSeen(student: number): string | null {
    const { students, span } = this.snapshot.course;
    const { joined } = students[student]!;
    const late = joined !== null && joined > this.opening;
    const waited = this.inSessionSince(late ? joined : this.opening);
    const share = this.activeSince(joined ?? 0) / Math.max(1, this.linked - 1);
    // Where many never come, 80% is never reached, so after two weeks half will do.
    if (!((share >= MOST && waited >= (late ? WEEK : 2 * DAY)) || (share >= 0.5 && waited >= 2 * WEEK))) return null;
    const since =
      joined === null || joined < span.from
        ? `since the log began on ${shortDate(span.from)}`
        : `since enrolling on ${shortDate(joined)}`;
    return `Never seen: no activity ${since}, while ${percent(share)} of the class has been in.`;
  }
}
