import type { Sentences } from "../../../core/notices/parts.ts";
import type { SheetNotices } from "../../../core/notices/sheets.ts";
import { people } from "../counters.ts";
import { format } from "../format.ts";
import { NAME_IT } from "./marks.ts";
import { naming, notUsed } from "./parts.ts";

const { longDate } = format;

export const sheetNotices: Sentences<SheetNotices> = {
  "dated-ahead": ({ file, date, asOf, personal }) =>
    `${file}：レポートの日付（${longDate(asOf)}）より後の${longDate(date)}付けの得点があるため、まだ集計しません。日付が誤りであれば修正してください。すでに過ぎている場合は、新しいダウンロードを追加してください。${naming("テスト", personal)}`,
  "still-to-mark/zeros": ({ file, count, personal }) =>
    `${file}：グループ全員が0点のテストがあるため、学生${people(count)}を未評定とみなします。${naming("テスト", personal)}`,
  "still-to-mark": ({ file, count, personal }) =>
    `${file}：グループ全員または連続する行が空欄か0のテストがあるため、学生${people(count)}を未評定とみなします。受験しなかった学生には ABS と入力してください。${naming("テスト", personal)}`,
  "unread-column/added": ({ file, personal }) =>
    `${file}：このダウンロードに追加された列の一部は使っていません。点数の見出しは「テスト1 /20」のように、授業の見出しは日付に、公欠の最終日の見出しは Excused until にしてください。それ以外は別のファイルに保存してください。${notUsed(personal)}`,
  "unread-column/dates": ({ file, personal }) =>
    `${file}：得点の代わりに日付が入っているテストは集計していません。Excelは 8/10 を8月10日に変換します。得点だけを入力し、満点は「テスト1 /10」のように見出しに書いてください。${notUsed(personal)}`,
  "unread-column/extra": ({ file, personal }) =>
    `${file}：加点や任意の課題は集計していません。再試験も、「テスト2 再試」のように元のテストの名前が付いていなければ集計しません。集計するには、${NAME_IT}。${notUsed(personal)}`,
  "unread-column/scales": ({ file, personal }) =>
    `${file}：クラスの一部で満点が異なるとみられるテストは集計していません。問題ごとに列またはファイルを分け、満点を「テスト1 /20」のように見出しに書いてください。${notUsed(personal)}`,
  "unread-column/long-ago": ({ file, personal }) =>
    `${file}：日付がログの開始より何か月も前のテストは集計していません。このコースのものであれば、日付を修正するか、${NAME_IT}。${notUsed(personal)}`,
  "unread-column/other-run": ({ file, personal }) =>
    `${file}：過年度や別のコースの名前が付いた列は集計していません。このコースのものであれば、見出しに日付を入れるか、${NAME_IT}。${notUsed(personal)}`,
  "date-order/slip": ({ file, typed, meant }) =>
    `${file}：${longDate(typed)}付けの列は前後の日付と合わないため、${longDate(meant)}として読みます。日付を修正するか、正しければ列を日付順に並べてください。`,
};
