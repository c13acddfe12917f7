import type { Messages } from "../catalogue.ts";

export const NOUNS = { quiz: "小テスト", assignment: "課題", assessment: "評価項目" };

export const terms: Messages["terms"] = {
  student: "学生",
  term: "学期全体",
  column: NOUNS,
  columns: NOUNS,
  work: { assignments: "課題", assignment: "課題", state: "状況", deadline: "期限", handedIn: "提出日" },
  attendance: "出欠",
  clicks: "クリック数",
  score: "得点",
  quadrant: "区分",
  centres: { mean: "平均", median: "中央値" },
  quadrants: {
    QI: "クリック多め・得点高め",
    QII: "クリック少なめ・得点高め",
    QIII: "クリック少なめ・得点低め",
    QIV: "クリック多め・得点低め",
  },
  signs: {
    "never-qi": "両方高い回がない",
    "left-qi": "最近は両方高い回がない",
    "low-run": "3回続けて得点低め",
    "many-absences": "未受験が多い",
  },
  statuses: {
    scored: "クリック数不明",
    unmarked: "未評定",
    unfinished: "未完了",
    absent: "未受験",
    pending: "受験前",
    excused: "免除",
    "not enrolled": "未登録",
    unknown: "データなし",
  },
};
