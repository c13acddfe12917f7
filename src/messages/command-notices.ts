import type { CommandNotices } from "../core/notices/commands.ts";
import type { Sentences } from "../core/notices/parts.ts";
import { grouped, listed, plural } from "../core/text.ts";
import { BATCH_NOTICES } from "./batch-notices.ts";

const who = (personal?: string[]): string => (personal ? ` Who: ${listed(personal)}.` : "");
const LEARNERS_LEAK = "Each learner is then on both sides, and the figures will flatter.";

/** The notices of `pull` and the research commands, which are in English whatever the report's language. */
export const COMMAND_NOTICES: Sentences<CommandNotices> = {
  ...BATCH_NOTICES,
  "not-downloaded": ({ cause }) => `${cause} Any earlier copy is kept.`,
  "not-downloaded/facts": ({ cause }) =>
    `${cause} Any facts saved from it earlier are kept; without them, the report works from the log.`,
  "not-downloaded/no-course": () =>
    "This account teaches no course that is in progress and shown to students, so nothing was downloaded. Enrol it as a teacher, or pull a course by its own address.",
  "not-downloaded/unlisted": ({ file }) =>
    `Moodle no longer lists the quiz of ${file}, so that file is kept as it was. Remove it if the quiz has been deleted.`,
  "edited-download": ({ file }) =>
    `${file} was changed after it was downloaded, so it is kept. The new download takes its place in reports. Copy what you typed into a sheet of your own, then remove it.`,
  "shrunken-download/columns": ({ file, columns, fresh }) =>
    `${file} has ${columns} columns, and the new download only ${fresh}, so it is kept. Remove it if Moodle has really dropped those columns.`,
  "shrunken-download": ({ file, rows, fresh }) =>
    `${file} has ${grouped(rows)} rows, and the new download only ${grouped(fresh)}, so it is kept. Remove it if Moodle has really dropped those rows; if not, pull again before you report.`,

  "matrices-skipped": ({ people, limit, oneIn }) =>
    `With ${grouped(people)} people, over the limit of ${grouped(limit)}, the all-pairs matrices and hierarchical clusters are skipped.${oneIn > 1 ? ` Betweenness is estimated from the paths of one person in ${oneIn}.` : ""}`,
  "staff-unknown": () =>
    "A forum export does not say who is staff, so they are in the network. Add the course log to leave them out.",
  "no-description": ({ rows }) =>
    `${plural(rows, "row of the log is", "rows of the log are")} in a forum or wiki, but it has no Description column, which says who wrote and read each discussion or page. Download the log again and keep that column, or give a forum export alone.`,
  "unused-setting/network": () =>
    "--only, --from and --as-of need the course log, so every row here was used. Add the log, or remove the unwanted rows.",

  meetings: ({ count }) =>
    `${plural(count, "meeting was", "meetings were")} found from the teacher's page turns. The log has no end times, so a last page is taken to last the usual time (change this with --meeting).`,
  "page-order": ({ title, order }) =>
    `${title}: its pages are taken to run in this order of ids (change it with --order ${order.join(",")}).`,
  "series-replaced": () =>
    "The --out folder held the series.tsv of other class meetings, which is now replaced. To keep both for styles, give each log its own --out.",
  teacher: ({ personal }) =>
    `The teacher is the member of staff who turned the pages (change it with --teacher).${who(personal)}`,
  "teacher-inferred": ({ personal }) =>
    `The log does not say who teaches, so the reader whom the class follows is taken for the teacher. Confirm it with --teacher.${who(personal)}`,
  "unused-setting/order": ({ order }) => `--order ${order.join(",")} holds no id of a chapter or page in the log.`,

  "material-skipped/few-series": ({ title, few, labels, least }) =>
    `${title || "The input"}: ${few} of its ${labels} labels ${few === 1 ? "has" : "have"} fewer than ${least} series. Add more meetings, or check that the label is the first column.`,
  "material-skipped/one-label": ({ title }) =>
    `${title || "The input"}: every series has the same label, so there is nobody to compare with. Add the series.tsv of another teacher of the same material.`,
  "meetings-split": ({ title, meetingsKnown }) =>
    `${title && `${title}: `}${meetingsKnown ? "a teacher has only one meeting" : "the file does not say which meeting each series is from"}, so students of one meeting fall in different folds. They share their teacher's page turns, so the AUC may flatter.`,

  "learners-split/given": ({ file }) => `${file}: its fold column splits learners. ${LEARNERS_LEAK}`,
  "learners-split/random": () => `Folds are random rows. ${LEARNERS_LEAK}`,
  "no-windows": ({ file }) => `${file} has no usable window.`,
  "one-class-fold": ({ folds }) => `Fold ${listed(folds)} holds one class only, and has no AUC.`,
  "unmatched-rows/labels": ({ count, personal }) =>
    `The labels name ${plural(count, "recording")} that no file is called after.${personal ? ` Unmatched: ${listed(personal)}.` : ""}`,
  "unread-column/features": ({ file, titles }) =>
    `${file}: these columns are not numbers, and are not used: ${listed(titles)}.`,
};
