import type { Sentences } from "../../../core/notices/parts.ts";
import type { PeopleNotices } from "../../../core/notices/people.ts";
import { items, people, rows } from "../counters.ts";
import { format } from "../format.ts";
import { detail, lineList, naming, who } from "./parts.ts";

const notInScores = (count: number): string =>
  `ログにある${people(count)}は、どの成績ファイルにも載っていないため、レポートに含めていません。`;

const MORE_TIME =
  "課題の期限を延ばすには、Student、Assignment、New deadline の列を持つ一覧を作り、可否の列があれば「はい」と入れてください。";

export const peopleNotices: Sentences<PeopleNotices> = {
  "partial-gradebook": ({ file, count, personal }) =>
    `${file} にはクラスの学生のうち${people(count)}が載っていないため、1つのグループのものとみなします。載っていない学生は、このファイルの得点なしでレポートに含めています。すべての参加者についてダウンロードするか、その学生を classheat.yaml の exclude に指定してください。${who(personal)}`,
  "partial-log": ({ file, count }) =>
    `${file} は1つのグループのログのようです。学生${people(count)}のクリック数が不明なため、その学生はアクセスがないことを理由にはリストに載せません。「すべてのグループ」と「すべての日」を選んでダウンロードするか、すべてのグループを見られる人に依頼してください。`,
  "partial-log/attempts": ({ file, count, personal }) =>
    `${file} には学生${people(count)}の小テスト受験がなく、Moodle アプリが除かれているようです。その学生のクリック数は不明です。「すべてのソース」を選んでダウンロードしてください。${who(personal)}`,
  "partial-log/marks": ({ personal }) =>
    `アクセスがないとされた学生に、その後の小テストの得点がありますが、ログに受験記録がありません。紙で受験したものとみなします。Moodleアプリを使っている場合は、すべてのソースを選んでログをもう一度ダウンロードしてください。${who(personal)}`,
  "enrolled-since": ({ file, count }) =>
    `${file} のダウンロード後に登録された学生${people(count)}は、このファイルの得点なしでレポートに含めています。`,
  "earlier-run": ({ from, count }) =>
    `このコースは以前にも使われており、当時の${people(count)}はその後アクセスしていません。${format.longDate(from)}より前の行は除外します（設定：from）。`,
  "changed-email": ({ count, personal }) =>
    `学生${people(count)}のメールアドレスが古いファイルと異なるため、最新のものを使います。${who(personal)}`,
  "date-in-note": ({ file, lines, personal }) =>
    `${file}：メモに欠席や最終日についての記述がありますが（${lineList(lines)}）、メモだけでは免除にならないため、その学生はリストに残ります。「excused until」の列に、免除の最終日を YYYY-MM-DD の形式で入れるか、「no」と入れてください。${MORE_TIME}${naming("氏名", personal, 10)}`,
  "date-in-note/remark": ({ file, lines, personal }) =>
    `${file}：備考や取り消し線が免除・期限の延長・履修取消を意味する可能性がありますが（${lineList(lines)}）、リストに載った理由に当てはまるかが明確ではありません。免除するには、contacted.csv に行を追加し、「excused from」と「excused until」の列に期間を入れてください。履修をやめた学生は、classheat.yaml の exclude に入れてください。${MORE_TIME}${naming("氏名", personal, 10)}`,
  "odd-excuse/no-start": ({ days, personal }) =>
    `開始日のない免除は最後の${days}日間にだけ適用されるため、その学生はリストに載っています。それより前に始まった場合は、contacted.csv の「excused from」の列に開始日を入れてください。${naming("氏名", personal, 10)}`,
  "odd-excuse/long": ({ personal }) =>
    `半年を超える、または学期の終了を大きく過ぎる免除があり、その間その学生はリストに載りません。最終日、特に年を確認してください。${naming("氏名", personal, 10)}`,
  "other-courses-rows": ({ file, lines }) =>
    `${file}：このコースの誰にも当てはまらない行は、ほかのコースのものとみなします（${lineList(lines)}）。`,
  "other-courses-rows/named": ({ file, lines }) =>
    `${file}：別のコースの行は使っていません（${lineList(lines, 10)}）。`,
  "unmatched-rows/batch": ({ file, lines }) =>
    `${file}：レポートを作成したどのコースの誰にも当てはまらない行は使っていません（${lineList(lines)}）。氏名かメールアドレスをMoodleのとおりに書くか、その行を削除してください。`,
  "unrelated-sheet": ({ file }) =>
    `${file} は成績表のようですが、このコースの人がほとんど、またはまったく載っていないため使っていません。このコースのものであれば、氏名をフルネームで書いてください。メールアドレスで照合するには、評定表か参加者一覧を追加してください。`,
  "ambiguous-rows": ({ file, count, personal }) =>
    `${file}：同じ氏名が複数の行にあるか、複数の人に当てはまるため、${rows(count)}を除外しました。メールアドレスの列を追加してください。${naming("氏名", personal, 10)}`,
  inactive: ({ count, personal }) =>
    `学生${people(count)}は、最新の名簿で一時停止になっているか、載っていないため、履修をやめたものとみなします。${who(personal, 10)}`,
  "inactive/unexplained": ({ file, count, personal }) =>
    `クラスにいた${people(count)}が ${file} に載っておらず、履修をやめた記録もありません。やめたものとみなし、リストには載せません。履修中であれば、すべての参加者の評定をエクスポートし直してください。やめていれば、classheat.yaml の exclude に指定してください。${who(personal, 10)}`,
  "not-in-scores/no-gradebook": ({ count, personal }) =>
    `${notInScores(count)}全学生が載っている評定表を追加するか、classheat.yaml の students に指定してください。${who(personal)}`,
  "not-in-scores/suspended": ({ count, personal }) =>
    `${notInScores(count)}一時停止になっている可能性があります（設定：students）。${who(personal)}`,
  "only-in-sheet": ({ count, personal }) =>
    `成績表にある氏名${items(count)}はMoodleのどのファイルにもないため、クリック数が不明です。通称や誤記であれば、修正するか、classheat.yaml に links を追加してください。一度もアクセスしていない学生であれば、評定表を追加してください。${who(personal)}`,
  staff: ({ count, personal }) =>
    `${people(count)}を教職員として除外しました（設定：staff、students）。${who(personal)}`,
  "student-role": ({ role, bySubmissions }) =>
    `ロール ${role} は、${bySubmissions ? "提出者" : "参加者"}の大半に割り当てられているため、学生のロールとみなします（設定：studentRole）。`,
  "unlinked/by-marks": ({ personal }) =>
    `同姓同名の学生を、得点のある小テストの違いだけで区別しています。確実にするには、小テストの評定レポートを追加してください。${who(personal)}`,
  unlinked: ({ count, personal }) =>
    `学生${people(count)}は、ログのどの氏名が本人のものかファイルからわからないため、クリック数が不明です。小テストのレポートがあれば、受験時刻で同姓同名の学生を区別できます。なければ、classheat.yaml に links を追加してください。${who(personal)}`,
  "unmatched-rows/record": ({ file, count, personal }) => {
    const unmatched = personal?.map((row) => `${row.who}（${row.line}行目${row.several ? "、複数の学生に該当" : ""}）`);
    return `${file}：${rows(count)}は、学生を1人に特定できません。表記を確認するか、メールアドレスを使ってください。${naming("照合できないもの", unmatched)}`;
  },
  "unmatched-rows/sheet": ({ file, count, personal }) =>
    `${file}：評定表やログの誰とも一致しない${rows(count)}を除外しました。表記を確認するか、classheat.yaml に links を追加してください。${naming("照合できないもの", personal)}`,
  "unused-setting/links": ({ personal }) =>
    `links に、成績ファイルの誰とも一致しないか、複数の人に一致する項目があります。${detail(personal)}`,
  "unused-setting/people": ({ codes, personal }) =>
    `${codes.setting} に、誰とも一致しない項目があります。${detail(personal)}`,
  "inactive/second-account": ({ personal }) =>
    `同じ氏名の別のアカウントに引き継がれたため、使われていないとみなしてリストに載せていないアカウントがあります。別人の場合は classheat.yaml の students に、同一人物の場合は exclude に、そのメールアドレスを書いてください。${who(personal)}`,
  "unmatched-rows/long-ago": ({ file, lines }) =>
    `${file}: ログの開始より半年以上前の日付の連絡記録は使っていません（${lineList(lines)}）。年を直すか、その行を削除してください。`,
  "date-in-note/colour": ({ file }) =>
    `${file} には色で免除を示す凡例がありますが、色は読み取りません。該当するセルに「免除」または「退学」と入力し、その行を削除してください。`,
  "odd-excuse/no-later": ({ file, lines, personal }) =>
    `${file}: 延長の日付がクラスの期限より後になっていないため（${lineList(lines)}）、その課題は未提出として扱っていません。新しい期限を入力するか、その行を削除してください。${naming("氏名", personal, 10)}`,
  "odd-excuse/no-end": ({ file, lines }) =>
    `${file}: 最終日のない欠席があるため（${lineList(lines)}）、ログの最終日まで免除としています。復帰したら最終日を入力してください。`,
};
