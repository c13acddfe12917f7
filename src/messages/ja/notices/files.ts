import type { FileNotices } from "../../../core/notices/files.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { rows } from "../counters.ts";
import { format } from "../format.ts";
import { detail, lineList } from "./parts.ts";

const ORDERS = { dmy: "日・月・年", mdy: "月・日・年", ymd: "年・月・日" };
const DATE_EVIDENCE = {
  setting: "--date-order の指定",
  values: "日付の値",
  name: "ファイル名の日付",
  log: "ログ",
  rows: "行の並び",
  language: "ファイルの言語",
};
const FILTERS = {
  person: "1人の学生",
  group: "1つのグループ",
  activity: "1つの活動",
  events: "一部の操作、ソース、またはイベント",
};

const UNFILTERED =
  "グループ、参加者、日、活動、操作、ソース、イベントの絞り込みをどれも「すべて」にして、もう一度ダウンロードしてください。";

export const fileNotices: Sentences<FileNotices> = {
  "date-order": ({ file, codes }) =>
    `${file}：${DATE_EVIDENCE[codes.evidence]}から、日付は${ORDERS[codes.order]}の順と判断しました（設定：dateOrder）。`,
  "date-order/swapped": ({ file }) =>
    `${file}：表計算ソフトが変換した日付で月と日が入れ替わっていたため、元に戻しました。`,
  "date-order/year-first": ({ file }) =>
    `${file}：表計算ソフトが日を年と取り違えていたため（19/10/26 が 2019/10/26 になるなど）、元に戻しました。`,
  "date-order/no-year": ({ file }) => `${file}：日付に年がないため、ファイル名の日付に至るまでの期間とみなします。`,
  "course-title": ({ title }) =>
    `ログは1つのコースのもので、その名前は「${title}」ではないため、これは表題としてだけ使います（設定：course）。`,
  "other-course": ({ file, course }) =>
    `${file} にはこのコースの学生が載っていますが、別のコースの名前が付いているため使っていません。このコースのものであれば、Moodleと同じようにファイル名を「${course}」で始めてください。そうでなければ、classheat.yaml の ignore に指定してください。`,
  "other-course/only-gradebook": ({ file }) =>
    `${file} は別のコースの評定表です。ほかに評定表がないため、リストには使っていません。このコースの評定表をエクスポートしてください。`,
  "other-course/year": ({ file }) =>
    `${file} は過去の年度の名前が付いているため使っていません。今年度のものであれば名前を変更してください。そうでなければ、classheat.yaml の ignore に指定してください。`,
  "filtered-log": ({ file }) =>
    `${file} は特定の学生、活動、またはイベントに絞り込まれているようなので使っていません。レポートは、ほかのログの最終日までになります。${UNFILTERED}`,
  "filtered-log/only": ({ file, codes }) =>
    `${file} は${FILTERS[codes.filter]}に絞り込まれているようなので、誰のアクセスが途絶えているかはわかりません。${UNFILTERED}`,
  "filtered-log/no-staff": ({ file }) =>
    `${file} には教員の操作がなく、1つのグループまたは参加イベントに絞り込まれているようです。誰が教員か、誰が登録または登録解除されたか、誰に延長が認められたかはわかりません。${UNFILTERED}`,
  "unread-file": ({ file, personal }) =>
    `${file} は読み取れないため使っていません。このコースと関係がなければ、classheat.yaml の ignore に指定してください。${detail(personal)}`,
  "unread-file/zip": ({ file }) =>
    `${file} の中のダウンロードは読み込んでいません。このフォルダに展開してから、ZIPファイルを削除してください。`,
  "unread-file/unfinished": ({ file }) =>
    `${file} はダウンロードが完了していないため使っていません。もう一度ダウンロードするか、削除してください。`,
  "unmatched-ignore": ({ file }) =>
    `設定の ignore にある ${file} というファイルはありません。修正するか、削除してください。`,
  "not-utf8": ({ file }) =>
    `${file} はUTF-8ではないため、一部の名前が文字化けしています。UTF-8（Excelでは「CSV UTF-8」）で保存するか、ダウンロードしたままのファイルを使ってください。`,
  "unread-forum": ({ file, personal }) =>
    `${file} はフォーラムのエクスポートですが、読み取れません。${detail(personal)}`,
  "unreadable-rows": ({ file, count, lines, personal }) =>
    `${file}：${rows(count)}を読み取れませんでした（${lineList(lines, 20)}${count > lines.length ? "など" : ""}）。${detail(personal)}`,
  "late-log": ({ from }) =>
    `ログは${format.longDate(from)}からですが、得点にはそれ以前の学習が含まれています。それ以前のアクセス、提出、登録は不明なため、リストから学生が漏れている可能性があります。「すべての日」を選んでダウンロードし、Excel で保存し直さないでください。サイトが古い行を削除している場合は、以前のダウンロードを追加してください。`,
  "log-gap": ({ from, to }) =>
    `${format.longDate(from)}から${format.longDate(to)}までのログがありません。「すべての日」を選んで、ログをもう一度ダウンロードしてください。`,
  "shifted-report": ({ file, hoursBehind }) =>
    `${file}：タイムゾーンが違うらしく、時刻がログより${format.number(Math.abs(hoursBehind), 2)}時間${hoursBehind > 0 ? "遅れて" : "進んで"}いたため、ログに合わせました。`,
  "timezone/proved": ({ file, codes }) =>
    `${file}：小テストのレポートの受験時刻から、現地時刻は ${codes.zone} と同じであるとわかりました（設定：timezone）。`,
  "timezone/utc": ({ file }) => `${file}：UNIX時間はUTCで表示します（設定：timezone）。`,
  "other-course/perhaps": ({ file, course }) =>
    `${file} の得点を理由にリストに載っている学生がいますが、そのファイル名またはシート名には、このコースに出てこない語があります。別のコースのものなら classheat.yaml の ignore に書いてください。このコースのものなら、名前に ${course} を加えてください。`,
};
