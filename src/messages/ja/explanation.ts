import type { OwnFact } from "../../analysis/contacts/explanation.ts";
import type { Ranking, Signals } from "../../analysis/contacts/risk.ts";
import { MOST_LATENESS } from "../../analysis/contacts/thresholds.ts";
import { at } from "../../core/collections.ts";
import { DAY } from "../../core/time.ts";
import type { Excuse } from "../../course/snapshot/marks.ts";
import type { Messages } from "../catalogue.ts";
import { dayCount, inQuotes } from "./counters.ts";
import { format } from "./format.ts";

const sources = { setting: "設定より", moodle: "Moodleの記録より", sheet: "シートより", log: "ログより" };

const whyNotSilent = {
  "too-short": "休暇などの休みを除くと1週間未満です",
  "class-quiet": "その間はクラスの多くの学生もアクセスしていません",
  "doing-well": "最近の成績がよいため、授業期間で2週間続くまでは理由に数えません",
  completed: "Moodle上でコースを修了しています",
};

const whyNotMissed: Record<Excuse, string> = {
  "not-enrolled": "その時点ではコースに登録されていませんでした",
  "excused-then": "その時期は免除されていました",
  "not-theirs": "この学生には課されていないようです",
  "not-due": "この学生の期限はまだ先です",
  "due-after-files": "期限を迎えたのは、ファイルをダウンロードした後です",
  "outside-log": "ログのない日に提出した可能性があります",
  "enrolment-unknown": "期限の後に登録された可能性があります",
  "more-time": "延長が認められており、いつまでかはファイルからわかりません",
  "team-unknown": "同じグループの学生が提出した可能性があります",
  "class-still-working": "期限が不明で、クラスはまだ取り組んでいる途中です",
};

function fact({ code, title, time, source }: OwnFact): string {
  if (time === null) return "登録日はどのファイルにもないため、最初から履修していたものとみなします。";
  const date = format.longDate(time);
  if (code === "class-deadline" && source === "inferred")
    return `「${title}」の期限はどのファイルにもありません。クラスの提出・受験の状況から、${date}を期限とみなします。`;
  const what = {
    enrolled: `${date}に登録されました`,
    left:
      source === "inferred"
        ? `最新の評定表に載っていないため、${date}までに履修をやめたものとみなします`
        : `${date}に登録解除または一時停止になりました`,
    deadline: `「${title}」のこの学生の期限は${date}です`,
    "more-time": `${date}に「${title}」の延長が認められました`,
    "class-deadline": `「${title}」の期限は${date}でした`,
  };
  return source === "inferred" ? `${what[code]}。` : `${what[code]}（${sources[source]}）。`;
}

const fifthOf = (share: number): number => Math.min(4, Math.floor(share * 5));

const OVERALL = [
  "総合的に見て、クラスで最もリスクの高い2割に入ります。",
  "総合的に見て、リスクはクラスの中では高めですが、最も高い2割には入りません。",
  "総合的に見て、クラスの中ほどです。",
  "総合的に見て、リスクはクラスの中では低めです。",
  "総合的に見て、クラスで最もリスクの低い2割に入ります。",
];
const HIGHER = ["特に低いほう", "低め", "中ほど", "高め", "特に高いほう"];
const OFTENER = ["特に少ないほう", "少なめ", "中ほど", "多め", "特に多いほう"];
const SOONER = ["特に遅いほう", "遅め", "中ほど", "早め", "特に早いほう"];

function lateness(days: number): string {
  const most = MOST_LATENESS / DAY;
  if (days === 0) return "提出は標準的な学生より遅れていません";
  if (days === most) return `標準的な学生から${dayCount(most)}以内に本人が提出したものはありません`;
  const average = days < 1 ? "1日未満" : dayCount(Math.round(days));
  return `標準的な学生と比べた提出の遅れは平均${average}です（早い提出は0日、未提出は${dayCount(most)}として計算）`;
}

const visits = (days: number): string =>
  days ? `最近のMoodle利用は、28日あたり約${dayCount(Math.round(days))}です` : "最近はMoodleにアクセスしていません";

function ranking({ place, signals, ranks }: Ranking): string[] {
  const line = (signal: keyof Signals, say: (value: number) => string, fifths = HIGHER): string[] => {
    const [value, rank] = [signals[signal], ranks[signal]];
    return value === null || rank === null ? [] : [`${say(value)}。クラスでは${at(fifths, fifthOf(rank))}です。`];
  };
  const lines = [
    ...line("meanScore", (score) => `平均得点率は${format.percent(score)}です（未受験・未提出は0点として計算）`),
    ...line("latestScore", (score) => `最新の得点率は${format.percent(score)}${score ? "" : "か、未受験・未提出"}です`),
    ...line("activeDays", visits, OFTENER),
    ...line("lateness", lateness, SOONER),
  ];
  return lines.length ? [at(OVERALL, fifthOf(place)), ...lines] : [];
}

export const explanation: Messages["findings"]["explanation"] = {
  verdicts: {
    excused: "連絡記録で免除になっています。",
    "ranking-disagrees":
      "軽い兆候が1つあるだけです。この場合は、クラスで最もリスクの高い2割にも入っているときにだけリストに載せます。",
    "no-reason": "アクセス、提出、成績、出欠のいずれにも、連絡の理由になるほどの点はありません。",
    left: "現在はこのコースを履修していません。",
  },
  setAside: (reason) => `参考（リストに載せる理由にはしていません）：${reason}`,
  allowances: {
    quiet: ({ days, codes }) => `${dayCount(days)}間アクセスがありませんが、${whyNotSilent[codes.why]}。`,
    "not-seen-yet": () => "ログにアクセスの記録がありませんが、今のところ連絡の理由にはなりません。",
    "gaps-too-few": ({ titles }) =>
      `${inQuotes(titles)}が済んでいませんが、数が少ないか、かなり前のことなので、理由にはなりません。`,
    unfinished: ({ title }) => `「${title}」を始めたまま送信していませんが、未受験には数えません。`,
    "latest-score-good": () => "最近の得点は低めですが、最新の得点はクラス平均以上です。",
    "not-missed": ({ title, due, codes }) =>
      `「${title}」は未受験・未提出に数えません。${due ? `この学生の期限は${format.shortDate(due)}です` : whyNotMissed[codes.why]}。`,
    "few-handed-in": ({ title }) =>
      `「${title}」は未提出ですが、ほかにも未提出の学生が多いため、任意の課題かもしれません。`,
  },
  fact,
  ranking,
  withoutTeamMarks: "グループ課題の得点は個人のものではないため、これらの得点率には含めていません。",
};
