import type { MarkNotices } from "../../../core/notices/marks.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { rows } from "../counters.ts";
import { format } from "../format.ts";
import { lineList, naming, notUsed } from "./parts.ts";

export const NAME_IT = "classheat.yaml の quizzes に名前と満点を指定してください";
const CHECK_IT = "入力どおりに使っていますので、確認してください。";

const points = (score: number): string => `${format.number(score, 2)}点`;

export const markNotices: Sentences<MarkNotices> = {
  "not-a-student": ({ file, lines }) =>
    `${file}：${rows(lines.length)}を注記または合計とみなしました（${lineList(lines)}）。`,
  "odd-score/above-maximum": ({ file, line, score, maximum, personal }) =>
    `${file}:${line}：${points(score)}は満点の${points(maximum)}を超えています。${CHECK_IT}${naming("テスト", personal)}`,
  "odd-score/far-above": ({ file, line, score, next, personal }) =>
    `${file}:${line}：${points(score)}は、次に高い${points(next)}を大きく上回っています。この得点は使っていません。修正するか、正しい場合は${NAME_IT}。${naming("テスト", personal)}`,
  "odd-score/percentage": ({ file, lines, personal }) =>
    `${file}：得点とパーセンテージが一致しません（${lineList(lines)}）。どちらかが編集された可能性があります。得点のほうを使っていますので、確認してください。${naming("テスト", personal)}`,
  "rows-above-header": ({ file, count }) =>
    `${file}：見出しより上の${rows(count)}に得点がありますが、読み込んでいません。学生の行であれば、見出しを先頭に移してください。`,
  "unread-column/no-evidence": ({ file, personal }) =>
    `${file}：得点かどうか判断できない列は集計していません。得点の列であれば、「光学テスト /20」のように見出しにテストと書くか、${NAME_IT}。${notUsed(personal)}`,
  "unread-column/not-a-mark": ({ file, personal }) =>
    `${file}：出欠、アンケートの回答、回数、グループ、IDと思われる列は集計していません。得点の列があれば、${NAME_IT}。なければ、それらの列を削除するか、得点のないファイルを ignore に指定してください。${notUsed(personal)}`,
  "unread-column/one-may-be-best": ({ file, personal }) =>
    `${file}：値がすべて1から6の間で、どちらが上位かわからない列は集計していません。1が最上位であれば、classheat.yaml に「scales: [[6, 1]]」のように最下位の評点から書いてください。点数であれば、「テスト1 /5」のように見出しに満点を書くか、${NAME_IT}。${notUsed(personal)}`,
  "unread-column/total": ({ file, personal }) =>
    `${file}：合計という名前でも、並んでいる得点の合計や平均になっていない列があり、集計していません。テストの列であれば、名前を変えるか、${NAME_IT}。${notUsed(personal)}`,
  "unread-column/words": ({ file, personal }) =>
    `${file}：順序のわからない語や文字による評定は集計していません。classheat.yaml に「scales: [[F, D, C, B, A]]」のように低い順で書いてください。${notUsed(personal)}`,
  "unused-sheet/contacts": ({ file }) =>
    `${file} には氏名、日付、メモがありますが、連絡の記録であるとはわかりません。連絡の記録であれば、ファイル名に「contacted」を入れてください。そうでなければ、classheat.yaml の ignore に指定してください。`,
  "unused-sheet/extensions": ({ file }) =>
    `${file} は期限延長の一覧のようですが、使っていません。列を Student、Assignment、New deadline とし、最後の列に日付を入れてください。`,
  "unused-sheet/hidden": ({ file }) =>
    `${file} は非表示のシートのため、その得点は使っていません。使うには、再表示してブックを保存してください。`,
  "unused-sheet/layout": ({ file }) =>
    `${file} にはこのコースの学生の名前がありますが、使っていません。得点は学生ごとに1行、テストごとに1列（例：「テスト1 /20」）、出席簿は日付ごとに1列にしてください。どちらでもなければ、classheat.yaml の ignore に指定してください。`,
  "unused-sheet/nameless": ({ file, lines }) =>
    `${file}：氏名のない行は使えません（${lineList(lines, 10)}）。各行に氏名か、Average などの見出しを入れてください。`,
  "unused-sheet/two-names": ({ file, personal }) =>
    `${file} は1行に2人の学生の氏名があり、誰の得点かわからないため使っていません。氏名の列を1つにして、1人1行にしてください。${naming("2つ目の列", personal)}`,
  "unused-sheet/worksheet": ({ file }) =>
    `${file} は評定ワークシートですが、どの課題のものかわからないため使っていません。もう一度ダウンロードし、Moodleが付けたファイル名のままにしてください。`,
  "unused-sheet": ({ file }) =>
    `${file} は1人につき複数の行があるため使っていません。得点の表であれば、学生ごとに1行、テストごとに1列にしてください。`,
  "unused-sheet/list": ({ file }) =>
    `${file} にはこのコースの学生が数名載っていますが、使われていません。免除には Name、From、To、Reason、延長には Student、Assignment、New deadline の列が必要です。履修をやめた学生は withdrawals.csv の Name 列に書いてください。どれでもない場合は classheat.yaml の ignore に書いてください。`,
};
