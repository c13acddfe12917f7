import type { DigestNotices } from "../../core/notices/digest.ts";
import type { Sentences } from "../../core/notices/parts.ts";
import type { Messages } from "../catalogue.ts";
import { naming } from "./notices/parts.ts";

export const digest: Messages["digest"] = {
  yourStudents: "担当学生の全コースでの状況",
  listed: (listed, students) => `連絡する理由のある学生：${students}人中${listed}人。`,
  leftOut: (courses) => `最新のレポートがないため含めていないコース：${courses}。`,
  personalData: "このメールには個人情報が含まれます。転送しないでください。",
};

export const digestNotices: Sentences<DigestNotices> = {
  "no-digest/anonymised": () =>
    "レポートが匿名化されているため、要約メールは作成していません。必要な場合は anonymise なしで実行してください。",
  "no-digest/stale": () =>
    "ログが古いか、前回の要約メールから変わっていないため、要約メールは作成していません。ログをもう一度ダウンロードしてください。",
  "no-digest/nobody": () =>
    "教師やチューターがわからないため、要約メールは作成していません。classheat pull でダウンロードするか、classheat.yaml の recipients に記入してください。",
  "no-digest/in-doubt": ({ personal }) =>
    `ロールやグループから担当の学生を判断できない人や、アドレスが学生のものである人には、要約メールを作成していません。アドレスを確認してから、classheat.yaml の recipients で、role（teacher、tutor、none）か groups を指定してください。${naming("該当者", personal)}`,
  "no-digest/no-address": ({ personal }) =>
    `使えるメールアドレスがファイルにない人には、要約メールを作成していません。その人が載っている表か、classheat.yaml の recipients に追加してください。${naming("該当者", personal)}`,
  "unmatched-recipient": ({ personal }) =>
    `classheat.yaml の recipients に、どの教師、チューター、グループにも該当しない項目があり、使っていません。アドレスとグループを確認するか、role: teacher を追加してください。${naming("照合できないもの", personal)}`,
  "unmatched-rows/tutors": ({ file, lines }) =>
    `${file}：学生かチューターが空欄の行は使っていません。結合したセルも含め、すべての行に両方を記入してください。該当する行：${lines.join("、")}。`,
  "older-tutors": ({ file, newer }) =>
    `${newer} のほうが新しいチューターの表なので、${file} は使っていません。どちらか一方だけを残してください。`,
};
