import type { Messages } from "../catalogue.ts";
import { items } from "./counters.ts";
import { NOUNS } from "./terms.ts";

export const studentPage: Messages["studentPage"] = {
  scores: (taken, columns, kind) =>
    `これまでの${NOUNS[kind]}${items(columns)}のうち、得点が付いているのは${items(taken)}です。`,
  noQuizzes: "これまでの教材の利用状況です。",
  quizzes: (kind) => (kind === "quiz" ? "小テストの結果" : "これまでの得点"),
  assignments: "課題の提出状況",
  attendance: "出席状況",
  yourScore: "あなたの得点",
  outOf: "満点",
  classMean: "クラス平均",
  weeks: "教材を開いた回数",
  weeksLabel: "教材を開いた回数",
  weeksLead: "Moodleでのクリック数であり、努力の量ではありません。オフラインで読んだ分は含まれません。",
  weekOf: "週の初日",
  you: "あなた",
  middle: "クラスの中央値",
};
