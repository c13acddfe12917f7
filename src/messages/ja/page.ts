import { PRODUCT } from "../../core/product.ts";
import type { Messages } from "../catalogue.ts";
import { items, people, peopleList } from "./counters.ts";
import { format } from "./format.ts";
import { NOUNS } from "./terms.ts";

export const page: Messages["page"] = {
  reportFor: (asOf) => `${format.longDate(asOf)}のレポート`,
  quizCount: (count, kind) => `${NOUNS[kind]}は${items(count)}です。`,
  logRuns: (from, to) => `ログの期間は${format.longDate(from)}から${format.longDate(to)}までです。`,
  pseudonyms: "氏名は仮名です。",
  personalData: "このページには個人情報が含まれます。",
  warnings: (count) => `ファイルに関する警告 ${items(count)}`,
  footer: `${PRODUCT} がお使いのコンピュータ上で作成しました。このページは外部からの読み込みも送信も行いません。`,
  sections: "目次",
  links: {
    contacts: "連絡",
    "heat-map": "ヒートマップ",
    coursework: "課題",
    attendance: "出欠",
    quizzes: "詳細",
    questions: "復習",
    materials: "教材",
    activity: "利用状況",
  },
  search: "学生を検索",
  group: "グループ",
  allGroups: "すべてのグループ",
  sort: "学生の並べ替え",
  usualOrder: "標準の順",
  orders: {
    name: "氏名順",
    concern: "気がかりな順",
    qiii: "赤・空欄の多い順",
    score: "得点の低い順",
    seen: "最終アクセスの古い順",
    clicks: "クリックの少ない順",
  },
  notYetSeen: {
    title: "まだアクセスのない学生",
    count: (count) => `ログで見る限り、${people(count)}が一度もコースにアクセスしていません。`,
    tooSoon: "それを理由にリストに載せるには、まだ早い時期です。",
    names: (names) => `まだアクセスのない学生（リストに載せるには早い時期です）：${peopleList(names)}。`,
  },
  takingPart: {
    wrote: (count) => `Wikiやフォーラムに書き込んだ学生は${people(count)}です。`,
    onlyRead: (count) => `閲覧のみは${people(count)}です。`,
    neither: (count) => `どちらもしていない学生は${people(count)}です。`,
  },
  students: people,
};
