import { LONGEST_PAUSE, type StudyTime } from "../../analysis/study-time.ts";
import { MINUTE } from "../../core/time.ts";
import type { Messages } from "../catalogue.ts";
import { items, times } from "./counters.ts";
import { format } from "./format.ts";

function timeIn({ minutes, sittings }: StudyTime): string {
  const time = minutes < 120 ? `${format.number(minutes)}分` : `${format.number(minutes / 60, 0)}時間`;
  return `${times(sittings)}で約${time}`;
}

const progress = (state: string): string => (state === "begun" ? "取り組んでいる途中です" : "まだ始めていません");

export const timeline: Messages["timeline"] = {
  listed: "リストに載っている理由",
  notListed: "リストに載っていない理由",
  recovered: "1週間前はリストに載っていましたが、持ち直しました。",
  allowances: "理由に数えなかったこと",
  ranking: "クラス内での位置",
  known: "ファイルからわかること",
  inferred: "推定したこと",
  activity: "Moodleの利用状況",
  studyTime: "学習時間（推定）",
  studiedSoFar: (time) => `これまで：${timeIn(time)}。`,
  studiedLately: (time) => `直近28日間：${time.sittings ? timeIn(time) : "なし"}。`,
  studyTimeMeans: `コース内の最初の操作から最後の操作までを1回の学習とし、${format.number(LONGEST_PAUSE / MINUTE)}分を超える中断で区切ります。Moodle以外での学習はわからないため、学習時間を連絡の理由にすることはありません。`,
  dateline: ({ name, asOf }) => `${name}（${format.longDate(asOf)}時点）`,
  place: ({ place, change }) =>
    `リストの${format.number(place)}番目で、${change === "new" ? "今週新たに載りました" : "1週間前にも載っていました"}。`,
  weeks: "週ごとのクリック数",
  outOf: "満点",
  other: "レポートのその他の情報",
  openQuiz: ({ name, state, score }) =>
    `「${name}」は受験期間中で、${score === null ? progress(state) : `得点は${format.number(score, 2)}点です`}。`,
  dueSoon: ({ name, state }) => `「${name}」は期限まで1週間以内で、${progress(state)}。`,
  participation: ({ written, read }) => `Wikiとフォーラムでの編集・投稿は${items(written)}、閲覧は${times(read)}です。`,
  outlier: (directions) => `学期全体でクラスの傾向から離れています：${format.series(directions)}。`,
};
