/** Notices about the assessments, the timetable and the age of the log. */
export interface CourseNotices {
  "older-copy": { file: string; newer: string };
  "older-copy/in-part": { file: string; newer: string };
  "older-copy/quiz": { file: string; newer: string };
  "older-copy/questions": { file: string; newer: string };
  "unused-statistics": { file: string };
  copies: { titles: string[] };
  "copies/alternative": { titles: string[] };
  "copies/resit": { titles: string[] };
  practice: { titles: string[] };
  "materials/taught-in": { titles: string[] };
  "old-record": { file: string; madeAt: string; logTo: string };
  "timezone/deadlines": { file: string; hours: number };

  "all-zero": { titles: string[] };
  "stale-gradebook": { downloaded: string; titles: string[] };
  "stale-gradebook/marked-since": { downloaded: string; personal?: string[] };
  "old-record/edited": { file: string; titles: string[] };
  "older-copy/differs": { file: string; newer: string; title: string; count: number };
  "two-marks": { file: string; other: string; title: string; count: number };
  "unused-setting/assessments": { kind: string };
  "unused-setting/quizzes": { personal?: { typed: string; nearest: string[] } };
  assessments: { titles: string[] };
  "final-not-ended": { title: string };
  "no-scores": { titles: string[] };
  open: { titles: string[] };
  quiz: { title: string; files: string[]; end: string | null; selfPaced: boolean; maximum: number | null };
  "quiz/maxima": { titles: string[] };
  "scores-missing": { title: string; count: number };
  "scores-missing/blanks": { titles: string[]; personal?: string[] };
  undated: { titles: string[] };
  "window-not-covered": { title: string; coverage: number; clicksKnown: boolean };
  "shrunken-log": { events: number; before: number };
  "stale-log/before-last-report": { logTo: string; before: string };
  "stale-log/before-report": { logTo: string };
  "stale-log/before-scores": { logTo: string; scoresTo: string };
  "stale-log/unchanged": { logTo: string };
  timetable: { slots: { weekday: number; from: number; to: number }[] };
  "old-record/passed": { titles: string[] };
  "stale-gradebook/typed-since": { downloaded: string; personal?: string[] };
  "stale-log/before-work": { logTo: string; personal?: string[] };
  "undated/missed": { titles: string[]; personal?: string[] };
}
