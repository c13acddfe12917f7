import type { Messages } from "../catalogue.ts";
import { notingTopScore } from "../top-score.ts";
import { digestNotices } from "./digest.ts";
import { explanation } from "./explanation.ts";
import { attendanceNotices } from "./notices/attendance.ts";
import { courseNotices } from "./notices/course.ts";
import { fileNotices } from "./notices/files.ts";
import { markNotices } from "./notices/marks.ts";
import { outputNotices } from "./notices/output.ts";
import { peopleNotices } from "./notices/people.ts";
import { sheetNotices } from "./notices/sheets.ts";
import { caveats, reasons } from "./reasons.ts";
import { classWithheld, reasonsAlone } from "./reasons-alone.ts";

const OF_TOP_SCORE = "（ここでは最高点を100%としています。）";

const CLICKS = { many: "クリックが多い", few: "クリックが少ない" };
const SCORES = { high: "得点が高い", low: "得点が低い" };

export const findings: Messages["findings"] = {
  explanation,
  reasonsAlone: notingTopScore(reasonsAlone, OF_TOP_SCORE),
  classWithheld,
  reasons: notingTopScore(reasons, OF_TOP_SCORE),
  caveats,
  notices: {
    ...attendanceNotices,
    ...digestNotices,
    ...fileNotices,
    ...markNotices,
    ...sheetNotices,
    ...peopleNotices,
    ...courseNotices,
    ...outputNotices,
  },
  gaps: {
    nobody: "得点とクリック数の両方がわかる学生がいないため、区分はありません。",
    "one-student": "学生が1人だけで比べる相手がいないため、区分に意味はなく、T²と相関も計算できません。",
    "too-few": "T²と相関は計算できません。学生が3人以上必要です。",
    "same-scores": "全員の得点が同じため、全員を「高め」として扱います。得点のT²と相関は計算できません。",
    "same-clicks": "全員のクリック数が同じため、クリック数のT²と相関は計算できません。",
    "too-few-for-joint": "両方を合わせたT²は計算できません。学生が4人以上必要です。",
    collinear: "得点がクリック数と完全に連動しているため、両方を合わせたT²は計算できません。",
  },
  leftOut: {
    unreadable: "読み取れない行",
    repeated: "別のダウンロードと重複",
    "before-from": "--from より前",
    "after-as-of": "--as-of より後",
    system: "システムまたはゲストの操作",
    staff: "教職員の操作、または学生の代わりに行った操作",
    "logged-in-as": "学生として代替ログインした人の操作",
    excluded: "設定で除外した人の操作",
    others: "成績ファイルにいない人、または照合できない人の操作",
    "book-opening": "ブックを開いた記録（章の行で集計済み）",
    "other-events": "学生による、教材の閲覧以外の操作",
  },
  skipped: {
    "completion-report": "完了レポート（ログにない情報は含まれません）",
    empty: "空のファイル",
    "empty-log": "行のないログ",
    "filtered-log": "一部の人または活動だけのログ",
    folder: "フォルダ内のフォルダ（読み込むには、このフォルダも指定してください）",
    ignored: "設定で除外",
    "no-rows": "空のファイル（Moodleに出力する行がありませんでした）",
    "not-a-table": "表ではないファイル",
    "other-course": "別のコースのファイル",
    "other-people": "このコースの人が載っていないファイル",
    outcomes: "最終結果（backtest だけが読み込みます）",
    "own-output": "classheat が出力したファイル",
    "unfinished-download": "完了していないダウンロード",
    "unknown-header": "見出しが、Moodleのエクスポートにも、学生の列と得点の列があるシートにも当てはまらないファイル",
    "unread-forum": "読み取れないフォーラムのエクスポート",
    "untaken-quiz": "受験者がおらず、計算するものがない小テスト",
    unreadable: "読み取れないファイル",
    "web-page": "ウェブページ",
    zip: "ZIPファイル（読み込むには展開してください）",
  },
  directions({ clicks, score, in: tests }) {
    const words = {
      clicks: CLICKS[clicks],
      score: SCORES[score],
      joint: `「${CLICKS[clicks]}・${SCORES[score]}」の組み合わせ`,
    };
    return tests.map((test) => words[test]);
  },
};
