import type { Messages } from "../catalogue.ts";
import { itemList, items, times } from "./counters.ts";
import { format } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const materials: Messages["materials"] = {
  title: "コースの側に原因はないか",
  skipped: (skipped, all) =>
    `教材${items(all)}のうち${items(skipped)}は、クラスの過半数が開いていません。学生よりも教材の側に理由があるのかもしれません。`,
  noneSkipped: "クラスの過半数が開いていない教材はありません。",
  fewest: "公開されたばかりのものを除くと、開いた学生が特に少ないのは次の教材です。",
  noneOpened: "学生が教材を開いた記録はログにありません。",
  leastOpened: "閲覧の少ない教材",
  all: (count) => `すべての教材（${items(count)}）`,
  allLabel: "すべての教材",
  material: "教材",
  openedBy: "閲覧率",
  itsQuiz: (kind) => `対応する${NOUNS[kind]}`,
  openedBefore: "事前の閲覧率",
  scoreIfOpened: "閲覧者の得点",
  scoreIfNot: "未閲覧者の得点",
  meanScore: (score) => `${format.number(score, 0)}%`,
  association:
    "2つの得点の差は関連を示すもので、教材の効果ではありません。教材をよく開く学生は、ほかの点でも違いがあるためです。得点は、どちらも5人以上いる場合にだけ表示します。",
  alsoUsed: (others) =>
    `学生は${itemList(others.map(({ label, views }) => `${label}（閲覧${times(views)}）`))}も利用しています。`,
  howToCount: (type) => `こうした閲覧もクリックに数えるには、\`--materials default,${type}\` を付けてください。`,
};

export const activity: Messages["activity"] = {
  title: "学生が学習する時間帯",
  inClass: (share, timetable) =>
    `クリックの${format.percent(share)}は授業中（${itemList(timetable.map(format.slot))}）のもので、残りは授業外の学習によるものです。`,
  byStudent: "各学生の週ごとのクリック数",
};

export const participation: Messages["participation"] = {
  title: "参加の状況",
  wroteMost: "書き込みの多い学生",
  neither: "書き込みも閲覧もない学生",
  network:
    "同じフォルダで `classheat network` を実行すると、誰と誰がつながっているか、孤立した学生の橋渡し役になれそうなのは誰かがわかります。",
};
