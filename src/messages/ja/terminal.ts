import type { Messages } from "../catalogue.ts";
import { items, people, peopleList } from "./counters.ts";
import { format } from "./format.ts";
import { correlationText } from "./heat-map.ts";
import { NOUNS } from "./terms.ts";

export const terminal: Messages["terminal"] = {
  asOf: (asOf) => `${format.longDate(asOf)}時点。`,
  new: "新規",
  notOpened: (page) => `ブラウザを起動できませんでした。${page} をご自身で開いてください。`,
  open: (page) => `${page} をブラウザで開いてください。表も同じ場所にあります。`,
  warning: "警告:",
  more: (count) => `連絡する理由のある学生は、あと${people(count)}います。ページを見るか、--top を増やしてください。`,
  recovered: (names) => `持ち直した学生：${peopleList(names)}。`,
  excused: (names) => `免除中の学生：${peopleList(names)}。`,
  openQuiz(quiz, finished, notStarted) {
    const names = notStarted.length ? `（${peopleList(notStarted, 5)}）` : "";
    return `「${quiz}」は受験期間中です。受験済みは${people(finished)}、未着手は${people(notStarted.length)}${names}です。`;
  },
  onlyOnPage(students, columns) {
    const parts = [students && `残りの${people(students)}`, columns && `これより前の${format.number(columns)}列`];
    return `${parts.filter(Boolean).join("と、")}はページで見られます。`;
  },
  heatMap: (count, kind) => `ヒートマップ：${NOUNS[kind]}${items(count)}（赤・空欄の多い順）`,
  termAlone: "ヒートマップ：学期全体",
  term: "学期",
  blank: (kind) => `空欄は受験や提出のなかった${NOUNS[kind]}です。`,
  correlation: (correlation) => `学期全体の${correlationText(correlation)}`,
  weeks: "週ごとのクリック数（少ない順）",
  needScores: "区分を求めるには得点が必要です。評定表か小テストのレポートを追加してください。",
  noScoresYet: "小テストか課題に評点が付くと、クリック数と得点を比べられます。",
  skipped: "クラスの過半数が開いていない教材",
  skippedMaterial: ({ name, reach }) => `${name}（閲覧率 ${format.percent(reach)}）`,
};
