import type { Messages } from "../catalogue.ts";
import { items, people as persons } from "./counters.ts";

export const people: Messages["people"] = {
  title: "コースをまたいだ学生の状況",
  headline: (students, listed, several) =>
    `学生${persons(students)}のうち、連絡する理由があるのは${persons(listed)}で、そのうち${persons(several)}は複数のコースで該当します。`,
  listedIn: { several: "複数のコースで要連絡", one: "1つのコースで要連絡", none: "該当なし" },
  coursesListed: "要連絡のコース数",
  never: "アクセスなし",
  folder: "フォルダ",
  adviser: "アドバイザー",
  advisers: "アドバイザー一覧",
  noAdviser: "アドバイザーなし",
  failed: (courses) =>
    `コース${items(courses)}のレポートを作成できなかったため、ここに載っていない学生や理由があるかもしれません。`,
  staleMeans:
    "「未更新」のコースは今回レポートを作成できなかったため、最後に作成できたレポートの内容を表示しています。",
  leftOut: "対象外",
  leftOutMeans: "仮名のコースと実名のコースは結び付けないため、一部のコースはここに表示していません。",
  sheets: {
    students: "学生ごとに1行です。要連絡のコースが多い順に並んでいます。",
    reasons: "学生とコースの組ごとに1行で、理由、最終アクセス、最後の連絡を示します。",
  },
};
