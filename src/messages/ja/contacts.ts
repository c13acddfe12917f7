import type { Messages } from "../catalogue.ts";
import { dayCount, people } from "./counters.ts";
import { format } from "./format.ts";
import { NOUNS } from "./terms.ts";

const { longDate, shortDate } = format;

export const contacts: Messages["contacts"] = {
  headline({ active, listed, fresh, recovered }) {
    const back = recovered ? `${people(recovered)}が持ち直しました。` : "";
    if (!listed) return `今週は、学生${people(active)}の中に連絡が必要な人はいません。${back && `先週から${back}`}`;
    const withBack = `先週から${fresh ? `${people(fresh)}が新たに加わり` : "新たに加わった学生はなく"}、${back}`;
    const alone = fresh ? `先週から${people(fresh)}が新たに加わりました。` : "先週から新たに加わった学生はいません。";
    return `学生${people(active)}のうち${people(listed)}に、声かけが必要かもしれません。${back ? withBack : alone}`;
  },
  title: "連絡したい学生",
  lead: "緊急度の高い順です。小さな棒グラフは学生の週ごとのクリック数で、灰色はクラスの値です。氏名を選ぶと詳細を表示します。",
  nobody: "アクセスの途絶え、未提出・未受験、欠席、低い得点など、連絡する理由のある学生はいません。",
  changes: { new: "新規", continuing: "継続" },
  alreadyWritten: (count) => `リストのうち${people(count)}には連絡済みです。`,
  stages: { "to-write": "これから連絡", written: "連絡済み・反応なし", back: "連絡後にアクセスあり" },
  stagesMean: {
    "to-write": "まだ連絡していないか、連絡したのがかなり前、または今の状況になる前です。",
    written: "連絡した後のアクセスはログにありません。",
    back: "連絡した後にコースへのアクセスがありましたが、連絡する理由はまだ残っています。",
  },
  allWritten: "リストの全員に連絡済みです。",
  ticks: {
    tick: "連絡済み",
    tickFor: "{name}さんに連絡済み",
    note: "メモ",
    date: "連絡日",
    excusedUntil: "免除の最終日",
    other: "ほかの学生への連絡や免除を記録する",
    choose: "学生を選択",
    add: "追加",
    unsaved: { other: "未保存のチェックが{count}件あります。" },
    save: "記録を保存",
    saveAgain: "もう一度保存",
    saved:
      "ブラウザが {file} を保存します。Moodleのダウンロードと同じフォルダに入れると、次回のレポートで読み込まれます。",
    savedByTutor: "ブラウザが {file} を保存します。このレポートの作成者に送ると、次回のレポートで読み込まれます。",
    badDate: "{name}さんへの連絡日を確認してください。未来の日付や、コース開始よりかなり前の日付は使えません。",
    badExcuse: "{name}さんの免除の最終日を確認してください。連絡日当日から1年以内の日付にする必要があります。",
  },
  weeks: "週ごとのクリック数",
  weeksSpoken: (clicks) => `週ごとのクリック数：${format.series(clicks)}`,
  latestQuizzes: (kind) => `最近の${NOUNS[kind]}`,
  draft: "メッセージの下書き",
  messageTo: (student) => `${student}さんへのメッセージ`,
  openMail: "メールソフトで開く",
  noRecipient: "この学生のメールアドレスがファイルにないため、宛先は空欄です。ご自身で入力してください。",
  more: (count) => `連絡する理由のあるほかの学生（${people(count)}）`,
  recovered: "先週から持ち直した学生",
  recoveredMeans: "1週間前はリストに載っていましたが、その後アクセスがあり、今は連絡する理由がありません。",
  excused: "免除中のためリストから外した学生",
  relieved: "記録された内容だけを理由にリストから外した学生",
  reliefs: {
    alternative: "代替課題",
    departure: "履修の取りやめ",
    excuse: "過去の免除",
    extension: "期限の延長",
    remark: "備考",
  },
  contacted: "そのほかの連絡済みの学生",
  stillOpen: (quiz) => `「${quiz}」は受験期間中です`,
  openProgress(finished, started) {
    const who = finished ? `${people(finished)}が受験を終えました。` : "受験を終えた学生はまだいません。";
    const others = started ? `受験途中の学生は${people(started)}です。` : "";
    return `${who}${others}区分はまだ付けず、誰も未受験には数えません。`;
  },
  notStarted: (count) => `未着手 ${people(count)}`,
  scoresSoFar: "現時点の得点",
  methodTitle: "リストの作り方",
  method:
    "平均点、最新の得点（未受験・未提出は0点）、直近4週間のMoodleの利用日数、提出の遅れで学生を順位づけします。" +
    "載せるのは言葉で説明できる理由のある学生だけで、弱い理由が1つだけの場合は、クラスで最もリスクの高い2割に入るときに限ります。" +
    "提出は学生ごとの期限で判定し、公欠は欠席に数えません。" +
    "アクセスの途絶えは、休暇を除いて7日続き、その間にクラスの大半がアクセスしている場合にだけ理由とします。" +
    "このリストは話をするきっかけであり、学生への判定ではありません。",
  note({ date, text, excusedFrom, excusedUntil, cameBack, tooRecent }, linked) {
    const sentences: string[] = [];
    if (date) sentences.push(`${shortDate(date)}に連絡済み${text && `（メモ：「${text}」）`}。`);
    else if (text) sentences.push(`メモ：「${text}」。`);
    const from = excusedFrom ? `${shortDate(excusedFrom)}から` : "";
    if (excusedUntil) sentences.push(`${from}${shortDate(excusedUntil)}まで免除。`);
    if (cameBack) sentences.push(`${shortDate(cameBack)}にアクセスがありました。`);
    else if (linked && tooRecent) sentences.push("その後アクセスがあったかどうかは、まだログからわかりません。");
    else if (linked && date) sentences.push("その後のアクセスはありません。");
    return format.sentences(sentences);
  },
  lastSeen: (time, activeDays) => `最終アクセスは${longDate(time)}で、直近28日間の利用は${dayCount(activeDays)}です。`,
  unlinked: "ログのどの氏名がこの学生のものかファイルからわからないため、クリック数は不明です。",
  signs: (signs) => `ヒートマップの注意サイン：${format.series(signs)}。`,
};
