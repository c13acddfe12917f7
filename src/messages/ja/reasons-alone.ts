import { pick } from "../../core/collections.ts";
import type { Messages } from "../catalogue.ts";
import { dayCount, inQuotes, times } from "./counters.ts";
import { format } from "./format.ts";
import { checkEnrolment, leftUnfinished, reasons } from "./reasons.ts";

const { percent, longDate } = format;

export const reasonsAlone: Messages["findings"]["reasonsAlone"] = {
  "never-seen": ({ since, enrolmentEdited }) =>
    `${longDate(since)}以来、一度もアクセスがありません。${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, enrolmentEdited }) =>
    atLeast
      ? `少なくとも${longDate(lastSeen)}以降、アクセスがありません。その前の期間はログがありません。${checkEnrolment(enrolmentEdited)}`
      : `${dayCount(days)}間、アクセスがありません。最終アクセスは${longDate(lastSeen)}です。${checkEnrolment(enrolmentEdited)}`,
  "not-handed-in": ({ titles }) => `${inQuotes(titles)}が未提出です。`,
  ...pick(reasons, "draft-only", "absent", "below-pass", "often-late"),
  "rarely-in": ({ days }) => `アクセスが少なく、直近の授業4週間のMoodle利用は${dayCount(days)}です。`,
  "missed-quizzes": ({ titles, missed, due, begun }) =>
    begun
      ? leftUnfinished(titles, begun)
      : `${inQuotes(titles)}が未受験です。全体では${times(due)}中${times(missed)}が未受験です。`,
  "low-scores": ({ mean }) => `得点率は${percent(mean)}で、クラスを大きく下回っています。`,
  "reading-low-scores": ({ mean }) =>
    `教材は多くの学生よりよく開いていますが、得点率は${percent(mean)}にとどまっています。`,
  "falling-scores": ({ earlierMean, mean }) =>
    `得点率が、以前の${percent(earlierMean)}から${percent(mean)}に下がっています。`,
  "qiii-run": ({ scores }) =>
    `受験した直近${times(scores)}の小テストで、クリック数と得点がともにクラスを下回っています。`,
};

export const classWithheld =
  "このグループ以外の学生の情報がわかってしまうため、クラスの数値の一部を省いています。平均を省いた箇所の人数は、このグループのものです。リストと区分は、クラス全体との比較のままです。";
