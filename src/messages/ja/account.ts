import type { KnownFacts } from "../../analysis/result.ts";
import type { Messages } from "../catalogue.ts";
import { items, people, rows, times } from "./counters.ts";
import { format } from "./format.ts";
import { lineList } from "./notices/parts.ts";

type Stated = KnownFacts["facts"][number];

const moment = (value: Stated["value"]): string => `${format.longDate(String(value))} ${String(value).slice(11, 16)}`;
const points = (value: Stated["value"]): string => `${format.number(Number(value), 2)}点`;
const METHODS: Record<string, string> = {
  highest: "最高評点",
  average: "平均評点",
  first: "最初の受験",
  last: "最新の受験",
};

const statements: Record<Stated["name"], (value: Stated["value"]) => string> = {
  maximum: (value) => `${points(value)}満点`,
  deadline: (value) => `期限は${moment(value)}`,
  windowStart: (value) => `クリック数は${moment(value)}から集計`,
  windowEnd: (value) => `クリック数は${moment(value)}まで集計`,
  selfPaced: () => "随時受験",
  pass: (value) => `合格点は${points(value)}`,
  method: (value) => `${METHODS[String(value)] ?? value}を採用`,
  hidden: () => "学生には非表示",
  team: () => "グループで提出",
  optional: () => "全員がMoodleで提出する必要はない",
};

const sources: Record<Stated["source"], string> = {
  setting: "設定より",
  moodle: "Moodleより",
  sheet: "シートより",
  log: "ログより",
  inferred: "推定",
};

export const account: Messages["account"] = {
  title: "読み込んだ内容",
  summary: (files) => `ファイル${items(files)}、すべての行の内訳、推定した内容`,
  kinds: {
    log: "コースのログ",
    quiz: "小テストのレポート",
    statistics: "小テストの統計",
    scores: "成績表",
    participants: "参加者一覧",
    contacted: "連絡記録",
    attendance: "出席簿",
    forum: "フォーラムのエクスポート",
    gradebook: "評定表",
    backup: "コースのバックアップ",
    facts: "コースの情報",
    extensions: "期限延長の一覧",
    remarks: "備考の一覧",
    tutors: "チューターの表",
    completion: "活動完了レポート",
  },
  files: "ファイル",
  filesRead: "読み込んだファイル",
  file: "ファイル",
  takenFor: "判定した種類",
  rows: "行数",
  people: "人数",
  notes: "備考",
  skipped: "使わなかったファイル",
  inferred: "推定した内容",
  known: "評定対象についてわかっていること",
  stated: ({ name, value, source }) => `${statements[name](value)}（${sources[source]}）`,
  ownDeadlines: (count) => `${people(count)}に個別の期限あり`,
  moreTime: (count) => `${people(count)}に延長あり（期日は不明）`,
  rowsAndPeople: "行数と人数",
  logRows: "ログの行",
  count: "件数",
  read: "読み込んだ行",
  counted: "クリックとして集計",
  leftOut: (reason) => `除外：${reason}`,
  facts: format.series,
  rowCount: rows,
  peopleCount: people,
  span: (first, last) => `${format.longDate(first)}～${format.longDate(last)}`,
  materialViews: (count) => `教材の閲覧${times(count)}`,
  gradedColumns: (count) => `評点の列${items(count)}`,
  unreadable: (count, lines) => `読み取り不能${rows(count)}（${lineList(lines, Infinity)}）`,
  matching: ({ students, matched, neverSeen, unmatched, staff, others }) =>
    `学生${people(students)}のうち、ログと照合できたのは${people(matched)}、ログに記録がないのは${people(neverSeen)}、照合できなかったのは${people(unmatched)}です。ログにはこのほか、教職員${people(staff)}とその他${people(others)}が含まれます。`,
};
