import type { CourseNotices } from "../../../core/notices/course.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { inQuotes, itemList, items, people } from "../counters.ts";
import { format } from "../format.ts";
import { naming, who } from "./parts.ts";

const { longDate } = format;

const DOWNLOAD_AGAIN = "「すべての参加者」と「すべての日」を選んで、もう一度ダウンロードしてください。";

const didYouMean = (choices: string[]): string =>
  choices.length ? `${inQuotes(choices)}の誤りではありませんか。` : "";

export const courseNotices: Sentences<CourseNotices> = {
  "older-copy": ({ file, newer }) => `${file} は使っていません。より新しい ${newer} があります（設定：ignore）。`,
  "older-copy/quiz": ({ file, newer }) =>
    `${file} は使っていません。小テストの受験結果は ${newer} から読み込みます（設定：ignore）。`,
  "older-copy/questions": ({ file, newer }) =>
    `${file} は小テストの問題についてだけ使い、受験結果は ${newer} から読み込みます（設定：ignore）。`,
  "unused-statistics": ({ file }) =>
    `${file} は、対応する小テストの評定レポートがないため使っていません。小テストの「受験結果」>「評定」からダウンロードしてください。`,
  "older-copy/in-part": ({ file, newer }) =>
    `${file} は、より新しい ${newer} にない項目についてだけ使っています（設定：ignore）。`,
  practice: ({ titles }) =>
    `${inQuotes(titles, 6)}は、名前から任意または練習用とみなし、連絡の理由にはしません（設定：quizzes）。`,
  "copies/resit": ({ titles: [resit, test] }) =>
    `「${resit}」は「${test}」の別の受験機会とみなし、高いほうの得点を使います（設定：quizzes）。`,
  copies: ({ titles }) => `${inQuotes(titles)}は、それぞれ別の学生が取り組んでいるため、同じものの複製とみなします。`,
  "materials/taught-in": ({ titles }) =>
    `学生はファイルやページよりも${itemList(titles)}をよく開いているため、それもクリックに数えます（設定：materials）。`,
  "old-record": ({ file, madeAt, logTo }) =>
    `${file} は${longDate(madeAt)}時点のものですが、ログは${longDate(logTo)}まであります。その後に期限の変更や課題などの追加をした場合は、もう一度ダウンロードしてください。`,
  "timezone/deadlines": ({ file, hours }) =>
    `${file}：期限に最大${format.number(hours, 2)}時間の不確かさがあるため、最も遅い時刻を採用します（設定：timezone）。`,

  "all-zero": ({ titles }) => `${inQuotes(titles, 6)}は全員が0点のため、未評定とみなします。`,
  "stale-gradebook": ({ downloaded, titles }) =>
    `評定表は${longDate(downloaded)}時点のもので、${inQuotes(titles, 6)}の最新の得点がないため、それはリストに反映されていません。評定表をもう一度エクスポートしてください。`,
  "older-copy/differs": ({ file, newer, title, count }) =>
    `${file}：「${title}」の得点${items(count)}が ${newer} と異なるため、後者を使います。前者を修正するか、古いコピーであれば削除してください。`,
  "two-marks": ({ file, other, title, count }) =>
    `${file} と ${other} で「${title}」の得点${items(count)}が異なるため、高いほうを使います。誤りであれば表を修正してください。`,
  "unused-setting/assessments": ({ kind }) =>
    `--assessments：これらのファイルには「${kind}」に当たるものがありません。評定表か成績表を追加してください。`,
  "unused-setting/quizzes": ({ personal }) =>
    `quizzes または assignments に、どの評定対象とも一致しない項目があります${personal ? `：「${personal.typed}」。${didYouMean(personal.nearest)}` : "。"}`,
  assessments: ({ titles }) =>
    `${inQuotes(titles)}はリストの作成に使いますが、ヒートマップには含めません（設定：assessments）。`,
  "final-not-ended": ({ title }) =>
    `「${title}」は終了していないか、まだ得点がないため、学期の列には小テストの平均を使います。`,
  "no-scores": ({ titles }) =>
    `ログにある小テストのうち、${inQuotes(titles, 6)}の得点がどのファイルにもありません。その評定レポートか、新しい評定表を追加してください。`,
  open: ({ titles }) =>
    `${inQuotes(titles, 6)}は、終えた学生がクラスの半数未満のため、受験期間中とみなします（設定：quizzes）。`,
  quiz: ({ title, files, end, selfPaced, maximum }) => {
    const inferred = [
      end !== null && `${longDate(end)} ${end.slice(11, 16)}に終了`,
      selfPaced && "随時受験",
      maximum !== null && `最高点の${format.number(maximum, 2)}点が満点`,
    ].filter((part) => part !== false);
    return `「${title}」は、${format.series(inferred)}とみなします${files.length ? `。得点は ${itemList(files)} から読み込みました` : ""}（設定：quizzes）。`;
  },
  "quiz/maxima": ({ titles }) => `${inQuotes(titles, 6)}は、最高点を満点とみなします（設定：quizzes）。`,
  "scores-missing": ({ title, count }) =>
    `「${title}」は、学生${people(count)}の得点がまだありません。評定してください。評定済みであれば、すべての参加者の得点をもう一度追加してください。`,
  "scores-missing/blanks": ({ titles, personal }) =>
    `${inQuotes(titles, 6)}で得点が欠けている学生がいます。取り組んだかどうかはファイルからわからないため、これを理由にはリストに載せていません。確認するか、未提出には0を入力してください。${naming("氏名", personal)}`,
  undated: ({ titles }) => `${inQuotes(titles, 6)}は日付がないため、学期の列にだけ反映します（設定：quizzes）。`,
  "window-not-covered": ({ title, coverage, clicksKnown }) =>
    `「${title}」の集計期間のうちログがあるのは${format.percent(coverage)}のため、クリック数は${clicksKnown ? "実際より少なくなっています" : "不明です"}。「すべての日」を選んでログをダウンロードしてください。`,
  "shrunken-log": ({ events, before }) =>
    `ログのイベントは${items(events)}ですが、前回のレポートでは${items(before)}でした。${DOWNLOAD_AGAIN}`,
  "stale-log/before-last-report": ({ logTo, before }) =>
    `ログは${longDate(logTo)}で終わっていますが、前回のレポートでは${longDate(before)}までありました。${DOWNLOAD_AGAIN}`,
  "stale-log/before-report": ({ logTo }) =>
    `ログはレポートの日付より前の${longDate(logTo)}で終わっています。その間は、アクセスのない日数に含めません。もう一度ダウンロードしてください。`,
  "stale-log/before-scores": ({ logTo, scoresTo }) =>
    `ログは${longDate(logTo)}で終わっていますが、得点は${longDate(scoresTo)}のものまであります。レポートの日付はログの最終日で、それ以降の小テストは含みません。ログをもう一度ダウンロードしてください。`,
  "stale-log/unchanged": ({ logTo }) =>
    `ログは前回のレポートと同じく${longDate(logTo)}で終わっています。${DOWNLOAD_AGAIN}`,
  timetable: ({ slots }) =>
    `アクセスの集中から見て、授業の時間は ${itemList(slots.map(format.slot))} のようです（設定：timetable）。`,
  "copies/alternative": ({ titles: [other, usual] }) =>
    `${usual} がなく ${other} を行った学生は、その代わりに行ったものとみなします。`,
  "stale-gradebook/marked-since": ({ downloaded, personal }) =>
    `評定表は${longDate(downloaded)}時点のもので、その後に再受験された小テストや採点された課題があります。評定表をもう一度エクスポートするまで、それらは判断に使いません。${who(personal)}`,
  "old-record/edited": ({ file, titles }) =>
    `${file} の作成後に${inQuotes(titles, 6)}の設定が変更されたため、期限が変わった可能性があり、使っていません。このファイルをもう一度ダウンロードしてください。`,
  "old-record/passed": ({ titles }) =>
    `${inQuotes(titles, 6)}はほぼ全員がMoodleの期限より後に提出しているため、期限が古いものとみなして使っていません。Moodleで修正して再度ダウンロードするか、classheat.yaml に "due" を指定してください。`,
  "stale-gradebook/typed-since": ({ downloaded, personal }) =>
    `評定表は${longDate(downloaded)}時点のもので、ログによるとその後に評定が入力されています。一覧はそれ以前の評定に基づきます。評定表をもう一度エクスポートしてください。${who(personal)}`,
  "stale-log/before-work": ({ logTo, personal }) =>
    `ログとレポートは${longDate(logTo)}までです。他のファイルによると、一覧の学生の中に、その後に提出または出席した人がいます。連絡する前にログをもう一度ダウンロードしてください。${who(personal)}`,
  "undated/missed": ({ titles, personal }) =>
    `${inQuotes(titles, 6)}を受けていない学生がいます。日付がなく、かなり前の可能性があるため、これを理由にはリストに載せていません。「テスト1 (2026-10-07)」のように、見出しに日付を入力してください。${naming("氏名", personal)}`,
};
