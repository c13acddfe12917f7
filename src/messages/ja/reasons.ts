import type { ScoreFigures } from "../../analysis/contacts/scores.ts";
import type { Messages } from "../catalogue.ts";
import { dayCount, inQuotes, items, times } from "./counters.ts";
import { format } from "./format.ts";

const { percent, longDate, shortDate } = format;

export const checkEnrolment = (edited: string | null): string =>
  edited ? `${shortDate(edited)}にユーザ登録が更新されています。一時停止になっていないか確認してください。` : "";

const dueOn = (due: string | null): string => (due ? `（期限 ${shortDate(due)}）` : "");

const named = (titles?: string[]): string => (titles ? `（${inQuotes(titles)}）` : "");

function against({ scores, assignments, tests, notLatest, mean, classMean, restsOn }: ScoreFigures): string {
  const work = assignments ? "課題" : tests ? "テスト" : "小テスト";
  const where = scores === 1 ? `最新の${work}` : `直近${times(scores)}の${work}の平均`;
  const which = notLatest ? `${inQuotes(restsOn ?? [])}の${scores === 1 ? "得点" : "平均"}` : where + named(restsOn);
  return `${which}は${percent(mean)}（クラスは${percent(classMean)}）です。`;
}

export const leftUnfinished = (titles: string[], begun: number): string =>
  `${inQuotes(titles)}を提出していません（うち${times(begun)}は開始済みです）。`;

export const reasons: Messages["findings"]["reasons"] = {
  "never-seen": ({ since, sinceEnrolling, classShare, enrolmentEdited }) =>
    `${sinceEnrolling ? "登録" : "ログの開始"}（${shortDate(since)}）以来、一度もアクセスがありません。ほかの学生の${percent(classShare)}はアクセスしています。${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, until, longAgo, classShare, enrolmentEdited }) => {
    const date = longAgo ? longDate : shortDate;
    if (atLeast)
      return `少なくとも${date(lastSeen)}以降、アクセスがありません。その前の期間はログがありません。${checkEnrolment(enrolmentEdited)}`;
    return `${until ? `${date(until)}までの` : ""}${dayCount(days)}間、アクセスがありません。最終アクセスは${date(lastSeen)}で、その後クラスの${percent(classShare)}がアクセスしています。${checkEnrolment(enrolmentEdited)}`;
  },
  "not-handed-in": ({ titles, due, turnout, owed, set }) => {
    const inAll = owed > titles.length ? `全体では課題${items(set)}中${items(owed)}が未提出です。` : "";
    if (titles.length > 1) return `${inQuotes(titles)}が未提出です。${inAll}`;
    return `${inQuotes(titles)}${dueOn(due)}が未提出です。クラスの${percent(turnout)}は提出しています。${inAll}`;
  },
  "draft-only": ({ titles, due }) =>
    `${inQuotes(titles)}${titles.length > 1 ? "" : dueOn(due)}が下書きのままです。「課題を提出する」を押す必要があります。`,
  absent: ({ run, absent, ofLast, lastPresent, skipsExcused }) => {
    const aside = skipsExcused ? "公欠は数えていません。" : "";
    if (!lastPresent) return `出席簿にある授業${times(run)}をすべて欠席しています。${aside}`;
    const which =
      run >= absent ? `直近の授業を${times(run)}続けて` : `直近${times(ofLast)}の授業のうち${times(absent)}を`;
    return `${which}欠席しています。最後の出席は${shortDate(lastPresent)}です。${aside}`;
  },
  "below-pass": ({ titles, latest }) =>
    latest
      ? `${inQuotes(titles)}が合格点に届いていません。${titles.length > 1 ? "最新の" : ""}得点率は${percent(latest.score)}（合格は${percent(latest.pass)}以上）です。`
      : `${inQuotes(titles)}が不合格でした。`,
  "often-late": ({ titles, ofLast, days }) =>
    `直近の課題${items(ofLast)}${titles.length === ofLast ? "すべて" : `のうち${items(titles.length)}`}（${inQuotes(titles)}）で提出が遅れました。最新のものは${dayCount(days)}遅れです。`,
  "rarely-in": ({ days, usualDays }) =>
    `アクセスが少なく、直近の授業4週間のMoodle利用は${dayCount(days)}（クラスの中央値は${dayCount(usualDays)}）です。`,
  "missed-quizzes": ({ titles, ofLast, turnout, missed, due, typed, isPartial, begun }) => {
    if (begun) return leftUnfinished(titles, begun);
    const names = inQuotes(titles);
    const inAll = missed > titles.length ? `全体では${times(due)}中${times(missed)}が未受験です。` : "";
    if (titles.length === 1) return `${names}が未受験です。クラスの${percent(turnout)}は受験しています。${inAll}`;
    if (missed === due && !typed && !isPartial)
      return `これまでの小テスト${times(due)}が${due === 2 ? "どちらも" : "すべて"}未受験です。`;
    const which = titles.length === ofLast ? "" : `のうち${times(titles.length)}`;
    return `直近の小テスト${times(ofLast)}${which}（${names}）が未受験です。${inAll}`;
  },
  "low-scores": (figures) =>
    figures.overall
      ? `得点が低く、評価項目${items(figures.scores)}${named(figures.restsOn)}の平均は${percent(figures.mean)}（クラスは${percent(figures.classMean)}）です。`
      : `得点が低く、${against(figures)}`,
  "reading-low-scores": (figures) => `教材は多くの学生よりよく開いていますが、得点が低く、${against(figures)}`,
  "falling-scores": (figures) =>
    `得点が下がっています。以前は${percent(figures.earlierMean)}でしたが、${against(figures)}`,
  "qiii-run": ({ scores, mean, classMean, besideLowScores, restsOn }) => {
    const means = besideLowScores ? "" : `平均は${percent(mean)}（クラスは${percent(classMean)}）です。`;
    return `受験した直近${times(scores)}の小テストで、クリック数と得点がともにクラスを下回っています${named(restsOn)}。${means}`;
  },
};

export const caveats: Messages["findings"]["caveats"] = {
  "no-scores": () =>
    "判断材料が十分ではありません。まだ得点がなく、利用状況だけでは、誰がつまずきそうかはよくわかりません。",
  "few-quizzes": ({ quizzes }) =>
    `判断材料が十分ではありません。評点のある小テストや課題が${items(quizzes)}だけなので、1回の不調で位置が大きく変わります。`,
  "undated-scores": () =>
    "日付のない得点があります。その推移はわからず、それを理由に載った学生は毎週「新規」と表示されることがあります。",
  "short-log": () => "ログの期間が2週間未満です。",
  "small-class": () => "少人数のクラスのため、クラスとの比較はおおよその目安です。",
  "term-ended": ({ on }) => `学期は${longDate(on)}に終わったため、それ以降はアクセスがなくても数えません。`,
  "class-away": ({ since }) =>
    `${longDate(since)}以降、休暇中や学期終了後のようにクラスの大半がアクセスしていないため、この間はアクセスがなくても数えません。`,
  holiday: ({ from, to }) =>
    `${shortDate(from)}から${shortDate(to)}までは、休暇中のようにクラスの大半がアクセスしていないため、アクセスのない日数に含めません。`,
};
