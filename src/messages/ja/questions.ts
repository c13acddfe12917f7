import { FEWEST_ANSWERS, TO_COMPARE } from "../../analysis/questions.ts";
import type { Messages } from "../catalogue.ts";
import { items, people } from "./counters.ts";
import { format } from "./format.ts";

const CHECK_KEY = "正解の設定と問題文を確認してください。";

export const questions: Messages["questions"] = {
  title: "授業で復習したい問題",
  titleFor: (quiz) => `「${quiz}」で復習したい問題`,
  lead: "クラスの過半数が間違えた問題と、上位の学生のほうが下位の学生よりできなかった問題です。配点の半分未満と無解答を不正解とします。新しい小テストから順に並べています。",
  question({ label, name, random }) {
    if (random) return `問題${label}（ランダム出題）`;
    return name ? `問題${label}（${name}）` : `問題${label}`;
  },
  mostWrong: (counts) =>
    counts ? `${people(counts.marked)}中${people(counts.wrong)}が不正解でした。` : "クラスの過半数が不正解でした。",
  strongDidWorse(counts) {
    const means = counts
      ? `ほかの問題の平均得点率は、不正解の学生が${format.percent(counts.restIfWrong ?? 0)}、正解の学生が${format.percent(counts.restIfRight ?? 0)}です。`
      : "";
    return `上位の学生のほうができていません。${means}${CHECK_KEY}`;
  },
  random: "学生ごとに違う問題が出題されているため、出題元の問題群を確認してください。",
  unmarked: (count) => `このほか${items(count)}の解答が未評定です。`,
  nothing: "クラスの過半数が間違えた問題はありません。",
  weakest: (question, { wrong, marked }) => `${question}は${people(marked)}中${people(wrong)}が不正解でした。`,
  tooFew: {
    answers: `解答が少なく、判断できません。1問につき評定済みの解答が${items(FEWEST_ANSWERS)}必要です。`,
    "answers-to-compare": `解答が少なく、上位の学生のほうができなかったかどうかは判断できません。1問につき評定済みの解答が${items(TO_COMPARE.answers)}必要です。`,
    "questions-to-compare": `問題が少なく、上位の学生のほうができなかったかどうかは判断できません。1つの小テストに評定済みの問題が${format.number(TO_COMPARE.questions)}問必要です。`,
  },
  attempts: {
    first: "各学生の最初の受験を使っています。",
    last: "各学生の最新の受験を使っています。",
    highest: "各学生の最高評点の受験を使っています。",
  },
  unnamed:
    "名前のない問題は、全員に同じものが出題されたかどうかがファイルからわかりません。確かめるには、コースのバックアップか、小テストの「統計」のダウンロードを追加してください。",
  more: (count) => `この小テストの問題は、ページにあと${format.number(count)}問あります。`,
  whoMissed: (count) => `不正解の学生（${people(count)}）`,
  earlier: (count) => `以前の小テスト ${items(count)}`,
  every: "すべての問題",
  everyOf: (quiz) => `「${quiz}」のすべての問題`,
  columns: {
    question: "問題",
    facility: "平均得点率",
    wrong: "不正解",
    marked: "評定済み",
    discrimination: "識別指数",
  },
  method:
    "上位の学生とは、その小テストのほかの問題で得点が高かった学生です。識別指数は−1から1の値で、ほかの問題がよくできた学生ほど間違えた問題では0を下回ります。数十人のクラスでは、偶然そうなることもあります。",
  own: {
    title: "見直したい問題",
    lead: "得点が配点の半分に届かなかった問題です。",
    quiz: "小テスト",
    questions: "問題",
  },
};
