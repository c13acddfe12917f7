import type { DigestNotices } from "../../core/notices/digest.ts";
import type { Sentences } from "../../core/notices/parts.ts";
import { naming } from "./notices/parts.ts";

/** The mail for teachers, tutors and advisers. Its other sentences are those of the report. */
export const digest = {
  /** The subject of an adviser's. */
  yourStudents: "Your students, across their courses",
  listed: (listed: number, students: number): string => `Students with a reason for contact: ${listed} of ${students}.`,
  leftOut: (courses: string): string => `Left out, for lack of an up-to-date report: ${courses}.`,
  personalData: "This message holds personal data. Do not forward it.",
};

export const digestNotices: Sentences<DigestNotices> = {
  "no-digest/anonymised": () =>
    "No digests were written, since the report is anonymised. Run it without anonymise to get them.",
  "no-digest/stale": () =>
    "No digests were written, since the log is out of date or has not changed since the last ones. Download it again.",
  "no-digest/nobody": () =>
    "No digests were written, since no teacher or tutor is known. Download with classheat pull, or name them under recipients in classheat.yaml.",
  "no-digest/in-doubt": ({ personal }) =>
    `Some people get no digest, since their role or groups leave it in doubt whose students they have, or their address is a student's. Check the address, then give each a role (teacher, tutor or none) or groups under recipients in classheat.yaml.${naming("Who", personal)}`,
  "no-digest/no-address": ({ personal }) =>
    `Some people get no digest, since the files give no usable email address for them. Add it to the table that names them, or under recipients in classheat.yaml.${naming("Who", personal)}`,
  "unmatched-recipient": ({ personal }) =>
    `Some entries under recipients in classheat.yaml match no teacher, tutor or group, and are not used. Check the address and the groups, or add role: teacher.${naming("Unmatched", personal)}`,
  "unmatched-rows/tutors": ({ file, lines }) =>
    `${file}: rows that lack a student or a tutor are not used. Write both on every row, also where cells are merged. Lines: ${lines.join(", ")}.`,
  "older-tutors": ({ file, newer }) => `${file} is not used, since ${newer} is a newer table of tutors. Keep only one.`,
};
