import { ja as labels } from "../../core/headers/ja.ts";
import type { Messages } from "../catalogue.ts";
import { format } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export const tables: Messages["tables"] = {
  labels,
  scored: "得点あり",
  sheets: {
    contacts: {
      name: "連絡リスト",
      about: () => "連絡する理由のある学生全員（緊急度の高い順）と、先週のリストにも載っていたかどうかです。",
    },
    "heat-map": {
      name: "ヒートマップ",
      about: (_, kind) =>
        `各学生の、${NOUNS[kind]}ごとと学期全体の区分です。クリック数と得点がともに低い回の多い順に並びます。空欄は受験や提出のなかった${NOUNS[kind]}です。`,
    },
    questions: {
      name: "問題",
      about: () =>
        "小テストの各問題についてのクラスの結果です。ほかの問題がよくできた学生ほど間違えた問題では、識別指数が0を下回ります。空欄はファイルから判断できない項目です。",
    },
    "missed-questions-grid": {
      name: "不正解の問題",
      about: () => "学生ごとに1行で、得点が配点の半分未満だった問題を小テストごとに示します。",
    },
    deviations: {
      name: "偏差",
      about: ({ centre }, kind) =>
        `学生・${NOUNS[kind]}ごとに1行で、クリック数と得点、それぞれのクラスの${terms.centres[centre]}との差、区分、T²とそのp値を示します。`,
    },
    outliers: {
      name: "目立つ学生",
      about: ({ alpha }) =>
        `学期全体でクラスの傾向から離れている学生（pが${format.number(alpha, 6)}未満）と、クリック数と得点がともに高い回がなく、学期全体でともに低い学生です。目立つこと自体は連絡の理由になりません。`,
    },
    "weekly-clicks": {
      name: "週ごとのクリック数",
      about: () => "各学生の、週ごとの教材のクリック数です。見出しはその週の月曜日で、色が濃いほど多いことを表します。",
    },
    materials: {
      name: "教材",
      about: () =>
        "各教材を開いた学生の数と、開いた学生・開かなかった学生の平均得点率です。関連を示すもので、因果関係ではありません。",
    },
    quizzes: {
      name: "小テスト",
      about: (_, kind) => `各${NOUNS[kind]}の集計期間、平均と標準偏差、クリック数と得点の相関、区分ごとの人数です。`,
    },
    "coursework-grid": {
      name: "提出状況一覧",
      about: () => "課題の提出状況です（未提出の多い順）。「提出済み」は、期限に間に合ったかどうかが不明なものです。",
    },
    coursework: {
      name: "課題",
      about: () =>
        "学生・課題ごとに1行で、その学生の期限に照らした状況を示します。どのファイルにもない期限は空欄です。",
    },
    "due-soon": {
      name: "期限間近",
      about: () => "1週間以内に期限を迎えるものを終えていない学生と、着手しているかどうかです。",
    },
    attendance: { name: "出欠", about: () => "各学生の出席、遅刻、公欠、欠席の回数です。" },
    students: { name: "学生", about: () => "学生1人につき1行です。学生キーでほかのシートと対応づけられます。" },
  },
};

export const glossary: Messages["glossary"] = {
  course: ({ name, asOf }) => ["コース", `${name}（${format.longDate(asOf)}時点）`],
  click: ({ materials }) => [
    "クリック",
    `学生が教材（${format.series(materials)}）を開くことです。一度ダウンロードしてオフラインで学ぶ学生もいるため、クリック数は努力の量ではありません。`,
  ],
  window: (kind) => [
    "集計期間",
    `その${NOUNS[kind]}のクリック数を数える期間です。前回以降の期間で、随時受験の場合は本人の受験前の7日間です。`,
  ],
  quadrant: (quadrant, { centre }) => [
    quadrant,
    `クラスの${terms.centres[centre]}と比べて、${terms.quadrants[quadrant]}です。`,
  ],
  nearBoundary: () => ["境界付近", "解答1問またはクリック1回の差で、別の区分になる位置です。"],
  tests: () => ["T²とp", "学生がクラスの中心からどれだけ離れているかと、通常のクラスでそこまで離れる確率です。"],
  risk: () => [
    "リスク",
    "平均点、最新の得点、最近の利用日数、提出の遅れから見たクラス内の位置を、0から1で表します。確率ではなく順位です。",
  ],
  warning: (message) => ["警告", message],
};

export const workbook: Messages["workbook"] = {
  about: "説明",
  term: "シート・用語",
  meaning: "意味",
  yes: "はい",
  no: "いいえ",
  pageOf: "&P / &N ページ",
};
