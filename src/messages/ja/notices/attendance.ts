import type { AttendanceNotices } from "../../../core/notices/attendance.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { items } from "../counters.ts";
import { format } from "../format.ts";
import { naming, notUsed } from "./parts.ts";

const SPELL_OUT =
  "出席は P、遅刻は L、公欠は E、欠席は A と記入するか、表の上に「O = 出席, X = 欠席」のような凡例を書いてください。";

export const attendanceNotices: Sentences<AttendanceNotices> = {
  "old-record/attendance": ({ file, madeAt, logTo }) =>
    `${file} は${format.longDate(madeAt)}時点のものですが、ログは${format.longDate(logTo)}まであり、その間の授業の出欠がわかりません。出欠をもう一度エクスポートしてください。`,
  "two-marks/attendance": ({ personal }) =>
    `2つの出席簿で同じ日の出欠が食い違っているため、出席とみなします。別の授業であれば、ご自分の出席簿の日付に時刻を加えてください。${naming("氏名", personal)}`,
  "unread-attendance/beside-marks": ({ file }) =>
    `${file} には得点と並んで出欠があるようですが、出欠は使っていません。別のシートかファイルに移してください。`,
  "unread-attendance/direction": ({ file }) =>
    `${file}：どの記号や空欄が欠席を表すのかが確かでないため、このファイルでは誰も欠席として数えていません。表の上に「1 = 出席, 0 = 欠席」や「X = 出席, 空欄 = 欠席」のような凡例を入れてください。`,
  "unread-attendance/hidden": ({ file }) =>
    `${file} は非表示のシートのため、その出欠は使っていません。使うには、再表示してブックを保存してください。`,
  "unread-attendance/layout": ({ file }) =>
    `${file} は出席簿のようですが、使っていません。学生ごとに1行、授業ごとに日付を見出しにした1列とするか、日付・氏名・出欠の3列にして、全員に出席・遅刻・公欠・欠席のいずれかを記入してください。`,
  "unread-attendance/may-be-marks": ({ file }) =>
    `${file}：日付の列が出欠か得点か判断できないため、出欠としては使っていません。出席簿であれば、ファイル名か表の上のタイトルに「出欠」と入れてください。`,
  "unread-attendance/nobody-present": ({ file }) =>
    `${file}：誰が出席したかがはっきりしないため、出欠としては使っていません。空欄からは何もわからず、X はどちらの意味にも取れます。${SPELL_OUT}`,
  "unread-attendance/optional": ({ file }) =>
    `${file} は任意参加の活動や授業以外のものらしい名前のため、欠席の判定には使っていません。授業の出席簿であれば名前を「出席」にしてください。そうでなければ、classheat.yaml の ignore に指定してください。`,
  "unread-attendance/signs": ({ file, line, count, personal }) =>
    `${file}:${line}：出欠の記号${items(count)}は意味がはっきりしないため、出席にも欠席にも数えていません。${SPELL_OUT}${notUsed(personal, 8)}`,
  "unread-attendance/unrecorded": ({ file, personal }) =>
    `${file} では、大半が記録済みの直近の授業で「?」のままの学生がいます。これは欠席として数えていません。欠席であれば、Moodleで欠席と記録して再度エクスポートしてください。${naming("該当者", personal)}`,
  "unread-attendance/undated": ({ file, personal }) =>
    `${file}: 授業のように見えて日付のない列は使っていないため、欠席の数え方が正しくない可能性があります。各列の見出しに日付を入れてください。${naming("未使用", personal)}`,
  "old-record/register": ({ last, personal }) =>
    `記録にある最後の授業を続けて欠席した学生がいますが、その学生の記録が${format.longDate(last)}までしかなく古いため、理由にしていません。その後も授業があった場合は、記録を更新してください。${naming("該当者", personal)}`,
  "two-marks/registers": ({ file, personal }) =>
    `${file} では直近の授業を続けて欠席していますが、別の出席簿では同じ週に出席しているため、理由にしていません。グループが変わっていないか確認してください。${naming("該当者", personal)}`,
  "unread-attendance/part-of-class": ({ count, personal }) =>
    `最新の出席簿に載っていない学生が${count}人いるため、最近の欠席はわかりません。1グループだけの出席簿であれば、他のグループの分を追加するか、全参加者分をエクスポートしてください。${naming("該当者", personal)}`,
  "unread-attendance/blanks": ({ file, personal }) =>
    `${file}：直近の授業に空欄がある学生がいます。欠席かもしれませんが、欠席としては数えていません。「欠席」と入力してください。${naming("該当者", personal)}`,
};
