import type { Messages } from "../catalogue.ts";
import { SMALLEST_P } from "../figures.ts";
import type { Column } from "../worded.ts";
import { format } from "./format.ts";
import { NOUNS, terms } from "./terms.ts";

export function correlationText(correlation: Column["correlation"]): string {
  if (!correlation) return "クリック数と得点の相関は計算できません。";
  const { r, p } = correlation;
  const chance = p < SMALLEST_P ? `< ${format.fixed(SMALLEST_P, 3)}` : `= ${format.pValue(p)}`;
  return `クリック数と得点の相関は r = ${format.fixed(r)}（p ${chance}）です。`;
}

const NOT_EFFORT = "教材をまとめてダウンロードする学生や、本で学ぶ学生、友人と一緒に学ぶ学生もいます。";

export const heatMap: Messages["heatMap"] = {
  title: (kind) => `${NOUNS[kind]}ごとに見る学期の推移`,
  label: "ヒートマップ",
  lead: (centre, kind) =>
    `各マスは、${NOUNS[kind]}の前のクリック数とその得点を、クラスの${terms.centres[centre]}と比べたものです。赤や空欄が続くようになった行に注目してください。`,
  legend: {
    missed: "未受験・未提出",
    near: "1問または1クリックの差で別の区分",
    unknown: "受験前、未評定、または不明",
    exempt: "未登録または免除",
  },
  left: "履修中止",
  signs: "注意サイン",
  selfPaced: "随時受験：各学生のクリック数は、本人の受験前7日間のものです。",
  gaps: "計算できなかった項目",
  notEffort: "クリック数は努力の量ではありません。",
  caveat: `${NOT_EFFORT}どれほど順調なクラスでも、毎週およそ4分の1は赤になります。`,
  methodTitle: "算出方法",
  method: (materials, againstFinal, kind) =>
    `クリックとは、学生が教材（${format.series(materials)}）を開くことです。各${NOUNS[kind]}のクリック数は、前回以降のものです。` +
    `最後の列は、全クリック数と${againstFinal ? "期末試験の得点" : "その学生の平均得点率"}によるものです。` +
    "注意サインは Dobashi, Ho, Fulford and Lin (2019) による次の4つです。クリック数と得点がともにクラスを上回った回がない、" +
    `直近3回の${NOUNS[kind]}にそのような回がない、直近3回の得点がクラスを下回っている、4分の1が未受験である。`,
  weekly: {
    title: "週ごとに見る学期の推移",
    label: "週ごとのクリック数",
    lead: "各マスは、その月曜日からの1週間に学生が教材をクリックした回数です。ほかの学生は続いているのに、色が薄くなっていく行に注目してください。",
    caveat: `${NOT_EFFORT}クリック数と得点を比べるには、評定表か小テストのレポートを追加してください。`,
    caveatBeforeScores: `${NOT_EFFORT}小テストか課題に評点が付くと、クリック数と得点を比べられます。`,
  },
};

const meanAndSd = ({ mean, sd }: Column["clicks"]): string =>
  `平均 ${format.number(mean, 2)}、標準偏差 ${format.number(sd, 2)}`;

export const quiz: Messages["quiz"] = {
  title: (kind) => `${NOUNS[kind]}ごとの詳細`,
  lead: (centre) =>
    `1つの点が1人の学生で、破線はクラスの${terms.centres[centre]}です。ほかから大きく離れた学生には氏名を表示しています。`,
  scatter: "クリック数と得点",
  deviations: "各学生の偏差",
  summaries: (kind) => `各${NOUNS[kind]}の平均、相関、区分ごとの人数`,
  summariesLabel: "集計",
  students: "学生数",
  meanClicks: "平均クリック数",
  meanScore: "平均点",
  sd: "標準偏差",
  spread: ({ clicks, score, maximum }) =>
    `クリック数：${meanAndSd(clicks)}。得点：${meanAndSd(score)}（${format.number(maximum, 2)}点満点）。`,
  spreadWithNoMaximum: ({ clicks, score }) => `クリック数：${meanAndSd(clicks)}。得点：${meanAndSd(score)}。`,
  correlation: correlationText,
};

export const outliers: Messages["outliers"] = {
  title: "学期全体で目立つ学生",
  label: "目立つ学生",
  lead: (correlation) =>
    `まず、上下を問わずほかから大きく離れた学生を、次に、クリック数と得点がともにクラスを上回った回がなく、学期全体でともに下回る学生を示します。どちらも、それだけでは連絡の理由になりません。クラス全体では、${correlationText(correlation)}`,
  standsOutFor: "目立つ点",
  missed: "未受験",
  tests: { clicks: "T² クリック数 (p)", score: "T² 得点 (p)", joint: "T² 両方 (p)" },
  nobody: "目立つ学生はいません。",
  methodTitle: "T²とpの意味",
  method: (alpha) =>
    `ホテリングのT²は、学生がクラスの中心からどれだけ離れているかを、クラスのばらつきを単位として表します。横のpは通常のクラスでそこまで離れる確率で、${format.number(alpha, 6)}未満を「目立つ」とします。相関係数rは−1から1の値で、0に近いときは、クリック数から得点のことはほとんどわかりません。`,
};
