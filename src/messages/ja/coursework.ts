import type { Messages } from "../catalogue.ts";
import { people, peopleList, times } from "./counters.ts";
import { format } from "./format.ts";

const moment = (iso: string): string =>
  iso.slice(11, 16) === "23:59" ? format.shortDate(iso) : `${format.shortDate(iso)} ${iso.slice(11, 16)}`;

export const coursework: Messages["coursework"] = {
  title: "課題の提出状況",
  label: "課題の提出状況",
  lead: "学生ごとの期限に照らして判定し、未提出の多い順に並べています。",
  states: {
    "on time": "期限内",
    "handed in": "提出済み",
    late: "遅れて提出",
    missing: "未提出",
    draft: "下書きのみ",
    "not due": "期限前",
    "more time": "延長中",
    excused: "免除",
    "not enrolled": "未登録",
    unknown: "不明",
  },
  moment,
  due: (due) => `期限 ${format.shortDate(due)}`,
  about: (due) => `${format.shortDate(due)}ごろ`,
  noDeadline: "期限不明",
  inferred:
    "この期限はどのファイルにもないため、提出状況から推定しました。コースのバックアップを追加するか、classheat.yaml の `assignments` に指定してください。",
  ownDeadline: (due) => `個別の期限 ${format.shortDate(due)}`,
  hadMoreTime: "延長あり",
  begun: "下書き保存済み",
  dueSoon: "1週間以内に期限を迎えるもの",
  dueOn: ({ name, due }) => `${name}（期限 ${moment(due)}）`,
  notStarted: (count) => `未着手 ${people(count)}`,
  started: (count) => `着手済みで未完了 ${people(count)}`,
  dueLine({ name, due, begun }, notStarted) {
    const names = notStarted.length ? `（${peopleList(notStarted, 5)}）` : "";
    const started = begun.length ? `、着手済みで未完了は${people(begun.length)}` : "";
    return `「${name}」の期限は${moment(due)}です。未着手は${people(notStarted.length)}${names}${started}です。`;
  },
};

const marks = { present: "出席", late: "遅刻", excused: "公欠", absent: "欠席" };

export const attendance: Messages["attendance"] = {
  title: "授業の出席状況",
  label: "出欠",
  lead: "欠席の多い順です。公欠と、出欠の記録がない授業は欠席に数えません。",
  marks,
  heads: marks,
  latest: (classes) => `直近${times(classes)}`,
  summary: ({ present, late, excused, absent }) =>
    `出席${times(present)}、遅刻${times(late)}、公欠${times(excused)}、欠席${times(absent)}。`,
};
