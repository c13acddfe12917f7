import type { Messages } from "../catalogue.ts";
import { items } from "./counters.ts";

export const batch: Messages["batch"] = {
  headline: (courses, failed) =>
    failed
      ? `コース${items(courses)}のうち${items(failed)}は、レポートを作成できませんでした。`
      : `コース${items(courses)}のレポートを作成しました。`,
  title: "すべてのコース",
  kicker: "一括レポート",
  courses: "コース",
  flaggedMeans:
    "「要連絡」は、アクセスがない、未提出、得点が低いなど、連絡する理由がある学生の数です。「新規」は、そのうち1週間前にはリストになかった学生の数です。",
  staleMeans:
    "「未更新」は、今回作成に失敗したか、見つからなかったコースです。数値とリンクは、最後に作成できたレポートのものです。",
  statuses: { ok: "作成済み", stale: "未更新", failed: "失敗" },
  warnings: (count) => `警告${items(count)}`,
  old: "古い",
  course: "コース",
  status: "ステータス",
  age: "ログの経過日数",
  logEnds: "ログの最終日",
  students: "学生数",
  logRows: "ログの行数",
  flagged: "要連絡",
  newlyFlagged: "新規",
};
